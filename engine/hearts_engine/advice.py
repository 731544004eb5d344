"""A move with its reason. A reason is a code and its facts, and becomes words only when someone reads it."""

from enum import StrEnum
from typing import NamedTuple

from hearts_engine.play.cards import Card, Suit
from hearts_engine.play.rules import Moon, Rules
from hearts_engine.play.seats import BySeat, Seat

CATCH_ALL = "BEST_ON_BALANCE"
"""The code for a move that no particular reason explains."""


class Reason(NamedTuple):
    """Stored in events, so a code keeps its meaning and its facts for good."""

    code: str
    seat: Seat | None = None
    suit: Suit | None = None
    card: Card | None = None
    number: int | None = None


class Advice(NamedTuple):
    cards: tuple[Card, ...]
    """Three to pass, one to play, or none for a shooter's choice."""
    reason: Reason
    parts: tuple["Advice", ...] = ()
    """What is said, each part about its own cards. The first has `reason`. Release 1 stored none.

    A pass is divided by its reasons. A comparison speaks of the cards played, and then of the better ones.
    """
    warning: Reason | None = None
    """Of a moon that is on its way, or has been shot."""

    @property
    def moon(self) -> Moon | None:
        """The answer to a shooter's choice, if that is what is advised."""
        return _MOON_CHOICES.get(self.reason.code)


_MOON_CHOICES = {
    "CHOOSE_EITHER": Moon.ADDS,
    "CHOOSE_TO_WIN": Moon.ADDS,
    "CHOOSE_SHORTER_GAME": Moon.ADDS,
    "CHOOSE_NOT_TO_LOSE": Moon.SUBTRACTS,
    "CHOOSE_LONGER_GAME": Moon.SUBTRACTS,
}


def moon_advice(rules: Rules, shooter: Seat, totals: BySeat[int], deals_played: int) -> Advice:
    """For a shooter's choice. `totals` and `deals_played` count this deal, as if the moon adds."""
    lowered = tuple(total - rules.scoring.moon_points for total in totals)
    winner = rules.winner(totals, deals_played)
    if rules.deals or rules.is_over(lowered, deals_played):
        return Advice((), Reason("CHOOSE_EITHER"))
    if rules.best_moon(shooter, totals) is Moon.ADDS:
        return Advice((), Reason("CHOOSE_SHORTER_GAME" if winner is None else "CHOOSE_TO_WIN"))
    return Advice((), Reason("CHOOSE_LONGER_GAME" if winner is None else "CHOOSE_NOT_TO_LOSE", seat=winner))


class Figure(NamedTuple):
    """One measure of two moves, such as the chance of taking the queen."""

    code: str
    played: float
    better: float


class MistakeKind(StrEnum):
    """A habit that a player can work on. These are counted over games, so a code keeps its meaning."""

    WEAK_PASS = "WEAK_PASS"
    KEPT_HIGH_SPADE = "KEPT_HIGH_SPADE"
    SPENT_LOW_SPADE = "SPENT_LOW_SPADE"
    RISKED_QUEEN = "RISKED_QUEEN"
    KEPT_QUEEN = "KEPT_QUEEN"
    TOOK_POINTS = "TOOK_POINTS"
    TOOK_LEAD = "TOOK_LEAD"
    RISKY_LEAD = "RISKY_LEAD"
    KEPT_HIGH_CARD = "KEPT_HIGH_CARD"
    SPENT_LOW_CARD = "SPENT_LOW_CARD"
    MISSED_VOID = "MISSED_VOID"
    MISSED_MOON = "MISSED_MOON"
    ALLOWED_MOON = "ALLOWED_MOON"
    MISSED_JACK = "MISSED_JACK"
    IGNORED_TOTALS = "IGNORED_TOTALS"
    OTHER = "OTHER"
