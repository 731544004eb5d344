"""The days that have been opened, and who may look at their games."""

import secrets
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple
from uuid import uuid4

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.game.setup import DAILY_SEAT
from hearts_engine.game.state import Game
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_table.games.ids import derived_id
from hearts_table.games.registry import Games

_FIND = "SELECT cutoff, par_game_id::text, key FROM hearts.days WHERE date = %s"
_ADD = """
    INSERT INTO hearts.days (date, cutoff, par_game_id, key) VALUES (%s, %s, %s, %s)
    ON CONFLICT (date) DO UPDATE SET date = days.date
    RETURNING cutoff, par_game_id::text, key
"""
_PREDECESSOR_ERASED = "SELECT erased_at FROM hearts.accounts WHERE player_id = %s"
_HAS_ENDED = "SELECT ended FROM hearts.streams WHERE stream_id = %s"
_BEFORE_THEIR_CUTOFF = """
    SELECT par_game_id::text FROM hearts.days JOIN hearts.games ON game_id = par_game_id WHERE cutoff >= %s
"""
_CLOSED_TO_THIS_KEY = Message("Until the cut-off, that key cannot see a daily. The operator's can.")


class Day(NamedTuple):
    cutoff: datetime
    par_game_id: str
    key: bytes

    def first_attempt_id(self, player_id: str) -> str:
        """Two devices that start at once race for one stream, so a player has only one first attempt."""
        return derived_id(self.key, player_id)


@dataclass(frozen=True)
class Days:
    database: Database
    games: Games

    async def find(self, when: date) -> Day | None:
        rows = await self.database.rows(_FIND, [when])
        return Day(*rows[0]) if rows else None

    async def add(self, when: date, cutoff: datetime) -> Day:
        """Replicas that add a day together all get the first one's."""
        [row] = await self.database.rows(_ADD, [when, cutoff, uuid4(), secrets.token_bytes(32)])
        return Day(*row)

    async def has_ended(self, game_id: str) -> bool | None:
        """None if there is no such game."""
        rows = await self.database.rows(_HAS_ENDED, [game_id])
        return rows[0][0] if rows else None

    async def came_back_after(self, player_id: str) -> datetime | None:
        """When the same person was erased, if they have since come back as this player."""
        rows = await self.database.rows(_PREDECESSOR_ERASED, [player_id])
        return rows[0][0] if rows else None

    async def admit(self, player_id: str, game: Game) -> None:
        """Until the cut-off, a day's games are open only to their players and to those who have played.

        So is practice with the day's cards.
        """
        if game.origin and game.seat_of(player_id) is None:
            await self.admit_record(player_id, game)
        daily = game.daily
        if daily is None or game.seat_of(player_id) is not None or clock.now() > daily.cutoff:
            return
        day = await self.find(daily.date)
        if day is None or not await self.has_ended(day.first_attempt_id(player_id)):
            raise RefusedError(reasons.REASON_DAILY_CLOSED, None if player_id else _CLOSED_TO_THIS_KEY)

    async def admit_record(self, player_id: str, record: Game) -> None:
        """A record made up around the day's hand would get Hops's advice on it, with no mark of a hint."""
        hands = {hand for deal in record.deals for hand in deal.dealt}
        for (par_game_id,) in await self.database.rows(_BEFORE_THEIR_CUTOFF, [clock.now()]):
            par = (await self.games.latest(par_game_id)).game
            if par.deal and par.deal.dealt[DAILY_SEAT] in hands:
                await self.admit(player_id, par)
