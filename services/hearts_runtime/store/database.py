"""Connections to PostgreSQL. While it is away, every use raises `psycopg.OperationalError`."""

import asyncio
import math
import select
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from datetime import datetime
from socket import SHUT_RDWR, dup, socket
from typing import Any, TypeAlias
from weakref import WeakSet

import psycopg
import structlog
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import TupleRow
from psycopg_pool import AsyncConnectionPool

from hearts_runtime.process.tasks import in_background, repeat

Connection: TypeAlias = psycopg.AsyncConnection[TupleRow]
Values: TypeAlias = Sequence[object] | Mapping[str, object]
Query: TypeAlias = Callable[[str, Values], Awaitable[list[TupleRow]]]
"""Runs a statement and gives its rows, on a pool or on one connection."""

log = structlog.get_logger()

WATCH_SECONDS = 1
SILENCE_SECONDS = 8
"""A server that takes this long over a trivial question is given up."""

_DEFAULTS: dict[str, Any] = {
    "application_name": "hearts",
    "client_encoding": "utf8",
    "target_session_attrs": "read-write",  # or the first of several hosts would do, even as a standby
    # A connection to a host that has vanished must fail in seconds, not in the kernel's quarter of an hour.
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 5,
    "tcp_user_timeout": 15_000,
}
# Nothing may outlast a transaction, since a pooler can give the next one another server connection.
_OPTIONS: dict[str, Any] = {"autocommit": True, "prepare_threshold": None}
_SERVER = "SELECT pg_postmaster_start_time(), current_setting('transaction_read_only')::boolean"


def with_defaults(url: str, **others: Any) -> str:
    return make_conninfo("", **(_DEFAULTS | conninfo_to_dict(url) | others))


async def connect(url: str) -> Connection:
    return await psycopg.AsyncConnection.connect(with_defaults(url), **_OPTIONS)


async def rows(connection: Connection, query: str, values: Values = ()) -> list[TupleRow]:
    return await (await connection.execute(query, values, binary=True)).fetchall()


class _NeverCancelling(psycopg.AsyncConnection[TupleRow]):
    async def cancel_safe(self, *, timeout: float = 30) -> None:
        """Waits for the statement instead, and keeps its place in the pool meanwhile.

        A commit that is cancelled as it waits for a standby becomes visible without that standby. One that is
        abandoned goes on taking up one of the server's connections.
        """
        while self.pgconn.flush() or not _has_spoken(self):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def _has_spoken(server: Connection) -> bool:
    line = select.poll()
    line.register(server.fileno(), select.POLLIN)
    return bool(line.poll(0))


class Database:
    """A service's connections, in autocommit. They follow the primary through a failover."""

    def __init__(self, url: str) -> None:
        self.changed_at = -math.inf
        """When the server was last found to be a new one, which may lack what the old one had."""
        self._url = with_defaults(url)
        self._all: WeakSet[Connection] = WeakSet()
        self._server_started_at: datetime | None = None
        self._pool: AsyncConnectionPool[Connection] = AsyncConnectionPool(
            self._url,
            connection_class=_NeverCancelling,
            kwargs=_OPTIONS,
            min_size=1,
            max_size=8,
            open=False,
            configure=self._note,
            check=self._check,
            timeout=3,
            # The pool's back-off doubles without limit. So it gives up early, and starts afresh.
            reconnect_timeout=0.5,
            reconnect_failed=AsyncConnectionPool.check,
        )

    @asynccontextmanager
    async def opened(self) -> AsyncIterator["Database"]:
        async with self._pool, in_background(repeat(self._watch_the_server, WATCH_SECONDS)):
            yield self

    async def connect(self) -> Connection:
        """One outside the pool, for its caller to close."""
        await self._note(connection := await _NeverCancelling.connect(self._url, **_OPTIONS))
        return connection

    def connection(self) -> AbstractAsyncContextManager[Connection]:
        return self._pool.connection()

    async def rows(self, query: str, values: Values = ()) -> list[TupleRow]:
        async with self._pool.connection() as connection:
            return await rows(connection, query, values)

    async def ping(self) -> None:
        await self.rows("SELECT 1")

    async def _watch_the_server(self) -> None:
        """The kernel keeps a connection alive to a server that hangs, and to a proxy that has lost one."""
        async with await self.connect() as connection:
            while True:
                giving_up = asyncio.get_running_loop().call_later(SILENCE_SECONDS, self._hang_up, "is silent")
                try:
                    [(started_at, is_read_only)] = await rows(connection, _SERVER)
                finally:
                    giving_up.cancel()
                if is_read_only:
                    self._hang_up("has become read-only")
                    return
                if started_at != self._server_started_at:
                    self._server_started_at, self.changed_at = started_at, time.monotonic()
                await asyncio.sleep(WATCH_SECONDS)

    def _hang_up(self, fault: str) -> None:
        """Whoever waits on a connection gets an error, and the next one is made to whichever host will do."""
        log.warning("gave PostgreSQL up", fault=fault)
        for connection in self._all:
            with suppress(OSError, psycopg.OperationalError), socket(fileno=dup(connection.fileno())) as line:
                line.shutdown(SHUT_RDWR)

    async def _note(self, connection: Connection) -> None:
        self._all.add(connection)

    async def _check(self, connection: Connection) -> None:
        """A server that ends a connection says so, or hangs up. A silent one is not asked."""
        if not _has_spoken(connection):
            return
        try:
            await self._pool.check_connection(connection)
        except psycopg.OperationalError:
            await self._pool.check()  # a restart killed the others too
            raise
