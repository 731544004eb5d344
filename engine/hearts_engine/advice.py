"""A move with its reason. A reason is a code and its facts, and becomes words only when someone reads it."""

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
    """A pass's cards, divided by their reasons. The first has `reason`. Release 1 stored none."""
    warning: Reason | None = None
    """Of a moon that is on its way, or has been shot."""
