"""A move with its reason. A reason is a code and its facts, and becomes words only when someone reads it."""

from enum import StrEnum
from typing import NamedTuple

from hearts_engine.play.cards import Card, Suit
from hearts_engine.play.seats import Seat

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
    """Three to pass, or one to play."""
    reason: Reason
    parts: tuple["Advice", ...] = ()
    """What is said, each part about its own cards. The first has `reason`. Release 1 stored none.

    A pass is divided by its reasons. A comparison speaks of the cards played, and then of the better ones.
    """
    warning: Reason | None = None
    """Of a moon that is on its way, or has been shot."""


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
