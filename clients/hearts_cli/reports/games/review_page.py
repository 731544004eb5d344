"""The page of `hearts review`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts.v1.advice_pb2 import ReviewedDecision
from hearts.v1.table_service_pb2 import ReviewGameResponse
from hearts_cli.display import scores
from hearts_cli.display.cards import by_suit, cards_of, face, listed, named
from hearts_cli.display.formats import Number
from hearts_cli.display.layout import Flow, Heading
from hearts_cli.display.text import plain
from hearts_cli.reports.games.replay import Replay, plays_of
from hearts_engine.play.board import Board
from hearts_engine.play.cards import Cards, Suit
from hearts_engine.play.deal import Deal
from hearts_engine.play.seat_view import PlayView, view_of
from hearts_engine.play.seats import SEATS, Seat
from hearts_locales import Language, Message

COLUMN = 18

_TITLE = Message("Review: {name}")
_COUNTS = Message("Decisions: {decisions}. As {teacher} would: {same}. Mistakes: {mistakes}")
_IN_ALL = Message(", costing about {points:.1f} points.")
_FAIR = Message("Each is judged only on what the seat knew then.")
_AT_THE_PASS = Message("Deal {deal}, the pass")
_AT_A_TRICK = Message("Deal {deal}, trick {trick}")
_LOST = Message("{points:.1f} ± {error:.1f} points lost")
_HAND = Message("Hand")
_PASSING_TO = Message("Pass to")
_PASSED = Message("Passed")
_SCORE = Message("Score")
_UNSEEN = Message("Unseen")
_VOID = Message("Out of")
_TRICK = Message("Trick")
_LEADS = Message("no card led yet")
_CHOSE = Message("Chose")
_EVERY_DECISION = Message("Every decision")
_LEGEND = Message("Trick, card → {teacher}'s card, expected points lost. ! marks a mistake.")
_PASS = Message("pass")


@dataclass
class ReviewPage:
    review: ReviewGameResponse
    game: Replay
    names: Sequence[str]
    teacher: str
    language: Language

    def __rich__(self) -> RenderableType:
        mistakes = (self._mistake(number, each) for number, each in enumerate(self.review.mistakes, 1))
        return Group(*self._summary(), *mistakes, *self._every_decision())

    def _summary(self) -> Iterator[RenderableType]:
        decisions, language = self.review.decisions, self.language
        losses = [decision.points_lost for decision in decisions if decision.mistake]
        same = sum(map(_agrees, decisions))
        counts = _COUNTS.say(
            language, decisions=len(decisions), teacher=self.teacher, same=same, mistakes=len(losses)
        )
        yield Text(_TITLE.say(language, name=self.names[self.review.seat]), "bold")
        yield Text(counts + (_IN_ALL.say(language, points=Number(sum(losses), language)) if losses else "."))
        yield Text(_FAIR.say(language), "dim")

    def _mistake(self, number: int, decision: ReviewedDecision) -> RenderableType:
        language = self.language
        place = _AT_A_TRICK if decision.trick else _AT_THE_PASS
        heading = Heading(
            f"#{number} {place.say(language, deal=decision.deal, trick=decision.trick)}",
            _LOST.say(
                language,
                points=Number(decision.points_lost, language),
                error=Number(decision.standard_error, language),
            ),
        )
        rows = Table.grid(padding=(0, 2))
        for label, pieces in self._position(decision):
            if pieces:
                rows.add_row(Text(f" {label.say(language)}", "dim"), Flow(pieces, indent=0))
        advice = listed(cards_of(decision.advice.cards)).append(
            f". {plain(decision.advice.message)}", "green"
        )
        rows.add_row(Text(f" {_CHOSE.say(language)}", "bold red"), listed(cards_of(decision.cards)))
        rows.add_row(Text(f" {self.teacher}", "bold green"), advice)
        return Group("", heading, rows)

    def _position(self, decision: ReviewedDecision) -> Iterator[tuple[Message, list[Text]]]:
        """Only what the seat knew."""
        seat, scored = self.review.seat, self.game.deals[decision.deal - 1]
        deal = scored.cards
        receiver = self.names[deal.direction.receiver(seat)]
        if not decision.trick:
            yield _SCORE, self._score(decision.deal, (0, 0, 0, 0))
            yield _PASSING_TO, [Text(receiver)]
            yield _HAND, by_suit(deal.dealt[seat])
            return
        view = _view_at(deal, seat, decision.trick)
        still_held = view.given - view.board.played
        yield _SCORE, self._score(decision.deal, scored.taken_before(decision.trick))
        yield _UNSEEN, _ranks_by_suit(view.outstanding)
        yield _PASSED, [listed(still_held).append(f" → {receiver}")] if still_held else []
        voids = {other: _voids(view.board, other) for other in SEATS if other != seat}
        yield _VOID, [Text(f"{self.names[other]} {suits}") for other, suits in voids.items() if suits]
        plays = [Text.assemble(f"{self.names[by]} ", named(card)) for by, card in view.board.trick.plays()]
        yield _TRICK, [*plays, Text(f"{self.names[seat]} ??" if plays else _LEADS.say(self.language))]
        yield _HAND, by_suit(view.hand)

    def _score(self, deal: int, taken: Sequence[int]) -> list[Text]:
        totals = self.game.totals_after(deal - 1)
        return [
            Text.assemble(f"{name}: {total}", (f" +{points}" if points else "", "red"))
            for name, total, points in zip(self.names, totals, taken, strict=True)
        ]

    def _every_decision(self) -> Iterator[RenderableType]:
        yield ""
        yield Heading(_EVERY_DECISION.say(self.language))
        yield Text(_LEGEND.say(self.language, teacher=self.teacher), "dim")
        for number, in_deal in groupby(self.review.decisions, lambda decision: decision.deal):
            decisions = list(in_deal)
            title = Text.assemble((scores.DEAL.say(self.language, number=number), "bold"))
            if not decisions[0].trick:
                title = Text.assemble(
                    title,
                    (f"  {_PASS.say(self.language)} ", "dim"),
                    _in_brief(decisions.pop(0), self.language),
                )
            yield title
            if decisions:
                yield Flow([_in_a_column(decision, self.language) for decision in decisions], indent=0)


def _in_brief(decision: ReviewedDecision, language: Language) -> Text:
    chosen = listed(cards_of(decision.cards))
    if _agrees(decision):
        return chosen
    loss = (
        f"{Number(decision.points_lost, language):.1f}{'!' * decision.mistake}",
        "reverse" if decision.mistake else "dim",
    )
    return Text.assemble(chosen, (" → ", "dim"), listed(cards_of(decision.advice.cards)), " ", loss)


def _in_a_column(decision: ReviewedDecision, language: Language) -> Text:
    cell = Text.assemble((f"{decision.trick:2} ", "dim"), _in_brief(decision, language))
    cell.align("left", COLUMN)
    return cell


def _agrees(decision: ReviewedDecision) -> bool:
    return set(decision.cards) == set(decision.advice.cards)


def _view_at(deal: Deal, seat: Seat, trick: int) -> PlayView:
    own_plays = [play for play in plays_of(deal) if play.seat == seat]
    view = view_of(own_plays[trick - 1].before, seat)
    assert isinstance(view, PlayView)
    return view


def _voids(board: Board, seat: Seat) -> str:
    shown = {
        trick.led
        for trick in (*board.tricks, board.trick)
        for player, card in trick.plays()
        if player == seat and card.suit is not trick.led
    }
    return "".join(suit.symbol for suit in Suit if suit in shown)


def _ranks_by_suit(cards: Cards) -> list[Text]:
    """Shorter than naming each card, since there may be 39."""
    return [
        Text(" ".join([suit.symbol, *(face(card)[:-1] for card in held)]))
        for suit, held in groupby(cards, lambda card: card.suit)
    ]
