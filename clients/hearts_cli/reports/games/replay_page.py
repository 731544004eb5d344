"""A recorded game, with every hand open."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from rich.cells import cell_len, set_cell_size
from rich.console import Group, RenderableType
from rich.text import Text

from hearts_cli.display import scores
from hearts_cli.display.cards import by_suit, listed, named, trick_line
from hearts_cli.display.course import course_chart
from hearts_cli.display.house_rules import house_rules
from hearts_cli.display.layout import Flow, Heading
from hearts_cli.display.names import told_apart
from hearts_cli.display.text import plain, quoted
from hearts_cli.reports.games.notes import PASS, Notes
from hearts_cli.reports.games.replay import Replay, ScoredDeal, plays_of
from hearts_engine.play.rules import HeartsLead, Moon
from hearts_engine.play.seats import SEATS, Seat
from hearts_engine.play.trick import Trick
from hearts_locales import Language, Message

Marks: TypeAlias = Mapping[tuple[Seat, int], Text]
"""Who made a seat's move in its place, by the number of the trick. The pass has 0."""
AFTER_THE_TRICKS = 14
"""In those marks, the shooter's choice."""

_PASSES = Message("passes ")
_COULD = Message("from")
_TO_PLAY = Message("{name} to play")
_MAY_PLAY = Message("{name} may play")
_BROKEN = Message("Hearts are broken.")
_UNBROKEN = Message("Hearts are not broken.")
_TO_CHOOSE = Message("{name} has yet to choose how the moon is scored.")
_CHOICES = {
    Moon.ADDS: Message("{name} chose to add its points to the others."),
    Moon.SUBTRACTS: Message("{name} chose to subtract its points."),
}
_SHARE_FIRST = Message("First place is shared by {names}.")
_FROM_THE_PASS = Message("Practice: deal {deal} of another game, tried again from the pass.")
_FROM_A_TRICK = Message("Practice: deal {deal} of another game, tried again from trick {trick}.")
_OF_A_TOURNAMENT = Message("This game is deal {number} of {deals} in a tournament.")
_POINTS_SO_FAR = Message("Points so far:")
_NO_WINNER = Message("The game is not over.")
_UNFINISHED = Message("This deal was not played to its end.")
_PROVED = Message("Proved: every deal follows from its seed, and each seed from its hash.")
_NO_PROOF = Message("This record has no proof of its shuffles.")
_SOME_PROOF = Message("These deals have no proof of their shuffle: {deals}. The others are proved.")
_GAME = Message("Game {game}")
_LABEL = Message("Label: {label}")
_VOIDED = Message("The operator has voided this game, so it counts for nothing.")
_BOT = Message("a bot", context="who sat in a seat")
_MOVERS = {
    "clock": Message("clock", context="who made a move"),
    "stand-in": Message("stand-in", context="who made a move"),
    "program": Message("program", context="who made a move"),
}


