"""Follows the list of finished games, and scores each exactly once."""

from collections.abc import Iterator
from typing import NamedTuple

import psycopg
import structlog

from hearts.v1.scoring_service_pb2 import GameResult
from hearts_runtime.database import Database
from hearts_runtime.store import EventStore
from hearts_scoring.results import result_of

log = structlog.get_logger()

BATCH = 50


class Batch(NamedTuple):
    results: dict[int, GameResult]
    unreadable: list[tuple[int, str, str]]


class Scorer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._store = EventStore(database)

    async def catch_up(self) -> None:
        while True:
            [(checkpoint,)] = await self._database.rows("SELECT number FROM hearts_scoring.checkpoint")
            games = await self._store.finished(after=checkpoint, limit=BATCH)
            if not games:
                return
            await self._commit(await self._replay(games), checkpoint, max(games))

    async def _replay(self, games: dict[int, str]) -> Batch:
        batch = Batch({}, [])
        for number, game_id in games.items():
            try:
                batch.results[number] = result_of(game_id, await self._store.read(game_id))
            except psycopg.Error:
                raise
            except Exception as error:  # whatever is wrong with one game must not hold up the rest
                log.error("cannot score a game", game_id=game_id, error=repr(error))
                batch.unreadable.append((number, game_id, repr(error)))
        return batch

    async def _commit(self, batch: Batch, start: int, end: int) -> None:
        async with self._database.connection() as connection, connection.transaction():
            cursor = await connection.execute(
                "UPDATE hearts_scoring.checkpoint SET number = %s WHERE number = %s", [end, start]
            )
            if not cursor.rowcount:
                return  # another replica scored these
            await cursor.executemany(
                "INSERT INTO hearts_scoring.results VALUES (%s, %s)",
                [(number, result.SerializeToString()) for number, result in batch.results.items()],
            )
            await cursor.executemany(
                "INSERT INTO hearts_scoring.player_results"
                " (player_id, number, level, won, deals, points, moons, queens)"
                " VALUES (%s, %s, %s, %s, %s, %s, %s, %s)",
                [row for number, result in batch.results.items() for row in _player_rows(number, result)],
            )
            await cursor.executemany(
                "INSERT INTO hearts_scoring.unreadable VALUES (%s, %s, %s)", batch.unreadable
            )


def _player_rows(number: int, result: GameResult) -> Iterator[tuple[object, ...]]:
    level = max(seat.bot_level for seat in result.seats)
    for seat in result.seats:
        if seat.player_id:
            yield (
                seat.player_id,
                number,
                level,
                seat.won,
                result.deals,
                seat.total,
                seat.moons,
                seat.queens_taken,
            )
