"""Reading the event store. Only the table service writes to it."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from hearts_engine.events import Event
from hearts_runtime.store.codec import UnreadableEventError, decode
from hearts_runtime.store.database import Database


class Stored(NamedTuple):
    event: Event
    at: datetime


class Receipt(NamedTuple):
    """What a request did: its game's stream reached this version."""

    digest: bytes
    game_id: str
    version: int


class EventStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, game_id: str, after: int = 0) -> list[Stored]:
        """A game's events after a version, in order. Raises UnreadableEventError."""
        rows = await self._database.rows(
            "SELECT data, at FROM hearts.events WHERE game_id = %s AND version > %s ORDER BY version",
            [game_id, after],
        )
        try:
            return [Stored(decode(data), at) for data, at in rows]
        except UnreadableEventError as error:
            raise UnreadableEventError(f"game {game_id}: {error}") from None

    async def versions(self, game_ids: Collection[str]) -> dict[str, int]:
        rows = await self._database.rows(
            "SELECT game_id::text, version FROM hearts.games WHERE game_id = ANY(%s::uuid[])",
            ["{" + ",".join(game_ids) + "}"],
        )
        return dict(rows)

    async def receipt(self, player_id: str, request_id: str) -> Receipt | None:
        rows = await self._database.rows(
            "SELECT request_digest, game_id::text, version FROM hearts.events"
            " WHERE player_id = %s AND request_id = %s",
            [player_id, request_id],
        )
        return Receipt(*rows[0]) if rows else None

    async def finished(self, after: int, limit: int) -> dict[int, str]:
        """The next games to have ended, by their gapless numbers."""
        rows = await self._database.rows(
            "SELECT number, game_id::text FROM hearts.finished_games"
            " WHERE number > %s ORDER BY number LIMIT %s",
            [after, limit],
        )
        return dict(rows)
