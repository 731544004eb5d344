"""A seat's decisions, each judged only on what the seat knew when it made it."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts_ai.teacher import explained
from hearts_engine.advice import Advice
from hearts_engine.cards import Card
from hearts_engine.deal import Deal
from hearts_engine.players import Level
from hearts_engine.seats import BySeat, Seat
from hearts_engine.view import PassView, SeatView, view_of

_SMALLEST_MISTAKE = 1.0
"""In points. A smaller loss may be real, but it is not worth a learner's attention."""


class Decision(NamedTuple):
    trick: int
    """Counted from 1; 0 for the pass."""
    cards: tuple[Card, ...]
    advice: Advice
    points_lost: float
    standard_error: float
    is_mistake: bool


def decisions(
    deal: Deal, seat: Seat, totals: BySeat[int] | None
) -> Iterator[tuple[SeatView, tuple[Card, ...]]]:
    """Each move in which the seat had a choice, with its view at that moment."""
    replay = Deal.start(deal.rules, deal.direction, deal.dealt)
    if deal.passes[seat]:
        yield view_of(replay, seat, totals), tuple(deal.passes[seat])
    if deal.board is None:
        return
    replay = replay._replace(passes=deal.passes).after_exchange()
    for player, card in deal.board.plays():
        if player == seat and len(replay.options(seat).legal) > 1:
            yield view_of(replay, seat, totals), (card,)
        replay = replay.after_play(player, card)


def review_decision(view: SeatView, cards: tuple[Card, ...], seed: int) -> Decision:
    from hearts_ai.hard.search import judge  # it loads numba, which listing decisions does not need

    verdict = judge(view, cards, seed)
    return Decision(
        trick=0 if isinstance(view, PassView) else len(view.board.tricks) + 1,
        cards=cards,
        advice=explained(view, verdict.best, Level.HARD, seed),
        points_lost=max(verdict.points_lost, 0.0),
        standard_error=verdict.standard_error,
        is_mistake=verdict.is_clear and verdict.points_lost >= _SMALLEST_MISTAKE,
    )
