"""A second set of scoring's tables, filled from the events by one connection alone."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple, TypeAlias

from hearts_locales import Message, Text
from hearts_runtime.store.database import Connection, connect
from hearts_scoring.finished import next_numbers, replayed
from hearts_scoring.schema import DamagedError, checkpoint, writing
from hearts_scoring.tables.erasures import ALL, record_erasures
from hearts_scoring.tables.games import record_next
from hearts_scoring.tables.voids import record_voids

PAUSE_SECONDS = 0.5

_SCORING = Message("Scoring games")

Progress: TypeAlias = Callable[[Text, int, int], None]
"""Is told the stage of the work, the games done, and the games in all; or two zeros while the work waits."""


def quietly(_stage: Text, _done: int, _total: int) -> None:
    """The progress that nobody watches."""


@asynccontextmanager
async def turn_at(database_url: str, work: str, waiting: Callable[[], None]) -> AsyncIterator[None]:
    """Only one at a time does that work, whose name has at most seven letters.

    The lock is a transaction's, since a pooler would hand a session's lock to its other clients. That
    transaction holds no snapshot, and so keeps no dead rows from being cleared.
    """
    # With parameters, the statement would keep its snapshot.
    asking = f"SELECT pg_try_advisory_xact_lock({int.from_bytes(work.encode())})"
    async with await connect(database_url) as holder:
        while True:
            async with holder.transaction():
                await holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                if await (await holder.execute(asking)).fetchone() == (True,):
                    yield
                    return
            waiting()
            await asyncio.sleep(PAUSE_SECONDS)


class ScratchTables(NamedTuple):
    connection: Connection
    schema: str
    progress: Progress

    async def catch_up(self, last: int, last_erasure: int = ALL, last_void: int = ALL) -> int:
        """Deals with the games, erasures and voids up to these numbers. Says how many games that took."""
        start = done = await checkpoint(self.connection, self.schema)
        while numbers := next_numbers(done, last):
            async with writing(self.connection, self.schema) as current:
                if current != done:  # the connection that held our turn was lost
                    raise DamagedError(f"another process is filling {self.schema}")
                done = numbers[-1]
                await record_next(self.connection, await replayed(self.connection, numbers), done)
            self.progress(_SCORING, done, last)
        async with writing(self.connection, self.schema):
            await record_erasures(self.connection, last_erasure)
            await record_voids(self.connection, last_void)
        return done - start
