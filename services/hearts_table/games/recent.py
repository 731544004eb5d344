"""A game's last few moments, so that clients who come back after an outage need no read of the store."""

from datetime import datetime

from hearts_engine.events import Event
from hearts_table.games.history import BEFORE_CREATION, Moment

RECENT = 24
"""At least this many are kept, and at most twice as many."""


class Recent:
    """Only their events are kept. Their states would be most of a game's memory, and are seldom wanted."""

    __slots__ = ("_events", "_next_start", "_start", "_times")

    def __init__(self) -> None:
        self._start = self._next_start = BEFORE_CREATION
        self._events: list[Event] = []
        self._times: list[datetime] = []

    def add(self, moment: Moment) -> None:
        assert moment.event is not None
        self._events.append(moment.event)
        self._times.append(moment.at)
        if moment.version % RECENT == 0:
            dropped = self._next_start.version - self._start.version
            del self._events[:dropped], self._times[:dropped]
            self._start, self._next_start = self._next_start, moment

    def moments(self) -> list[Moment]:
        """Oldest first. In a young game that is BEFORE_CREATION."""
        moment = self._start
        return [moment] + [
            moment := moment.then(*each) for each in zip(self._events, self._times, strict=True)
        ]
