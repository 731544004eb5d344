"""Scoring from nothing, in a schema of its own that then takes the live one's name."""

import asyncio
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple

import structlog
from psycopg.errors import LockNotAvailable

from hearts_locales import Message
from hearts_runtime.store.database import Connection, connect, rows
from hearts_scoring.finished import BATCH, Unreadable, last_finished, number_finished_games
from hearts_scoring.schema import LIVE, checkpoint, create_tables, is_outdated, unavailable_if_damaged
from hearts_scoring.scratch import PAUSE_SECONDS, Progress, ScratchTables, quietly, turn_at

log = structlog.get_logger()

NEXT = f"{LIVE}_next"
RETIRED = f"{LIVE}_retired"
MOST_LISTED = 100

_LONG_READER = Message("Waiting for a long reader, such as a dump")
_OTHER_REBUILD = Message("Waiting for another rebuild")


class Rebuilt(NamedTuple):
    games: int
    unreadable_count: int
    unreadable: list[Unreadable]
    """The first hundred."""


async def rebuild(database_url: str, progress: Progress = quietly) -> Rebuilt:
    async with _turn(database_url, progress), await connect(database_url) as connection:
        await _rebuild(connection, progress)
        return await _outcome(connection)


async def rebuild_if_outdated(database_url: str) -> None:
    """After an upgrade that changed the rules of scoring. The old tables serve meanwhile."""
    with unavailable_if_damaged():
        async with await connect(database_url) as connection:
            if not await is_outdated(connection):
                return
            async with _turn(database_url, quietly):
                if await is_outdated(connection):
                    await _rebuild(connection, quietly)
                    log.info("rebuilt scoring under this release's rules")


async def _rebuild(connection: Connection, progress: Progress) -> None:
    await connection.execute(f"DROP SCHEMA IF EXISTS {NEXT}, {RETIRED} CASCADE; CREATE SCHEMA {NEXT}")
    await create_tables(connection, NEXT)
    scratch = ScratchTables(connection, NEXT, progress)
    await scratch.catch_up(await number_finished_games(connection))
    for (table,) in await rows(connection, "SELECT tablename FROM pg_tables WHERE schemaname = %s", [NEXT]):
        await connection.execute(f"ANALYZE {NEXT}.{table}")
    while not await _switched(scratch):
        progress(_LONG_READER, 0, 0)
        await asyncio.sleep(PAUSE_SECONDS)
    await connection.execute(f"DROP SCHEMA {RETIRED} CASCADE")


def _turn(database_url: str, progress: Progress) -> AbstractAsyncContextManager[None]:
    return turn_at(database_url, "rebuild", lambda: progress(_OTHER_REBUILD, 0, 0))


async def _switched(scratch: ScratchTables) -> bool:
    """Stops the scorers for the last few games, so that no result is ever taken back, then the readers."""
    connection = scratch.connection
    while await scratch.catch_up(await number_finished_games(connection)) > BATCH:
        pass
    try:
        async with connection.transaction():
            await _lock_live(connection, "EXCLUSIVE", "2s")
            await scratch.catch_up(await last_finished(connection))
            await _lock_live(connection, "ACCESS EXCLUSIVE", "100ms")  # new readers queue behind this wait
            await connection.execute(
                f"CREATE SCHEMA IF NOT EXISTS {LIVE}; ALTER SCHEMA {LIVE} RENAME TO {RETIRED};"
                f"ALTER SCHEMA {NEXT} RENAME TO {LIVE}"
            )
    except LockNotAvailable:
        return False
    return True


async def _lock_live(connection: Connection, mode: str, patience: str) -> None:
    """Without a checkpoint there is neither reader nor writer to wait for."""
    if await rows(connection, "SELECT to_regclass(%s) IS NOT NULL", [f"{LIVE}.checkpoint"]) == [(True,)]:
        await connection.execute(
            f"SET LOCAL lock_timeout = '{patience}'; LOCK TABLE {LIVE}.checkpoint IN {mode} MODE"
        )


async def _outcome(connection: Connection) -> Rebuilt:
    listed = await rows(
        connection,
        f"SELECT count(*) OVER (), number, game_id::text, fault"
        f" FROM {LIVE}.unreadable ORDER BY number LIMIT %s",
        [MOST_LISTED],
    )
    games = await checkpoint(connection, LIVE)
    return Rebuilt(games, listed[0][0] if listed else 0, [Unreadable(*game) for _, *game in listed])
