"""The schema, as numbered SQL files. A released file is never edited: a change is a new one."""

from importlib.resources import files

import psycopg
from psycopg.rows import TupleRow

from hearts_locales import Message
from hearts_runtime.settings import StartupError
from hearts_runtime.store.database import connect

_LOCK = int.from_bytes(b"hearts")
_LEDGER = """
    CREATE SCHEMA IF NOT EXISTS hearts;
    CREATE TABLE hearts.migrations (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())
"""


async def migrate(database_url: str, *, apply: bool = True) -> list[str]:
    """Applies the migrations that the database lacks, all or none, and names them.

    Replicas that start together take turns. Without `apply`, a missing migration is an error instead.
    """
    try:
        async with await connect(database_url) as connection, connection.transaction():
            await connection.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
            applied = await _applied(connection)
            missing = {name: script for name, script in _scripts().items() if name not in applied}
            if missing and not apply:
                raise StartupError(
                    Message("The database's schema is out of date: run `hearts admin migrate`.")
                )
            if not applied:
                await connection.execute(_LEDGER)
            for name, script in missing.items():
                await connection.execute(script)
                await connection.execute("INSERT INTO hearts.migrations VALUES (%s)", [name])
            return list(missing)
    except psycopg.Error as error:
        cause = str(error).strip().splitlines()[0].removeprefix("connection failed: ")
        raise StartupError(
            Message("Cannot use the database in HEARTS_DATABASE_URL: {cause}.").filled(cause=cause)
        ) from None


def _scripts() -> dict[str, str]:
    found = sorted((file for file in files(__name__).iterdir() if file.name.endswith(".sql")), key=str)
    return {file.name.removesuffix(".sql"): file.read_text("utf-8") for file in found}


async def _applied(connection: psycopg.AsyncConnection[TupleRow]) -> set[str]:
    ledger = await connection.execute(
        "SELECT 1 FROM pg_tables WHERE schemaname = 'hearts' AND tablename = 'migrations'"
    )
    if not await ledger.fetchone():
        return set()
    return {name async for (name,) in await connection.execute("SELECT name FROM hearts.migrations")}
