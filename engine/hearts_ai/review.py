"""A seat's decision, judged only on what the seat knew when it made it."""

from typing import TYPE_CHECKING, NamedTuple

from hearts_ai.comparisons import Tried, compare, why_equal
from hearts_ai.comparisons.dangers import SMALLEST_CHANCE_LOST, SMALLEST_LOSS
from hearts_ai.teacher import explained
from hearts_engine.advice import Advice, Figure, MistakeKind, Reason
from hearts_engine.game.players import Level
from hearts_engine.play.cards import Card
from hearts_engine.play.seat_view import PassView, SeatView

if TYPE_CHECKING:
    from hearts_ai.hard.judging import Verdict

_NO_CHANCE_LOST = 0.005
"""Of winning the game."""


class Decision(NamedTuple):
    trick: int
    """Counted from 1; 0 for the pass."""
    cards: tuple[Card, ...]
    advice: Advice
    """Hard's move. If that is not the seat's, its parts compare the two."""
    points_lost: float = 0.0
    standard_error: float = 0.0
    chance_lost: float = 0.0
    """Of winning the game."""
    kind: MistakeKind | None = None
    figure: Figure | None = None
    """Only a mistake has a kind and a figure."""

    @property
    def is_mistake(self) -> bool:
        return self.kind is not None


def review_decision(view: SeatView, cards: tuple[Card, ...], seed: int) -> Decision:
    from hearts_ai.hard.judging import judge  # it loads numba, which a worker's own process does without

    verdict = judge(view, cards, seed)
    trick, best = 0 if isinstance(view, PassView) else len(view.board.tricks) + 1, verdict.best
    if verdict.played_outlook is None or verdict.best_outlook is None:
        advice = explained(view, best, Level.HARD, seed)
        return Decision(trick, cards, advice._replace(warning=None))  # too late to help
    if equal := why_equal(view, cards, best):
        return Decision(trick, cards, _saying(best, Advice((), equal)))
    losses = max(verdict.points_lost, 0.0), verdict.standard_error, max(verdict.chance_lost, 0.0)
    if not _is_mistake(verdict):
        code = ("PASS_" if isinstance(view, PassView) else "") + _why_no_mistake(view, verdict)
        return Decision(trick, cards, _saying(best, Advice((), Reason(code))), *losses)
    kind, parts, figure = compare(
        view, Tried(cards, verdict.played_outlook), Tried(best, verdict.best_outlook)
    )
    return Decision(trick, cards, _saying(best, *parts), *losses, kind, figure)


def _is_mistake(verdict: "Verdict") -> bool:
    return verdict.is_clear and (_costs_points(verdict) or verdict.chance_lost >= SMALLEST_CHANCE_LOST)


def _costs_points(verdict: "Verdict") -> bool:
    from hearts_ai.hard.judging import CLEAR

    return verdict.points_lost >= max(SMALLEST_LOSS, CLEAR * verdict.standard_error)


def _why_no_mistake(view: SeatView, verdict: "Verdict") -> str:
    keeps_its_chance = verdict.chance_lost < _NO_CHANCE_LOST
    if view.totals is not None and _costs_points(verdict) and keeps_its_chance:
        return "WORTH_THE_POINTS"
    if verdict.points_lost >= SMALLEST_LOSS or verdict.chance_lost >= SMALLEST_CHANCE_LOST:
        return "TOO_CLOSE_TO_TELL"
    return (
        "AT_LEAST_AS_GOOD" if verdict.points_lost <= -SMALLEST_LOSS and keeps_its_chance else "ABOUT_AS_GOOD"
    )


def _saying(best: tuple[Card, ...], *parts: Advice) -> Advice:
    return Advice(best, parts[0].reason, parts)
