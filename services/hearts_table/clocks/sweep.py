"""Sees to every game that is overdue, so that a lost message or a dead process only delays it."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from hearts_ai import bots
from hearts_engine.commands import BotMove, CheckTime
from hearts_engine.game.clock import out_of_time, was_interrupted
from hearts_engine.game.players import Author
from hearts_engine.game.seating import STAND_IN
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.seats import Seat
from hearts_runtime import clock
from hearts_runtime.process.queues import LossyQueue
from hearts_runtime.process.tasks import logging_failure
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_table.clocks.outages import Outages
from hearts_table.games.live_game import BotTurn
from hearts_table.games.registry import Games
from hearts_table.store.game_append import BOT_PATIENCE

BATCH = 100
LOOKING_AFTER_AN_OUTAGE = timedelta(minutes=1)
"""Its watchers are back by then."""

# A replica claims a game by putting its next sweep off, so the replicas share the work.
_CLAIM = """
    UPDATE hearts.streams
    SET sweep_at = CASE
        -- It has waited for minutes, so it lacks workers rather than a message. Ask less often.
        WHEN due_at < %(again)s - interval '5 min' THEN %(again)s + interval '28 s'
        WHEN due_at < %(now)s THEN %(again)s
        -- It has moved on since its sweep was set, and is not due yet.
        ELSE due_at
    END
    WHERE stream_id = ANY(ARRAY(
        SELECT stream_id FROM hearts.streams WHERE sweep_at < %(now)s AND kind = 'game'
        ORDER BY sweep_at LIMIT %(batch)s FOR UPDATE SKIP LOCKED
    ))
    RETURNING stream_id::text, due_at < %(now)s
"""
_OLDEST_OVERDUE = "SELECT min(due_at) FROM hearts.streams WHERE sweep_at IS NOT NULL AND due_at < %s"


@dataclass(frozen=True)
class Sweep:
    database: Database
    games: Games
    bot_turns: LossyQueue[BotTurn]
    outages: Outages

    async def round(self) -> None:
        began = clock.now()
        while True:
            claim = {"now": began, "again": clock.now() + BOT_PATIENCE, "batch": BATCH}
            claimed = await self.database.rows(_CLAIM, claim)
            await self.outages.heartbeat()
            overdue = [game_id for game_id, is_overdue in claimed if is_overdue]
            await asyncio.gather(*(logging_failure(self._see_to(game_id)) for game_id in overdue))
            if len(claimed) < BATCH:
                return

    async def restart_interrupted_clocks(self) -> None:
        """Those that people can see, as soon as an outage is over. The rest wait for their deadlines."""
        now, outage = clock.now(), self.outages.latest()
        if now < outage + LOOKING_AFTER_AN_OUTAGE:
            stale = [live for live in self.games.watched() if was_interrupted(live.now.game, now, outage)]
            for start in range(0, len(stale), BATCH):
                batch = stale[start : start + BATCH]
                await asyncio.gather(*(logging_failure(live.perform(CheckTime(outage))) for live in batch))

    async def oldest_overdue_seconds(self) -> float:
        now = clock.now()
        [(oldest,)] = await self.database.rows(_OLDEST_OVERDUE, [now])
        return (now - (oldest or now)).total_seconds()

    async def _see_to(self, game_id: str) -> None:
        REQUEST_ID.set(request_id := f"sweep-{secrets.token_hex(8)}")
        with self.games.open(game_id, counts_as_use=False) as live:
            latest = await live.perform(CheckTime(self.outages.latest()))
            game, waited = latest.game, (clock.now() - latest.at).total_seconds()
            for seat, level in game.waiting_for_bots.items():
                self.bot_turns.put(BotTurn(game_id, game, seat, level, request_id, waited))
            if game.phase is Phase.CHOOSING:
                return  # `CheckTime` itself chooses for a shooter who is late
            # Checked again, since an outage may have begun and the deadline passed while the store was read.
            if not was_interrupted(game, now := clock.now(), self.outages.latest()):
                for seat in out_of_time(game, now):
                    with suppress(RefusedError):  # they have moved after all
                        await live.perform(_stand_ins_move(game, seat))


def _stand_ins_move(game: Game, seat: Seat) -> BotMove:
    """Chosen here, so that clocks run without NATS or a worker."""
    cards = bots.choose(game.view_of(seat), STAND_IN, seed=0).cards
    return BotMove(seat, game.turn, cards, Author(STAND_IN, bots.VERSION))
