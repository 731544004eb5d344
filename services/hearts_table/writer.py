"""Group commit: the appends of many games share one statement and one fsync."""

import asyncio
from collections.abc import Awaitable, Callable
from importlib.resources import files

import orjson
import psycopg
from psycopg.errors import DeadlockDetected, UniqueViolation

from hearts_runtime.process.tasks import logging_failure
from hearts_runtime.store.database import Connection, connect
from hearts_table import metrics
from hearts_table.appends import Append

_APPEND = files("hearts_table").joinpath("append.sql").read_text("utf-8")

# The statement is planned once, perhaps on an empty store, and must go by the indexes whatever that holds.
_PLANNING = """
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off
"""

LINGER_SECONDS = 0.005
MAX_BATCH = 100
"""Past this a commit saves little, and PostgreSQL can work on one while the last one's updates go out."""


class Writer:
    def __init__(self, database_url: str) -> None:
        self._url = database_url
        self._connection: Connection | None = None
        self._waiting: asyncio.Queue[tuple[Append, asyncio.Future[bool]]] = asyncio.Queue()

    async def append(self, append: Append) -> bool:
        """True once it is durable, and False if it lost a race. After an exception it may be either."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.put_nowait((append, stored))
        return await stored

    async def run(self, announce: Callable[[list[Append]], Awaitable[None]]) -> None:
        under_load = False
        try:
            while True:
                batch = [await self._waiting.get()]
                if under_load and self._waiting.qsize() < MAX_BATCH:
                    await asyncio.sleep(LINGER_SECONDS)
                while not self._waiting.empty() and len(batch) < MAX_BATCH:
                    batch.append(self._waiting.get_nowait())
                under_load = len(batch) > 1
                if stored := await self._commit(batch):
                    await logging_failure(announce(stored))
        finally:
            await self._disconnect()

    async def _commit(self, batch: list[tuple[Append, asyncio.Future[bool]]]) -> list[Append]:
        metrics.COMMIT_SIZE.observe(len(batch))
        try:
            with metrics.COMMIT_SECONDS.time():
                won = await self._write([append for append, _ in batch])
        except Exception as error:
            for _, stored in batch:
                if not stored.cancelled():
                    stored.set_exception(error)
            return []
        metrics.CONFLICTS.inc(len(batch) - len(won))
        for append, stored in batch:
            if not stored.cancelled():
                stored.set_result(append.game_id in won)
        return [append for append, _ in batch if append.game_id in won]

    async def _write(self, appends: list[Append]) -> set[str]:
        try:
            return await self._execute(orjson.dumps([append.row() for append in appends]).decode())
        except (DeadlockDetected, UniqueViolation):
            # Two appends raced for one request id, and took the batch down. Alone, only one loses.
            if len(appends) == 1:
                return set()
            return {game_id for append in appends for game_id in await self._write([append])}

    async def _execute(self, rows: str) -> set[str]:
        was_connected = self._connection is not None
        try:
            if self._connection is None:
                self._connection = await connect(self._url)
                await self._connection.execute(_PLANNING)
            cursor = await self._connection.execute(_APPEND, [rows], prepare=True)
            return {game_id for (game_id,) in await cursor.fetchall()}
        except psycopg.OperationalError:
            if self._connection is None or not self._connection.broken:
                raise
            await self._disconnect()
            if not was_connected:
                raise
        # The connection may have died long ago. A second try is safe: what did commit will now lose.
        return await self._execute(rows)

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()
