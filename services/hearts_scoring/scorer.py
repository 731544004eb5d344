"""Follows the list of finished games, and scores each exactly once."""

import asyncio
from collections.abc import Callable

import structlog

from hearts_runtime import clock
from hearts_runtime.store.database import Connection, Database, rows
from hearts_scoring.finished import (
    BATCH,
    Batch,
    games_to_score,
    next_numbers,
    number_finished_games,
    replayed,
)
from hearts_scoring.schema import LIVE, checkpoint, unavailable_if_damaged, writing
from hearts_scoring.tables.erasures import ALL, DUE, record_erasures
from hearts_scoring.tables.games import record_next, record_unrated
from hearts_scoring.tables.ratings import rate_from
from hearts_scoring.tables.voids import WAITING, record_voids

log = structlog.get_logger()

REST_SECONDS = 0.25
"""After a round that had work. A round costs more than a game, so games that end together share one."""

_UNREADABLE = f"SELECT number FROM {LIVE}.unreadable WHERE number > %s ORDER BY number LIMIT {BATCH}"
# Most rounds find nothing to do, and this finds that out in one statement.
_HAS_WORK = f"""
    SELECT EXISTS (SELECT FROM hearts.unnumbered_games)
        OR EXISTS (SELECT FROM hearts.erased_players WHERE number IS NULL)
        OR number <> (SELECT coalesce(max(number), 0) FROM hearts.finished_games)
        OR erasures < (SELECT coalesce(max(number), 0) FROM hearts.erased_players)
        OR EXISTS (SELECT FROM hearts.voids AS void WHERE void.number > checkpoint.voids)
        OR %s < (SELECT coalesce(max(number), 0) FROM {LIVE}.unreadable)
    FROM {LIVE}.checkpoint
"""
_NEXT_ENDED_AT = f"""
    SELECT updated_at FROM hearts.streams WHERE stream_id = coalesce(
        (SELECT game_id FROM hearts.finished_games WHERE number = (SELECT number + 1 FROM {LIVE}.checkpoint)),
        (SELECT game_id FROM hearts.unnumbered_games ORDER BY added_at LIMIT 1)
    )
"""


class Scorer:
    def __init__(self, database: Database, announce: Callable[[], None]) -> None:
        """`announce` is called whenever there may be new results, whichever replica stored them."""
        self._database = database
        self._announce = announce
        self._tried_again = 0

    async def catch_up(self) -> None:
        with unavailable_if_damaged():
            async with self._database.connection() as connection:
                has_work = await rows(connection, _HAS_WORK, [self._tried_again]) != [(False,)]
                if has_work:
                    await self._try_again(connection)
                    while await self._score_next(connection):
                        self._announce()
        self._announce()
        if has_work:
            await asyncio.sleep(REST_SECONDS)

    async def games_behind(self) -> float:
        async with self._database.connection() as connection:
            return await games_to_score(connection, await checkpoint(connection, LIVE))

    async def seconds_behind(self) -> float:
        waiting = await self._database.rows(_NEXT_ENDED_AT)
        return (clock.now() - waiting[0][0]).total_seconds() if waiting else 0

    async def _score_next(self, connection: Connection) -> bool:
        """Scores a batch, and says whether more games are waiting.

        It replays without a lock, and drops its work if another replica has moved the checkpoint since.
        """
        done = start = await checkpoint(connection, LIVE)
        last = await number_finished_games(connection)
        numbers = next_numbers(start, last)
        if numbers:
            batch = await _replayed(connection, list(numbers))
            async with writing(connection, LIVE) as current:
                if current == start:
                    await record_next(connection, batch, done := numbers[-1])
                    await record_voids(connection)  # so that a result is never first seen unvoided
                    for game in batch.scored:
                        log.debug(
                            "scored", game_id=game.result.game_id, request_id=batch.request_ids[game.number]
                        )
        for waiting, record in (DUE, record_erasures), (WAITING, record_voids):
            if await rows(connection, waiting.format(schema=f"{LIVE}."), [ALL]):
                async with writing(connection, LIVE):
                    await record(connection)
        return done < last

    async def _try_again(self, connection: Connection) -> None:
        """Each process tries each unreadable game once more, since it may be of a later version."""
        tried, rated = self._tried_again, set[int]()
        if not await rows(connection, _UNREADABLE, [tried]):
            return
        async with writing(connection, LIVE):
            while numbers := [number for (number,) in await rows(connection, _UNREADABLE, [tried])]:
                games = (await _replayed(connection, numbers)).scored
                await connection.execute(
                    "DELETE FROM unreadable WHERE number = ANY(%s::bigint[])",
                    [[game.number for game in games]],
                )
                await record_unrated(connection, games)
                tried = numbers[-1]
                rated |= {game.number for game in games if game.rated_seats}
            # Those games may name erased players, or have been voided.
            await connection.execute("UPDATE checkpoint SET erasures = 0, voids = 0")
            await record_erasures(connection)
            await rate_from(connection, rated)
            await record_voids(connection)
        self._tried_again = tried


async def _replayed(connection: Connection, numbers: list[int]) -> Batch:
    batch = await replayed(connection, numbers)
    for game in batch.unreadable:
        log.error("cannot score a game", game_id=game.game_id, error=game.fault)
    return batch
