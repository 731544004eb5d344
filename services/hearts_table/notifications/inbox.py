"""A player's stored notifications."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple, Self

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.notification_pb2 import (
    NOTIFICATION_KIND_LEFT_OUT,
    NOTIFICATION_KIND_REMATCH_OFFERED,
    NOTIFICATION_KIND_YOUR_TURN,
    NotificationKind,
)
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database

KEPT = timedelta(days=7)
PAGE = 100
_MICROSECOND = timedelta(microseconds=1)
_EPOCH = datetime.fromtimestamp(0, UTC)

_COLUMNS = "number, at, kind, game_id::text, turn, coalesce(rematch_of::text, '')"
_FROM = f"""
    SELECT coalesce(last, 0), page.* FROM (SELECT %s::uuid AS player_id) AS asked
    LEFT JOIN hearts.inboxes USING (player_id)
    LEFT JOIN LATERAL (
        SELECT {_COLUMNS} FROM hearts.notifications WHERE player_id = asked.player_id AND number >= %s
        ORDER BY number LIMIT {PAGE}
    ) AS page ON true
"""
_LAST = """
    SELECT last, at FROM hearts.inboxes AS inbox
    LEFT JOIN hearts.notifications AS told ON (told.player_id, number) = (inbox.player_id, last)
    WHERE inbox.player_id = %s
"""
_MOVED = f"""
    SELECT index - 1, last, last < seen OR EXISTS (
        SELECT FROM hearts.notifications WHERE player_id = asked.player_id AND number > seen
        AND (kind, game_id::text) IS DISTINCT FROM ({NOTIFICATION_KIND_YOUR_TURN}, skipped_game) OFFSET 0
    )
    FROM unnest(
        string_to_array(%s, ',')::uuid[], string_to_array(%s, ',')::bigint[], string_to_array(%s, ',')
    ) WITH ORDINALITY AS asked (player_id, seen, skipped_game, index),
    coalesce((SELECT last FROM hearts.inboxes WHERE player_id = asked.player_id), 0) AS last
    WHERE last <> seen
"""
_OFFERS = f"""
    SELECT {_COLUMNS} FROM hearts.notifications WHERE player_id = %s AND number <= %s AND kind IN (%s, %s)
    ORDER BY number DESC LIMIT {PAGE}
"""
_DELETE_OLD = """
    WITH gone AS (DELETE FROM hearts.notifications WHERE at < %s RETURNING true) SELECT count(*) FROM gone
"""

_NOT_A_CURSOR = Message("That cursor did not come from a stream of notifications.")
_GONE = Message("Some notifications after that cursor are no longer kept. Start again without one.")


class Cursor(NamedTuple):
    number: int = 0
    micros: int = 0
    """The notification's time. After a restore, its number may name another."""

    @classmethod
    def of(cls, number: int, at: datetime | None) -> Self:
        return cls(number, ((at or _EPOCH) - _EPOCH) // _MICROSECOND)

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(r"[0-9]{1,18}-[0-9]{1,18}", text):
            raise RefusedError(reasons.REASON_INVALID_CURSOR, _NOT_A_CURSOR)
        return cls(*map(int, text.split("-")))

    def __str__(self) -> str:
        return f"{self.number}-{self.micros}"


class Stored(NamedTuple):
    number: int
    at: datetime
    kind: NotificationKind.ValueType
    game_id: str
    turn: int
    rematch_of: str

    @property
    def cursor(self) -> Cursor:
        return Cursor.of(self.number, self.at)


class Place(NamedTuple):
    """Where a stream is in an inbox."""

    player_id: str
    number: int
    skipped_game: str


@dataclass(frozen=True)
class Inboxes:
    database: Database

    async def end(self, player_id: str) -> Cursor:
        found = await self.database.rows(_LAST, [player_id])
        return Cursor.of(*found[0]) if found else Cursor()

    async def after(self, player_id: str, cursor: Cursor) -> list[Stored]:
        """The next few. Refused if there would be a gap."""
        found = await self.database.rows(_FROM, [player_id, cursor.number])
        last, page = found[0][0], [Stored(*row) for _, *row in found if row[0] is not None]
        if page and page[0].cursor == cursor:
            del page[0]
        expected = range(cursor.number + 1, cursor.number + 1 + len(page))
        if [each.number for each in page] != list(expected) or (not page and last != cursor.number):
            raise RefusedError(reasons.REASON_SNAPSHOT_NEEDED, _GONE)
        return page

    async def offers(self, player_id: str, up_to: Cursor) -> list[Stored]:
        values = [player_id, up_to.number, NOTIFICATION_KIND_REMATCH_OFFERED, NOTIFICATION_KIND_LEFT_OUT]
        return [Stored(*row) for row in reversed(await self.database.rows(_OFFERS, values))]

    async def moved_from(self, places: list[Place]) -> list[tuple[int, int, bool]]:
        """For each inbox that has moved: its index, its last number, and whether it has wanted news."""
        columns = [",".join(map(str, column)) for column in zip(*places, strict=True)]
        return await self.database.rows(_MOVED, columns)

    async def delete_old(self) -> None:
        await self.database.rows(_DELETE_OLD, [clock.now() - KEPT])
