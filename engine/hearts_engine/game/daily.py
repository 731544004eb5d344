"""What makes a game a daily: one deal, the same for everyone."""

from datetime import date, datetime
from typing import NamedTuple

DAILY_SEAT = 0
"""The player's seat in an attempt, and so the one whose points in the par game are the par."""


class Daily(NamedTuple):
    date: date
    cutoff: datetime
    """An attempt must end by then to count, and from then on all the day's games are open."""
    practice: bool = False
