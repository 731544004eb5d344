"""A recorded game, with every hand open."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import Group, RenderableType
from rich.text import Text

from hearts_cli.display import scores
from hearts_cli.display.cards import by_suit, listed, named, trick_line
from hearts_cli.display.console import plain_console
from hearts_cli.display.layout import Flow, Heading
from hearts_cli.display.text import plain
from hearts_cli.reports.games.replay import Origin, plays_of
from hearts_engine.game.state import Game
from hearts_engine.play.board import Board
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import SEATS, Seat
from hearts_engine.record import RecordError
from hearts_locales import Language, Words

_PASSES = Words("passes ", "geçtiği: ")
_COULD = Words("from", "seçenekler:")
_TO_PLAY = Words("{name} to play", "sıra: {name}")
_MAY_PLAY = Words("{name} may play", "{name} şunları oynayabilir:")
_BROKEN = Words("Hearts are broken.", "Kupa açıldı.")
_UNBROKEN = Words("Hearts are not broken.", "Kupa açılmadı.")
_POINTS_SO_FAR = Words("Points so far:", "Şu ana kadarki puanlar:")
_NO_WINNER = Words("The game is not over.", "Oyun bitmedi.")
_UNFINISHED = Words("This deal was not played to its end.", "Bu dağıtım sonuna kadar oynanmadı.")
_PROVED = Words(
    "Proved: every deal follows from its seed, and each seed from its hash.",
    "Kanıtlandı: her dağıtım kendi tohumundan çıkıyor ve her tohum özetine uyuyor.",
)
_NO_PROOF = Words("This record has no proof of its shuffles.", "Bu kayıtta karıştırmaların kanıtı yok.")
_SOME_PROOF = Words(
    "These deals have no proof of their shuffle: {deals}. The others are proved.",
    "Şu dağıtımlarda karıştırmanın kanıtı yok: {deals}. Diğerleri kanıtlandı.",
)


class ReplayPage:
    def __init__(self, origin: Origin, language: Language, legal: bool, position: bool) -> None:
        self._names = origin.names or [scores.SEAT.say(language, number=seat) for seat in SEATS]
        self._origin, self._language, self._legal, self._position = origin, language, legal, position

    def show(self, game: Game | RecordError, number: int) -> None:
        if isinstance(game, RecordError):
            plain_console(stderr=True).print(plain(game.describe(self._language)), soft_wrap=True)
        else:
            title = (
                [Text(f"\n{scores.RECORD.say(self._language, number=number)}", "bold")] if number > 1 else []
            )
            plain_console().print(Group(*title, *self._game(game)))

    def _game(self, game: Game) -> Iterator[RenderableType]:
        language, numbered = self._language, list(enumerate(game.deals, 1))
        for number, deal in numbered[-1:] if self._position else numbered:
            direction = scores.DIRECTIONS[deal.direction].say(language)
            yield Heading(scores.DEAL.say(language, number=number), direction)
            yield from self._as_it_stands(deal) if self._position else self._as_it_went(deal)
            yield from self._points(deal)
            if not (deal.is_finished or self._position):
                yield Text(_UNFINISHED.say(language), "yellow")
            yield ""
        if game.scored and not self._origin.is_daily:  # its one deal is all of it
            yield scores.score_sheet(self._names, [deal.points for deal in game.scored], language)
            yield ""
        yield from self._outcome(game)
        yield self._proof(game)

    def _outcome(self, game: Game) -> Iterator[RenderableType]:
        if self._origin.why_cut_short and not self._position:
            yield Text(self._origin.why_cut_short, "yellow")
        elif self._origin.is_daily:
            return
        elif game.winner is None:
            yield _NO_WINNER.say(self._language)
        else:
            winner, points = self._names[game.winner], game.totals[game.winner]
            yield Text(scores.WINS.say(self._language, name=winner, points=points), "bold")

    def _proof(self, game: Game) -> Text:
        """The reader has refused any shuffle that does not hold."""
        unproved = [str(number) for number, deal in enumerate(game.deals, 1) if deal.shuffle is None]
        if not unproved:
            return Text(_PROVED.say(self._language), "green")
        words = _NO_PROOF if len(unproved) == len(game.deals) else _SOME_PROOF
        return Text(words.say(self._language, deals=", ".join(unproved)), "dim")

    def _as_it_went(self, deal: Deal) -> Iterator[RenderableType]:
        for seat in SEATS:
            passed = Text.assemble((_PASSES.say(self._language), "dim"), listed(deal.passes[seat]))
            yield Flow([self._label(seat), *by_suit(deal.dealt[seat]), *[passed] * bool(deal.passes[seat])])
        yield ""
        yield from self._tricks(deal)

    def _as_it_stands(self, deal: Deal) -> Iterator[RenderableType]:
        yield from self._tricks(deal)
        if deal.is_finished:
            return
        yield ""
        for seat in SEATS:
            yield Flow([self._label(seat), *by_suit(deal.hands[seat])])
        if deal.board:
            seat = deal.board.trick.to_play
            may_play = Text(_MAY_PLAY.say(self._language, name=self._names[seat]))
            yield ""
            yield Flow([may_play, *by_suit(deal.options(seat).legal)])
            yield (_BROKEN if deal.board.hearts_broken else _UNBROKEN).say(self._language)

    def _tricks(self, deal: Deal) -> Iterator[RenderableType]:
        if deal.board is None:
            return
        plays = list(plays_of(deal)) if self._legal else []
        for index, trick in enumerate((*deal.board.tricks, deal.board.trick)):
            if trick.cards:
                yield trick_line(index + 1, trick, self._names, self._verdict(deal.board, index))
            for play in plays[4 * index : 4 * index + 4]:
                chose = Text.assemble("      ", self._label(play.seat), " ", named(play.card))
                could = Text.assemble((_COULD.say(self._language), "dim"))
                yield Flow([chose, could, *by_suit(play.legal)], indent=8)

    def _verdict(self, board: Board, index: int) -> Text:
        if index == len(board.tricks):
            return scores.verdict(_TO_PLAY.say(self._language, name=self._names[board.trick.to_play]), 0)
        trick = board.tricks[index]
        return scores.verdict(scores.TAKES.say(self._language, name=self._names[trick.winner]), trick.points)

    def _points(self, deal: Deal) -> Iterator[RenderableType]:
        if deal.board and deal.board.shooter is not None:
            shot = scores.SHOOTS.say(self._language, name=self._names[deal.board.shooter])
            yield Text(f"★ {shot}", "bold yellow")
        label = Text((scores.POINTS if deal.is_finished else _POINTS_SO_FAR).say(self._language))
        yield Flow([label, *(Text(f"{self._names[seat]}: {deal.points[seat]}") for seat in SEATS)])

    def _label(self, seat: Seat) -> Text:
        return Text.assemble((set_cell_size(self._names[seat], max(map(cell_len, self._names))), "bold"))