class ReplayPage:
    def __init__(self, game: Replay, number: int, language: Language, legal: bool, position: bool) -> None:
        recorded = [each.name for each in game.notes.seats] or [""] * len(SEATS)
        self._names = game.names or told_apart(recorded, language)
        self._game, self._number, self._language = game, number, language
        self._legal, self._position = legal, position

    def __rich__(self) -> RenderableType:
        title = Text(f"\n{scores.RECORD.say(self._language, number=self._number)}", "bold")
        return Group(*([title] if self._number > 1 else []), *self._parts(self._game))

    def _parts(self, game: Replay) -> Iterator[RenderableType]:
        language, numbered = self._language, list(enumerate(game.deals, 1))
        yield from self._who_played(game.notes)
        yield from self._terms(game)
        deals = None if game.origin or game.start.deals_played else game.rules.deals
        if game.tournament:
            deals = game.tournament.deal_count
        for number, deal in numbered[-1:] if self._position else numbered:
            direction = scores.DIRECTIONS[deal.cards.direction].say(language)
            yield Heading(scores.deal_title(game.number_shown(number), deals, language), direction)
            yield from (self._as_it_stands if self._position else self._as_it_went)(deal, self._marks(number))
            yield from self._points(deal, self._marks(number))
            if not (deal.cards.is_finished or self._position):
                yield Text(_UNFINISHED.say(language), "yellow")
            yield ""
        scored = [scores.Row(deal.points, deal.moon_seat) for deal in game.deals if deal.cards.is_finished]
        if scored and not game.is_against_par:  # that is one deal, whose points have just been shown
            if chart := course_chart(self._names, game.course, game.target, language):
                yield Group(chart, "")
            yield scores.score_sheet(self._names, scored, game.totals, language, before=game.start.totals)
            yield ""
        yield from self._outcome(game)
        yield self._proof(game)

    def _who_played(self, notes: Notes) -> Iterator[RenderableType]:
        language = self._language
        if not notes.seats:
            return
        if notes.game_id:
            yield Text(_GAME.say(language, game=plain(notes.game_id)), "bold")
        if notes.label:
            yield _LABEL.say(language, label=quoted(notes.label))
        for seat, sitter in enumerate(notes.seats):
            who = Text(plain(sitter.player_id) or _BOT.say(language), "dim")
            yield Flow([Text(scores.SEAT.say(language, number=seat)), self._label(seat), who])
        if notes.voided:
            yield Text(_VOIDED.say(language), "yellow")
        yield ""

    def _terms(self, game: Replay) -> Iterator[RenderableType]:
        if origin := game.origin:
            words = _FROM_A_TRICK if origin.trick else _FROM_THE_PASS
            yield Text(words.say(self._language, deal=origin.deal, trick=origin.trick), "yellow")
        if deal := game.tournament:
            yield Text(_OF_A_TOURNAMENT.say(self._language, number=deal.deal, deals=deal.deal_count), "cyan")
        if rules := house_rules(game.rules, self._language):
            yield Text(rules, "cyan")

    def _marks(self, deal: int) -> Marks:
        return {
            (each.seat, (each.play + 3) // 4): Text(f" ({_MOVERS[each.by].say(self._language)})", "yellow")
            for each in self._game.moved_for(deal)
        }

    def _outcome(self, game: Replay) -> Iterator[RenderableType]:
        if game.why_cut_short and not self._position:
            yield Text(game.why_cut_short, "yellow")
        elif game.tied:
            tie = scores.TIE.say(self._language, points=game.totals[game.tied[0]])
            names = ", ".join(self._names[seat] for seat in game.tied)
            yield Text(f"{tie} {_SHARE_FIRST.say(self._language, names=names)}", "bold")
        elif game.is_against_par or game.origin:
            return
        elif game.winner is None:
            yield _NO_WINNER.say(self._language)
        else:
            winner, points = self._names[game.winner], game.totals[game.winner]
            yield Text(scores.WINS.say(self._language, name=winner, points=points), "bold")

    def _proof(self, game: Replay) -> Text:
        """A deal that has a shuffle is proved, since the record's reader refuses a wrong one."""
        unproved = [str(number) for number, deal in enumerate(game.deals, 1) if deal.cards.shuffle is None]
        if not unproved:
            return Text(_PROVED.say(self._language), "green")
        words = _NO_PROOF if len(unproved) == len(game.deals) else _SOME_PROOF
        return Text(words.say(self._language, deals=", ".join(unproved)), "dim")

    def _as_it_went(self, deal: ScoredDeal, marks: Marks) -> Iterator[RenderableType]:
        for seat in SEATS:
            passed = Text.assemble((_PASSES.say(self._language), "dim"), listed(deal.cards.passes[seat]))
            passed.append(marks.get((seat, PASS), ""))
            yield Flow(
                [
                    self._label(seat),
                    *by_suit(deal.cards.dealt[seat]),
                    *[passed] * bool(deal.cards.passes[seat]),
                ]
            )
        yield ""
        yield from self._tricks(deal, marks)

    def _as_it_stands(self, deal: ScoredDeal, marks: Marks) -> Iterator[RenderableType]:
        yield from self._tricks(deal, marks)
        if deal.cards.board and deal.cards.board.is_finished:
            return
        yield ""
        for seat in SEATS:
            yield Flow([self._label(seat), *by_suit(deal.cards.hands[seat])])
        if deal.cards.board:
            seat = deal.cards.board.trick.to_play
            may_play = Text(_MAY_PLAY.say(self._language, name=self._names[seat]))
            yield ""
            yield Flow([may_play, *by_suit(deal.cards.options(seat).legal)])
            if deal.cards.rules.hearts_lead is not HeartsLead.ANY_TIME:
                yield (_BROKEN if deal.cards.board.hearts_broken else _UNBROKEN).say(self._language)

    def _tricks(self, deal: ScoredDeal, marks: Marks) -> Iterator[RenderableType]:
        if deal.cards.board is None:
            return
        plays = list(plays_of(deal.cards)) if self._legal else []
        for index, trick in enumerate((*deal.cards.board.tricks, deal.cards.board.trick)):
            if trick.cards:
                verdict = self._verdict(trick, deal.trick_points, index)
                marked = [marks.get((seat, index + 1), "") for seat in SEATS]
                yield trick_line(index + 1, trick, self._names, verdict, marked)
            for play in plays[4 * index : 4 * index + 4]:
                chose = Text.assemble("      ", self._label(play.seat), " ", named(play.card))
                could = Text.assemble((_COULD.say(self._language), "dim"))
                yield Flow([chose, could, *by_suit(play.legal)], indent=8)

    def _verdict(self, trick: Trick, trick_points: Sequence[int], index: int) -> Text:
        if index == len(trick_points):
            return scores.verdict(_TO_PLAY.say(self._language, name=self._names[trick.to_play]), 0)
        return scores.verdict(
            scores.TAKES.say(self._language, name=self._names[trick.winner]), trick_points[index]
        )

    def _points(self, deal: ScoredDeal, marks: Marks) -> Iterator[RenderableType]:
        if deal.moon_seat is not None:
            said = [scores.SHOOTS]
            if deal.cards.moon_choice:
                said.append(_CHOICES[deal.cards.moon_choice])
            elif deal.cards.chooser is not None:
                said.append(_TO_CHOOSE)
            shot = " ".join(words.say(self._language, name=self._names[deal.moon_seat]) for words in said)
            yield Text.assemble(
                (f"★ {shot}", "bold yellow"), marks.get((deal.moon_seat, AFTER_THE_TRICKS), "")
            )
        label = Text((scores.POINTS if deal.cards.is_finished else _POINTS_SO_FAR).say(self._language))
        yield Flow([label, *(Text(f"{self._names[seat]}: {deal.points[seat]}") for seat in SEATS)])

    def _label(self, seat: Seat) -> Text:
        return Text.assemble((set_cell_size(self._names[seat], max(map(cell_len, self._names))), "bold"))
