"""Packing old games, each into one row. It follows the list of finished games, as scoring does."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import takewhile
from typing import NamedTuple

import structlog
from psycopg.errors import QueryCanceled

from hearts_engine.events import HintGiven, MoveEvent
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.store.codec import UnreadableEventError, decode
from hearts_runtime.store.database import Connection, Database, connect, rows
from hearts_runtime.store.packs import StoredEvent, events_in, packed, request_hash
from hearts_runtime.store.reader import Reader
from hearts_scoring.finished import BATCH, number_finished_games
from hearts_scoring.scratch import Progress, quietly

log = structlog.get_logger()

FEW_ROWS = 100_000
"""A table with no more than this can be rewritten before a player notices."""

_CHURNED = ("events", "receipts", "notifications", "streams", "games", "seats", "inboxes", "presence")
_PACKING = Message("Packing games")

_LOCK = int.from_bytes(b"packing")
_NEXT = f"""
    SELECT number, game_id::text, version, updated_at
    FROM hearts.finished_games JOIN hearts.streams ON stream_id = game_id
    WHERE number > %s AND NOT EXISTS (SELECT FROM hearts.packed_streams WHERE stream_id = game_id)
    ORDER BY number LIMIT {BATCH}
"""
_RECEIPTS = """
    SELECT stream_id::text, version, player_id::text, request_id, digest
    FROM hearts.receipts WHERE stream_id = ANY(%s::uuid[])
"""
_PACK = "SELECT hearts.pack(%s, %s, %s::integer[])"
_DELETE_NOTIFICATIONS = """
    DELETE FROM hearts.notifications
    WHERE at <= %s AND EXISTS (SELECT FROM hearts.packed_streams WHERE stream_id = game_id)
"""
_SIZE = """
    SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
    WHERE relkind = 'r' AND relnamespace::regnamespace::text IN ('hearts', 'hearts_scoring')
"""
_ROWS = "SELECT reltuples FROM pg_class WHERE oid = %s::regclass"


class Compacted(NamedTuple):
    games: int
    events: int
    bytes_before: int
    bytes_after: int
    """Of all Hearts' tables and indexes."""
    skipped: list[str]
    """The games that have lost an event."""


@dataclass
class Packer:
    done: int = 0
    """The last of the finished games that it has dealt with. A new one looks at them all."""
    games: int = 0
    events: int = 0
    skipped: list[str] = field(default_factory=list)

    async def do_chore(self, database: Database, age: timedelta) -> None:
        """For the service. Autovacuum hands the space on to new games."""
        async with database.connection() as connection:
            await self.pack(connection, clock.now() - age, quietly)
        while self.skipped:
            log.error("a game has lost events, and is left unpacked", game_id=self.skipped.pop())

    async def pack(self, connection: Connection, ended_by: datetime, progress: Progress) -> None:
        last = await number_finished_games(connection)
        while self.done < last:
            async with connection.transaction():
                await connection.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
                unpacked = await rows(connection, _NEXT, [self.done])
                old = list(takewhile(lambda game: game[-1] <= ended_by, unpacked))
                if not old:
                    self.done = unpacked[0][0] - 1 if unpacked else last
                    return
                await self._pack_these(connection, {game_id: head for _, game_id, head, _ in old})
            self.done = old[-1][0]
            progress(_PACKING, self.done, max(self.done, last))

    async def _pack_these(self, connection: Connection, heads: dict[str, int]) -> None:
        streams = await Reader.on(connection).streams(heads)
        requests: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
        for game_id, version, *request in await rows(connection, _RECEIPTS, [list(heads)]):
            requests[game_id, version].append(request_hash(*request))
        for game_id, head in heads.items():
            events = streams[game_id]
            asked = {version: requests[game_id, version] for version in _moves(events)}
            moves = {version: hashes[0] for version, hashes in asked.items() if len(hashes) == 1}
            pack = packed(events, moves)
            if len(events) == head and events_in(pack) == events:
                await connection.execute(_PACK, [game_id, pack, list(moves)])
                self.games, self.events = self.games + 1, self.events + head
            else:
                self.skipped.append(game_id)
            await asyncio.sleep(0)  # calls are answered between games


async def compact(database_url: str, age: timedelta, progress: Progress = quietly) -> Compacted:
    ended_by, packer = clock.now() - age, Packer()
    async with await connect(database_url) as connection:
        [(before,)] = await rows(connection, _SIZE)
        await packer.pack(connection, ended_by, progress)
        await connection.execute(_DELETE_NOTIFICATIONS, [ended_by])
        for table in _CHURNED:
            await _shrink(connection, table)
        [(after,)] = await rows(connection, _SIZE)
    return Compacted(packer.games, packer.events, before, after, packer.skipped)


def _moves(events: list[StoredEvent]) -> list[int]:
    """The versions after people's moves and hints.

    Those requests name their game. The receipt of any other stays a row, by which a repeat can find it. The
    moves that a practice game is created with belong to such another request.
    """
    commits = {event.at: event.version for event in events}  # the events of one command share a time
    versions = []
    for stored in events:
        with suppress(UnreadableEventError):
            event = decode(stored.data)
            is_a_move = isinstance(event, MoveEvent) and not event.author.bot and stored.at != events[0].at
            if is_a_move or isinstance(event, HintGiven):
                versions.append(commits[stored.at])
    return versions


async def _shrink(connection: Connection, table: str) -> None:
    """Vacuum only frees the space for later rows. To give it back takes a lock that holds every move up."""
    await connection.execute(f"VACUUM ANALYZE hearts.{table}")
    [(count,)] = await rows(connection, _ROWS, [f"hearts.{table}"])
    if count <= FEW_ROWS:
        with suppress(QueryCanceled):
            async with connection.transaction():
                await connection.execute("SET LOCAL statement_timeout = '1s'; SET LOCAL enable_seqscan = off")
                await connection.execute(f"CLUSTER hearts.{table} USING {table}_pkey")
