"""A seat's decision, judged only on what the seat knew when it made it."""

from typing import NamedTuple

from hearts_ai.teacher import explained
from hearts_engine.advice import Advice, MistakeKind
from hearts_engine.game.players import Level
from hearts_engine.play.cards import Card
from hearts_engine.play.seat_view import PassView, SeatView

_SMALLEST_MISTAKE = 1.0
"""In points. A smaller loss may be real, but it is not worth a learner's attention."""


class Decision(NamedTuple):
    trick: int
    """Counted from 1; 0 for the pass."""
    cards: tuple[Card, ...]
    advice: Advice
    points_lost: float
    standard_error: float
    chance_lost: float
    """Of winning the game."""
    kind: MistakeKind | None
    """None unless it is a mistake."""

    @property
    def is_mistake(self) -> bool:
        return self.kind is not None


def review_decision(view: SeatView, cards: tuple[Card, ...], seed: int) -> Decision:
    from hearts_ai.hard.judging import judge  # it loads numba, which a worker's own process does without

    verdict = judge(view, cards, seed)
    return Decision(
        trick=0 if isinstance(view, PassView) else len(view.board.tricks) + 1,
        cards=cards,
        advice=explained(view, verdict.best, Level.HARD, seed)._replace(warning=None),  # too late to help
        points_lost=max(verdict.points_lost, 0.0),
        standard_error=verdict.standard_error,
        chance_lost=0.0,
        kind=MistakeKind.OTHER if verdict.is_clear and verdict.points_lost >= _SMALLEST_MISTAKE else None,
    )
