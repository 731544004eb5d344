"""The page of `hearts review`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from hearts.v1.advice_pb2 import ReviewedDecision
from hearts.v1.table_service_pb2 import ReviewGameResponse
from hearts_cli.display import scores
from hearts_cli.display.cards import by_suit, cards_of, face, listed, named
from hearts_cli.display.course import course_chart
from hearts_cli.display.formats import Number
from hearts_cli.display.house_rules import house_rules
from hearts_cli.display.layout import Flow, Heading, Unbroken
from hearts_cli.display.text import plain
from hearts_cli.reports.games.decisions import chosen_and_advised, cost, in_a_line, place
from hearts_cli.reports.games.replay import Replay, plays_of
from hearts_engine.advice import MistakeKind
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
_OTHER_MISTAKES = Message("The other mistakes")
_TRY_AGAIN = Message("Try again from here:")
_HABIT = Message("Habit")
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
_ANY_DECISION = Message("Add --deal and --trick to see one in full, and how to try it again.")
_PASS = Message("pass")


@dataclass
class ReviewPage:
    review: ReviewGameResponse
    game: Replay
    names: Sequence[str]
    teacher: str
    language: Language
    try_again: Callable[[ReviewedDecision], str] | None = None
    """Gives the command that plays on from a decision."""

    def __rich__(self) -> RenderableType:
        worst = (self._in_full(each, f"#{number} ") for number, each in enumerate(self.review.mistakes, 1))
        chart = course_chart(self.names, self.game.course, self.game.target, self.language)
        return Group(
            *self._summary(),
            *([Group("", chart)] if chart else []),
            *worst,
            *self._other_mistakes(),
            *self._every_decision(),
        )

    def one_decision(self) -> RenderableType:
        return Group(*self._title(), *map(self._in_full, self.review.decisions))

    def _title(self) -> Iterator[RenderableType]:
        yield Text(_TITLE.say(self.language, name=self.names[self.review.seat]), "bold")
        if rules := house_rules(self.game.rules, self.language):
            yield Text(rules, "cyan")

    def _summary(self) -> Iterator[RenderableType]:
        decisions, language = self.review.decisions, self.language
        losses = [decision.points_lost for decision in decisions if decision.mistake]
        same = sum(map(_agrees, decisions))
        counts = _COUNTS.say(
            language, decisions=len(decisions), teacher=self.teacher, same=same, mistakes=len(losses)
        )
        yield from self._title()
        yield Text(counts + (_IN_ALL.say(language, points=Number(sum(losses), language)) if losses else "."))
        yield Text(_FAIR.say(language), "dim")

    def _in_full(self, decision: ReviewedDecision, number: str = "") -> RenderableType:
        language = self.language
        where = place(decision, language, self.game.number_shown(decision.deal))
        heading = Heading(number + where, cost(decision, language))
        rows = Table.grid(padding=(0, 2))
        for label, pieces in self._position(decision):
            if pieces:
                rows.add_row(Text(f" {label.say(language)}", "dim"), Flow(pieces, indent=0))
        advice = listed(cards_of(decision.advice.cards)).append(
            f". {plain(decision.advice.message)}", "green"
        )
        rows.add_row(
            Text(f" {_CHOSE.say(language)}", "bold red" if decision.mistake else "bold"),
            listed(cards_of(decision.cards)),
        )
        rows.add_row(Text(f" {self.teacher}", "bold green"), advice)
        if decision.kind not in ("", MistakeKind.OTHER):
            habit = Text.assemble((plain(decision.kind_title), "bold"), f". {plain(decision.kind_tip)}")
            rows.add_row(Text(f" {_HABIT.say(language)}", "dim"), habit)
        if self.try_again is None:
            return Group("", heading, rows)
        how = Text(f" {_TRY_AGAIN.say(language)}", "dim"), Unbroken(f"  {self.try_again(decision)}")
        return Group("", heading, rows, *how)

    def _other_mistakes(self) -> Iterator[RenderableType]:
        """Those after the worst few, without their positions."""
        worst = self.review.mistakes
        others = [each for each in self.review.decisions if each.mistake and each not in worst]
        if others:
            yield ""
            yield Heading(_OTHER_MISTAKES.say(self.language))
        for number, decision in enumerate(sorted(others, key=lambda each: -each.points_lost), len(worst) + 1):
            line = in_a_line(decision, self.language, self.game.number_shown(decision.deal))
            yield Flow([Text(f"#{number}"), *line], indent=2)
            yield Padding.indent(Text(plain(decision.advice.message), "green"), 2)
            if self.try_again:
                yield Unbroken(f"  {self.try_again(decision)}")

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
            Text.assemble(f"{name}: {total}", scores.gained(points))
            for name, total, points in zip(self.names, totals, taken, strict=True)
        ]

    def _every_decision(self) -> Iterator[RenderableType]:
        yield ""
        yield Heading(_EVERY_DECISION.say(self.language))
        yield Text(_LEGEND.say(self.language, teacher=self.teacher), "dim")
        yield Text(_ANY_DECISION.say(self.language), "dim")
        for number, in_deal in groupby(self.review.decisions, lambda decision: decision.deal):
            decisions = list(in_deal)
            shown = self.game.number_shown(number)
            title = Text.assemble((scores.DEAL.say(self.language, number=shown), "bold"))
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
    if _agrees(decision):
        return listed(cards_of(decision.cards))
    loss = (
        f"{Number(decision.points_lost, language):.1f}{'!' * decision.mistake}",
        "reverse" if decision.mistake else "dim",
    )
    return Text.assemble(chosen_and_advised(decision), " ", loss)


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
