"""Connections to PostgreSQL. While it is away, every use raises `psycopg.OperationalError`."""

import select
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, TypeAlias

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import TupleRow
from psycopg_pool import AsyncConnectionPool

Connection: TypeAlias = psycopg.AsyncConnection[TupleRow]
Values: TypeAlias = Sequence[object] | Mapping[str, object]
Query: TypeAlias = Callable[[str, Values], Awaitable[list[TupleRow]]]
"""Runs a statement and gives its rows, on a pool or on one connection."""

# A connection to a host that has vanished must fail in seconds, not in the kernel's quarter of an hour.
_DEFAULTS: dict[str, Any] = {
    "application_name": "hearts",
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "tcp_user_timeout": 15_000,
}


def _with_defaults(url: str) -> str:
    return make_conninfo("", **(_DEFAULTS | conninfo_to_dict(url)))


async def connect(url: str) -> Connection:
    return await psycopg.AsyncConnection.connect(_with_defaults(url), autocommit=True)


async def rows(connection: Connection, query: str, values: Values = ()) -> list[TupleRow]:
    return await (await connection.execute(query, values, binary=True)).fetchall()


class Database:
    """A pool of connections in autocommit."""

    def __init__(self, url: str) -> None:
        self._pool: AsyncConnectionPool[Connection] = AsyncConnectionPool(
            _with_defaults(url),
            kwargs={"autocommit": True},
            min_size=1,
            max_size=8,
            open=False,
            check=self._check,
            timeout=3,
            # The pool's back-off doubles without limit. So it gives up early, and starts afresh.
            reconnect_timeout=0.5,
            reconnect_failed=AsyncConnectionPool.check,
        )

    @asynccontextmanager
    async def opened(self) -> AsyncIterator["Database"]:
        async with self._pool:
            yield self

    def connection(self) -> AbstractAsyncContextManager[Connection]:
        return self._pool.connection()

    async def rows(self, query: str, values: Values = ()) -> list[TupleRow]:
        async with self._pool.connection() as connection:
            return await rows(connection, query, values)

    async def ping(self) -> None:
        await self.rows("SELECT 1")

    async def _check(self, connection: Connection) -> None:
        """A server that ends a connection says so, or hangs up. A silent one is not asked."""
        socket = select.poll()
        socket.register(connection.fileno(), select.POLLIN)
        if not socket.poll(0):
            return
        try:
            await self._pool.check_connection(connection)
        except psycopg.OperationalError:
            await self._pool.check()  # a restart killed the others too
            raise
