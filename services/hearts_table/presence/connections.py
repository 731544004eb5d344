"""Who watches shared tables at this replica, and who has called about one. It only takes notes, in memory."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple

from hearts_engine.game.presence import who_is_away
from hearts_engine.game.state import Game
from hearts_runtime import clock
from hearts_table.games.live_game import LiveGame
from hearts_table.streams.outbox import Outbox

AFTER_A_CALL = timedelta(seconds=45)
"""Someone who has no watch counts as present for this long."""
AFTER_A_WATCH = timedelta(seconds=5)
"""The time to open another, as after a reload or a change of network."""
AFTER_AN_OFFER = timedelta(seconds=10)
"""Someone who still has the result before them is watching the rematch's table by then."""


class Place(NamedTuple):
    game_id: str
    player_id: str


class Note(NamedTuple):
    seen_at: datetime
    away_at: datetime


class Connections:
    def __init__(self) -> None:
        self.watches: Counter[Place] = Counter()
        self.notes: dict[Place, Note] = {}
        """Those that have yet to be stored."""
        self.returning: set[Place] = set()
        """People who are here, though their game says that they are away."""
        self.is_urgent = asyncio.Event()

    def called(self, game_id: str, game: Game, player_id: str, at: datetime) -> None:
        """`at` is when the call began, so that a watch which has closed since has the last word."""
        if game.table and (game_id, player_id) not in self.watches and player_id in who_is_away(game):
            self.seen(Place(game_id, player_id), game, at)

    def opened(self, game_id: str, game: Game, at: datetime) -> None:
        """Those whom a new table seats, or awaits, have a while to turn up."""
        for person in who_is_away(game):
            patience = AFTER_AN_OFFER if game.seat_of(person) is None else AFTER_A_CALL
            self.notes.setdefault(Place(game_id, person), Note(at, at + patience))

    @contextmanager
    def watching(
        self, live: LiveGame, player_id: str, outbox: Outbox, *, away_when_closed: bool
    ) -> Iterator[None]:
        """A spectator's watch is noted too, since they may take a seat while it is open."""
        if not (player_id and who_is_away(live.now.game)):
            yield
            return
        place = Place(live.game_id, player_id)
        self.watches[place] += 1
        self.seen(place, live.now.game, clock.now())
        try:
            yield
        finally:
            self.watches[place] -= 1
            if not self.watches[place]:
                del self.watches[place]
                at_once = away_when_closed and live.now.game.lobby is not None
                self._closed(place, by_us=outbox.is_moving, at_once=at_once)

    def seen(self, place: Place, game: Game, at: datetime) -> None:
        if place not in self.notes or self.notes[place].seen_at <= at:
            self.notes[place] = Note(at, at + AFTER_A_CALL)
        if who_is_away(game).get(place.player_id):
            self.returning.add(place)
            self.is_urgent.set()

    def _closed(self, place: Place, *, by_us: bool, at_once: bool) -> None:
        now = clock.now()
        self.returning.discard(place)
        if by_us:
            self.notes[place] = Note(now, now + AFTER_A_CALL)
        elif at_once:
            self.notes[place] = Note(now, now)
            self.is_urgent.set()
        else:
            self.notes[place] = Note(now, now + AFTER_A_WATCH)
