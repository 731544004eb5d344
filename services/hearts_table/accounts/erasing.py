"""Erasing a player. Each step is safe to repeat, so an erasure that was cut short can be asked for again."""

from contextlib import suppress
from dataclasses import dataclass

from hearts_engine.commands import Leave, SeatOf
from hearts_runtime.auth.erasures import Erasures
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_table.games.registry import Games

# No other table holds a name or a credential. Scoring takes the id out of its own.
_ERASE = """
    WITH gone AS (DELETE FROM hearts.players WHERE player_id = %s RETURNING *)
    INSERT INTO hearts.erased_players (player_id, successor_id)
    SELECT player_id, CASE WHEN credential_hash IS NULL THEN gen_random_uuid() END FROM gone
    ON CONFLICT DO NOTHING
    RETURNING true
"""
_UNFINISHED = "SELECT game_id::text FROM hearts.seats WHERE player_id = %s AND unfinished"


@dataclass(frozen=True)
class Eraser:
    database: Database
    erasures: Erasures
    games: Games

    async def erase(self, player_id: str) -> bool:
        """Whether there was such a player. They leave their games, so that nobody waits for them."""
        return await self.games.tasks.shielded(self._erase(player_id))

    async def _erase(self, player_id: str) -> bool:
        if found := bool(await self.database.rows(_ERASE, [player_id])):
            await self.erasures.announce(player_id)
        for (game_id,) in await self.database.rows(_UNFINISHED, [player_id]):
            with suppress(RefusedError):  # the game has just ended, or cannot be read
                await self.games.perform(game_id, Leave(SeatOf(player_id)))
        return found
