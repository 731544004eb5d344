"""Follows the list of finished games, and scores each exactly once."""

from collections.abc import Iterator
from typing import NamedTuple

import psycopg
import structlog

from hearts.v1.scoring_service_pb2 import GameResult
from hearts_runtime.database import Connection, Database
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
        self._tried_again = 0

    async def catch_up(self) -> None:
        await self._try_again()
        while True:
            [(checkpoint,)] = await self._database.rows("SELECT number FROM hearts_scoring.checkpoint")
            games = await self._store.finished(after=checkpoint, limit=BATCH)
            if not games:
                return
            move_on = "UPDATE hearts_scoring.checkpoint SET number = %s WHERE number = %s"
            await self._score(games, claim=move_on, values=[max(games), checkpoint])

    async def _try_again(self) -> None:
        """Each process tries each unreadable game once more, since it may be of a later version."""
        for number, game_id in await self._database.rows(
            "SELECT number, game_id::text FROM hearts_scoring.unreadable WHERE number > %s ORDER BY number",
            [self._tried_again],
        ):
            strike_off = "DELETE FROM hearts_scoring.unreadable WHERE number = %s"
            await self._score({number: game_id}, claim=strike_off, values=[number])
            self._tried_again = number

    async def _score(self, games: dict[int, str], claim: str, values: list[int]) -> None:
        """The results commit together with the claim, which changes no row if another replica was first."""
        batch = await self._replay(games)
        async with self._database.connection() as connection, connection.transaction():
            if (await connection.execute(claim, values)).rowcount:
                await _insert(connection, batch)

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


async def _insert(connection: Connection, batch: Batch) -> None:
    cursor = connection.cursor()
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
    await cursor.executemany("INSERT INTO hearts_scoring.unreadable VALUES (%s, %s, %s)", batch.unreadable)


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
