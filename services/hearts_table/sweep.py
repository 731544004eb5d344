"""Sees to every game that is overdue, so that a lost message or a dead process only delays it."""

import asyncio
import secrets
from dataclasses import dataclass
from datetime import timedelta

from hearts_engine.commands import StartGame
from hearts_engine.events import ClockExtended, Ending, Event, GameEnded
from hearts_runtime import clock
from hearts_runtime.messaging.jobs import MoveQueues
from hearts_runtime.process.tasks import logging_failure
from hearts_runtime.store.database import Database
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_table.actions import bots_awaited, stand_ins_awaited
from hearts_table.appends import BOT_PATIENCE
from hearts_table.bots import Bots
from hearts_table.dealing import carried_out
from hearts_table.history import Moment
from hearts_table.outages import Outages
from hearts_table.tables import Tables

BATCH = 100
LONG_OVERDUE = timedelta(seconds=5)
"""A clock that is found this far past its deadline was not being watched, or no bot could be had."""

# Putting the due time off claims the game, so that replicas share the sweep. A game that has
# waited for minutes lacks workers, not a message, and is asked about less often. One that has moved on
# since its due time was set only gets a new one.
_CLAIM_OVERDUE = """
    UPDATE hearts.games
    SET due_at = CASE
        WHEN needed_at < %(again)s - interval '5 min' THEN %(again)s + interval '28 s'
        WHEN needed_at < %(overdue)s THEN %(again)s
        ELSE needed_at
    END
    WHERE game_id = ANY(ARRAY(
        SELECT game_id FROM hearts.games WHERE due_at < %(overdue)s
        ORDER BY due_at LIMIT %(batch)s FOR UPDATE SKIP LOCKED
    ))
    RETURNING game_id::text, needed_at < %(overdue)s
"""
_OLDEST_OVERDUE = "SELECT min(needed_at) FROM hearts.games WHERE due_at IS NOT NULL AND needed_at < %s"


@dataclass(frozen=True)
class Sweep:
    database: Database
    tables: Tables
    bots: Bots
    queues: MoveQueues
    outages: Outages

    async def round(self) -> None:
        began = clock.now()
        while await self.queues.restore():
            claim = {"overdue": began, "again": clock.now() + BOT_PATIENCE, "batch": BATCH}
            claimed = await self.database.rows(_CLAIM_OVERDUE, claim)
            await self.outages.pulse()
            overdue = [game_id for game_id, is_overdue in claimed if is_overdue]
            await asyncio.gather(*(logging_failure(self._see_to(game_id)) for game_id in overdue))
            if len(claimed) < BATCH:
                return

    async def oldest_overdue_seconds(self) -> float:
        now = clock.now()
        [(oldest,)] = await self.database.rows(_OLDEST_OVERDUE, [now])
        return (now - (oldest or now)).total_seconds()

    async def _see_to(self, game_id: str) -> None:
        REQUEST_ID.set(cause := f"sweep-{secrets.token_hex(8)}")
        with self.tables.open(game_id, counts_as_use=False) as table:
            now = await table.perform(self._what_is_due)
        # Asked again, since an outage may have begun and the deadline passed while the store was being read.
        stand_ins = {} if self._was_cut_off(now) else stand_ins_awaited(now)
        for seat, level in (bots_awaited(now.game) | stand_ins).items():
            await self.bots.ask(game_id, now.game, seat, level, cause)

    def _what_is_due(self, now: Moment) -> list[Event]:
        at = clock.now()
        if lobby := now.game.lobby:
            if lobby.starts_at and lobby.starts_at <= at:
                return carried_out(now.game, StartGame())
            if lobby.expires_at and lobby.expires_at <= at and not lobby.starts_at:
                return [GameEnded(None, Ending.ABANDONED)]
        return [ClockExtended()] if self._was_cut_off(now) else []

    def _was_cut_off(self, now: Moment) -> bool:
        """Whether time has run out on someone who may have had no chance to move."""
        at = clock.now()
        if now.deadline is None or at < now.deadline:
            return False
        return now.deadline + LONG_OVERDUE < at or self.outages.any_since(now.clock_started_at)
