"""Why one move is worse than another: what it risks, and what the better one changes.

Playing both moves out shows where the loss comes from. The facts of the position then say why. Each module
yields contrasts, the most telling first. Each half of a contrast is true of one move and not of the other.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hearts_ai.comparisons import jack, later_tricks, moons, passes, this_trick, totals
from hearts_ai.comparisons.dangers import Danger, Loss
from hearts_ai.comparisons.move import Contrast, Move
from hearts_ai.reasons.play import Play
from hearts_engine.advice import Advice, Figure, MistakeKind, Reason
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.seat_view import PassView, SeatView

if TYPE_CHECKING:
    from hearts_ai.hard.judging import Outlook


class Tried(NamedTuple):
    """A move, and what came of it in the imagined deals."""

    cards: tuple[Card, ...]
    outlook: Outlook


class Comparison(NamedTuple):
    kind: MistakeKind
    parts: tuple[Advice, ...]
    figure: Figure


def compare(view: SeatView, played: Tried, better: Tried) -> Comparison:
    loss = Loss(view, played.outlook, better.outlook)
    for danger in loss.dangers:
        for kind, *parts in _contrasts(view, played, better, danger, loss):
            return Comparison(kind, tuple(parts), loss.figure(danger))
    figure = loss.figure(loss.dangers[0])
    if isinstance(view, PassView):
        return Comparison(MistakeKind.WEAK_PASS, (Advice((), Reason("PASS_WORSE_ODDS")),), figure)
    return Comparison(MistakeKind.OTHER, (Advice((), Reason("WORSE_ODDS")),), figure)


def why_equal(view: SeatView, played: tuple[Card, ...], better: tuple[Card, ...]) -> Reason | None:
    """Why the choice between the two can make no difference at all, if it cannot."""
    if isinstance(view, PassView):
        return None
    if view.board.is_settled:
        return Reason("NOTHING_AT_STAKE")
    return None if played[0] in Play(view, *better).alternatives else Reason("SAME_VALUE")


def _contrasts(
    view: SeatView, played: Tried, better: Tried, danger: Danger, loss: Loss
) -> Iterator[Contrast]:
    if isinstance(view, PassView):
        yield from passes.contrasts(view.hand, Cards.of(played.cards), Cards.of(better.cards), danger)
        return
    own, other = Move(view, played.cards[0], played.outlook), Move(view, better.cards[0], better.outlook)
    match danger:
        case Danger.GAME:
            yield from totals.contrasts(own, other)
        case Danger.OWN_MOON:
            yield from moons.shooting(own, other)
        case Danger.OTHER_MOON:
            yield from moons.stopping(own, other)
        case Danger.JACK:
            yield from jack.contrasts(own, other)
        case _:
            if loss.is_met_now(danger):
                yield from this_trick.contrasts(own, other, danger)
            yield from later_tricks.contrasts(own, other, danger)
