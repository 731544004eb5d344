"""The one writer of the event store, for streams of any kind.

The appends of many streams share one commit, and so one fsync. The SQL function is `hearts.append`.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

import psycopg
from psycopg.errors import DeadlockDetected, ForeignKeyViolation, UniqueViolation

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Connection, rows
from hearts_table import metrics
from hearts_table.store.binary import Appends

MAX_BATCH = 250
"""Past this a commit saves little, and PostgreSQL can work on one while the last one's updates go out."""
MAX_WAITING = 50_000
"""Appends that wait for a commit, at most one for each stream. One more is refused with OVERLOADED."""


class RequestKey(NamedTuple):
    """What tells a repeated request from a new one."""

    player_id: str
    request_id: str
    digest: bytes


class News(NamedTuple):
    """A notification before it has its number."""

    player_id: str
    kind: int
    turn: int
    rematch_of: str | None = None


class Append(NamedTuple):
    """Events for the end of one stream. With none, it stores only the request's receipt."""

    stream_id: str
    kind: str
    old_version: int
    """Of the event that these were decided after; 0 for a new stream."""
    old_at: datetime
    """That event's time."""
    events: list[bytes]
    at: datetime
    ended: bool = False
    due_at: datetime | None = None
    """When the stream next needs the server."""
    key: RequestKey | None = None
    game: Mapping[str, object] | None = None
    """A `hearts.game_listing`, if the way that a game is listed has changed."""
    status: bytes | None = None
    """What a list shows of the stream, and every append changes."""
    notifications: Sequence[News] = ()


class ConflictError(Exception):
    """Nothing was stored: the stream has moved on, or the request has a receipt already."""


class CodeTakenError(Exception):
    """Nothing was stored: another lobby has this one's code."""


class Writer:
    def __init__(self, connect: Callable[[], Awaitable[Connection]]) -> None:
        self._connect = connect
        self._connection: Connection | None = None
        self._waiting: list[tuple[Append, asyncio.Future[None]]] = []
        self._has_work = asyncio.Event()

    async def append(self, append: Append) -> None:
        """Returns once it is durable. After an error from PostgreSQL, it may be stored or not."""
        if len(self._waiting) >= MAX_WAITING:
            raise RefusedError(reasons.REASON_OVERLOADED)
        stored: asyncio.Future[None] = asyncio.Future()
        self._waiting.append((append, stored))
        self._has_work.set()
        await stored

    async def run(self) -> None:
        linger = 0.0
        try:
            while await self._has_work.wait():
                if linger and len(self._waiting) < MAX_BATCH:
                    await asyncio.sleep(linger)
                batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
                if not self._waiting:
                    self._has_work.clear()
                linger = linger_after(len(batch))
                metrics.COMMIT_SIZE.observe(len(batch))
                with metrics.COMMIT_SECONDS.time():
                    failures = await self._commit([append for append, _ in batch])
                for (_, stored), failure in zip(batch, failures, strict=True):
                    _answer(stored, failure)
        finally:
            await self._disconnect()

    async def _commit(self, appends: list[Append]) -> list[Exception | None]:
        """Says why each append failed, if it did."""
        try:
            won = await self._execute(appends)
        except (DeadlockDetected, ForeignKeyViolation, UniqueViolation) as error:
            # A race with an act, or for a request id or a code, fails the batch. Alone, only the loser fails.
            if len(appends) > 1:
                return [failure for append in appends for failure in await self._commit([append])]
            if isinstance(error, ForeignKeyViolation):  # the caller's next try learns of the act
                return [RefusedError(reasons.REASON_UNAVAILABLE)]
            return [CodeTakenError() if error.diag.table_name == "lobbies" else ConflictError()]
        except Exception as error:
            return [error] * len(appends)
        return [None if has_won else ConflictError() for has_won in won]

    async def _execute(self, appends: list[Append]) -> list[bool]:
        was_connected = self._connection is not None
        try:
            if self._connection is None:
                self._connection = await self._connect()
            return await append_on(self._connection, appends)
        except psycopg.OperationalError:
            if self._connection is None or not self._connection.broken:
                raise
            await self._disconnect()
            if not was_connected:
                raise
        # The connection may have died long ago. A second try is safe: what did commit will now lose.
        return await self._execute(appends)

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()


def linger_after(appends: int) -> float:
    """How many seconds to wait for more appends, after a commit of this many.

    A commit costs as much as fifteen appends, so the busier the writer is, the longer it gathers them.
    A lone move does not wait.
    """
    return 0 if appends == 1 else min(max(appends, 8), 20) / 1000


async def append_on(connection: Connection, appends: list[Append]) -> list[bool]:
    """Says of each append whether it won. In a transaction, they commit with the rest of it."""
    [(won,)] = await rows(connection, "SELECT hearts.append(%b)", [Appends(appends)])
    return list(won)


def _answer(stored: asyncio.Future[None], failure: Exception | None) -> None:
    if isinstance(failure, ConflictError):
        metrics.CONFLICTS.inc()
    if stored.cancelled():
        return
    if failure:
        stored.set_exception(failure)
    else:
        stored.set_result(None)
