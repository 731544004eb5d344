"""A second set of scoring's tables, filled from the events by one connection alone."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from hearts_locales import Message, Text
from hearts_runtime.store.database import Connection
from hearts_scoring.finished import next_numbers, replayed
from hearts_scoring.schema import checkpoint, writing
from hearts_scoring.tables.erasures import ALL, record_erasures
from hearts_scoring.tables.games import record_next
from hearts_scoring.tables.voids import record_voids

_SCORING = Message("Scoring games")

Progress: TypeAlias = Callable[[Text, int, int], None]
"""Is told the stage of the work, the games done, and the games in all; or two zeros while the work waits."""


def quietly(_stage: Text, _done: int, _total: int) -> None:
    """The progress that nobody watches."""


class ScratchTables(NamedTuple):
    connection: Connection
    schema: str
    progress: Progress

    async def catch_up(self, last: int, last_erasure: int = ALL, last_void: int = ALL) -> int:
        """Deals with the games, erasures and voids up to these numbers. Says how many games that took."""
        start = done = await checkpoint(self.connection, self.schema)
        while numbers := next_numbers(done, last):
            done = numbers[-1]
            async with writing(self.connection, self.schema):
                await record_next(self.connection, await replayed(self.connection, numbers), done)
            self.progress(_SCORING, done, last)
        async with writing(self.connection, self.schema):
            await record_erasures(self.connection, last_erasure)
            await record_voids(self.connection, last_void)
        return done - start
