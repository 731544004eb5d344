"""Pools what the replicas know of connections, and tells each game who has gone and who is back."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, timedelta

from hearts_engine.commands import NotePresence
from hearts_engine.game.clock import RECONNECTING
from hearts_engine.game.presence import who_is_away
from hearts_runtime import clock
from hearts_runtime.process.tasks import logging_failure
from hearts_runtime.store.database import Database
from hearts_table.clocks.outages import FAILOVER, Outages
from hearts_table.games.registry import Games
from hearts_table.presence.connections import AFTER_A_WATCH, Connections, Place

BATCH = 500
RETRY = timedelta(seconds=5)
"""A replica claims a row by putting it off this long, so another takes over if it dies."""

# Rows are locked in order, so that replicas do not deadlock.
_STORE = """
    INSERT INTO hearts.presence AS known
    SELECT game_id, player_id, CASE WHEN is_watching THEN ARRAY[%(run)s] ELSE '{}' END, seen_at, away_at
    FROM unnest(
        %(games)s::uuid[], %(players)s::uuid[], %(watching)s::boolean[],
        %(seen)s::timestamptz[], %(away)s::timestamptz[]
    ) AS note (game_id, player_id, is_watching, seen_at, away_at)
    ORDER BY game_id, player_id
    ON CONFLICT (game_id, player_id) DO UPDATE SET
        runs = array_remove(known.runs, %(run)s) || excluded.runs,
        seen_at = greatest(known.seen_at, excluded.seen_at),
        away_at = CASE WHEN known.seen_at <= excluded.seen_at THEN excluded.away_at ELSE known.away_at END
    RETURNING true
"""
_CLAIM = """
    UPDATE hearts.presence SET away_at = %(retry_at)s WHERE (game_id, player_id) IN (
        SELECT game_id, player_id FROM hearts.presence
        WHERE runs = '{}' AND away_at <= %(now)s AND (seen_at > %(outage)s OR %(has_had_time)s)
        LIMIT %(batch)s FOR UPDATE SKIP LOCKED
    )
    RETURNING game_id::text, player_id::text, (SELECT NOT ended FROM hearts.streams WHERE stream_id = game_id)
"""
_FORGET = """
    DELETE FROM hearts.presence AS known USING unnest(%s::uuid[], %s::uuid[]) AS told (game_id, player_id)
    WHERE (known.game_id, known.player_id) = (told.game_id, told.player_id) AND runs = '{}' AND away_at = %s
    RETURNING true
"""
_END_DEAD_WATCHES = """
    WITH alive AS (
        SELECT array_agg(run_id) AS runs FROM hearts.replicas WHERE seen_at > now() - %s AND NOT is_gateway
    )
    UPDATE hearts.presence AS known
    SET runs = ARRAY(SELECT unnest(known.runs) INTERSECT SELECT unnest(alive.runs)), away_at = %s
    FROM alive WHERE NOT known.runs <@ alive.runs RETURNING true
"""


@dataclass(frozen=True)
class Roll:
    database: Database
    games: Games
    connections: Connections
    outages: Outages

    async def round(self) -> None:
        await self.store_notes()
        returning, self.connections.returning = self.connections.returning, set()
        await asyncio.gather(*(logging_failure(self._tell(place, away=False)) for place in returning))
        while await self._tell_of_some_who_have_gone() == BATCH:
            pass

    async def store_notes(self) -> None:
        connections = self.connections
        notes, connections.notes = connections.notes, {}
        if not notes:
            return
        values = {
            "run": self.outages.run_id,
            "games": [place.game_id for place in notes],
            "players": [place.player_id for place in notes],
            "watching": [place in connections.watches for place in notes],
            "seen": [note.seen_at for note in notes.values()],
            "away": [note.away_at for note in notes.values()],
        }
        try:
            await self.database.rows(_STORE, values)
        except BaseException:
            connections.notes = notes | connections.notes
            raise

    async def correct_mistakes(self) -> None:
        """Someone can be called away just as they come back, or while this replica is taken for dead."""
        for live in self.games.watched():
            game = live.now.game
            if game.lobby or (game.table and any(game.table.away_since)):
                for person, is_away in who_is_away(game).items():
                    if is_away and (place := Place(live.game_id, person)) in self.connections.watches:
                        self.connections.seen(place, game, clock.now())

    async def end_dead_replicas_watches(self) -> None:
        if self.outages.latest() + RECONNECTING < (now := clock.now()):
            await self.database.rows(_END_DEAD_WATCHES, [FAILOVER, now + AFTER_A_WATCH])

    async def _tell_of_some_who_have_gone(self) -> int:
        """Whoever was last seen before an outage of ours has time to reconnect after it."""
        now, outage = clock.now(), self.outages.latest()
        times: dict[str, datetime] = {"now": now, "outage": outage, "retry_at": now + RETRY}
        claimed = await self.database.rows(
            _CLAIM, {**times, "has_had_time": outage + RECONNECTING < now, "batch": BATCH}
        )
        done: list[Place] = []

        async def tell(place: Place, is_going_on: bool) -> None:
            if is_going_on:
                await self._tell(place, away=True)
            done.append(place)

        await asyncio.gather(*(logging_failure(tell(Place(*place), is_on)) for *place, is_on in claimed))
        if done:
            await self.database.rows(_FORGET, [*map(list, zip(*done, strict=True)), times["retry_at"]])
        return len(claimed)

    async def _tell(self, place: Place, *, away: bool) -> None:
        with self.games.open(place.game_id, counts_as_use=False) as live:
            await live.perform(NotePresence(place.player_id, away))
