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
from hearts_engine.play.seat_view import PassView, PlayView, SeatView

if TYPE_CHECKING:
    from hearts_ai.hard.judging import Outlook


class Tried(NamedTuple):
    """A move, and what came of it in the imagined deals."""

    cards: tuple[Card, ...]
    outlook: Outlook


class Comparison(NamedTuple):
    kind: MistakeKind | None
    """None if the move turns out to be no mistake."""
    parts: tuple[Advice, ...]
    figure: Figure | None
    """None if no one measure accounts for the loss. The last part then gives it in points."""


def compare(view: SeatView, played: Tried, better: Tried) -> Comparison:
    loss = Loss(view, played.outlook, better.outlook)
    if loss.is_a_losing_moon:
        code = "PASS_AVOIDS_LOSING_MOON" if isinstance(view, PassView) else "AVOIDS_LOSING_MOON"
        return Comparison(None, (Advice((), Reason(code, seat=loss.beats_own_moon)),), None)
    danger, (kind, *parts) = next(_explanations(view, played, better, loss))
    figure = loss.figure(danger)
    if figure is None:
        points = round(loss.points)
        parts.append(
            Advice((), Reason("SAVES_POINTS", number=points) if points > 1 else Reason("SAVES_A_POINT"))
        )
    return Comparison(kind, tuple(parts), figure)


def why_equal(view: SeatView, played: tuple[Card, ...], better: tuple[Card, ...]) -> Reason | None:
    """Why the choice between the two can make no difference at all, if it cannot."""
    if isinstance(view, PassView):
        return None
    if view.board.is_settled:
        return Reason("NOTHING_AT_STAKE")
    return None if played[0] in Play(view, *better).alternatives else Reason("SAME_VALUE")


def _explanations(
    view: SeatView, played: Tried, better: Tried, loss: Loss
) -> Iterator[tuple[Danger, Contrast]]:
    for danger in loss.dangers:
        yield from ((danger, contrast) for contrast in _contrasts(view, played, better, danger, loss))
    if Danger.GAME in loss.dangers and not isinstance(view, PassView):
        yield from (
            (Danger.GAME, contrast) for contrast in totals.chances_missed(*_moves(view, played, better))
        )
    danger = next((danger for danger in loss.dangers if danger is not Danger.GAME), Danger.GAME)
    yield danger, _by_the_odds(view, danger)


def _by_the_odds(view: SeatView, danger: Danger) -> Contrast:
    """No fact of the position explains the loss, so this only says what it is a loss of."""
    kind = MistakeKind.WEAK_PASS if isinstance(view, PassView) else MistakeKind.OTHER
    risk, change = Reason(f"WORSE_ODDS_{danger.name}"), Reason(f"BETTER_ODDS_{danger.name}")
    return Contrast(kind, Advice((), risk), Advice((), change))


def _moves(view: PlayView, played: Tried, better: Tried) -> tuple[Move, Move]:
    return Move(view, played.cards[0], played.outlook), Move(view, better.cards[0], better.outlook)


def _contrasts(
    view: SeatView, played: Tried, better: Tried, danger: Danger, loss: Loss
) -> Iterator[Contrast]:
    if isinstance(view, PassView):
        yield from passes.contrasts(view.hand, Cards.of(played.cards), Cards.of(better.cards), danger)
        return
    own, other = _moves(view, played, better)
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
