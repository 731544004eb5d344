"""Scores the finished games afresh, in tables of its own, and compares each with the live one."""

from collections.abc import AsyncIterator

import psycopg

from hearts_locales import Plural, Text, Verbatim
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.finished import BATCH, last_finished
from hearts_scoring.schema import (
    LIVE,
    MISSING,
    DamagedError,
    checkpoint,
    create_tables,
    is_outdated,
    snapshot,
)
from hearts_scoring.scratch import Progress, ScratchTables
from hearts_verify.findings import Fault

FRESH = "hearts_verify"

_MISSING = Plural("{count} row missing, such as {example}", "{count} rows missing, such as {example}")
_NOT_GIVEN = Plural(
    "{count} row that the events do not give, such as {example}",
    "{count} rows that the events do not give, such as {example}",
)

# Why a game could not be read is left out: another version may put it in other words.
_COLUMNS = f"""
    SELECT relname::text, string_agg(quote_ident(attname), ', ' ORDER BY attnum)
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = '{FRESH}'::regnamespace AND relkind = 'r' AND attnum > 0 AND NOT attisdropped
        AND attname <> 'fault'
    GROUP BY relname ORDER BY relname
"""
_SURPLUS = """
    SELECT count(*), min((to_jsonb(surplus) - 'result')::text)
    FROM (SELECT {columns} FROM {one}.{table} EXCEPT ALL SELECT {columns} FROM {other}.{table}) AS surplus
"""


class ScoreCheck:
    def __init__(self, connection: Connection, progress: Progress) -> None:
        self._connection = connection
        self._fresh = ScratchTables(connection, FRESH, progress)
        self.checkpoint = 0

    async def faults(self) -> AsyncIterator[Fault]:
        await create_tables(self._connection, FRESH, "UNLOGGED TABLE")
        try:
            if await is_outdated(self._connection):
                return  # they are being rebuilt, and until then are expected to differ
            # Most of the work comes before the snapshot, which holds up vacuum and any rebuild's switch.
            while await self._catch_up() > BATCH:
                pass
            async with snapshot(self._connection):
                await self._catch_up()
                await self._connection.execute("SET LOCAL enable_seqscan = on")
                for table, columns in await rows(self._connection, _COLUMNS):
                    for difference in await self._differences(table, columns):
                        yield Fault.of_table(f"{LIVE}.{table}", difference)
        except (DamagedError, *MISSING) as error:
            yield Fault.of_table(LIVE, _first_line(error))

    async def _catch_up(self) -> int:
        live = await checkpoint(self._connection, LIVE)
        self.checkpoint = min(live, await last_finished(self._connection))
        [(erasures, voids)] = await rows(self._connection, f"SELECT erasures, voids FROM {LIVE}.checkpoint")
        return await self._fresh.catch_up(self.checkpoint, erasures, voids)

    async def _differences(self, table: str, columns: str) -> list[Text]:
        differences: list[Text] = []
        for one, other, kind in (FRESH, LIVE, _MISSING), (LIVE, FRESH, _NOT_GIVEN):
            query = _SURPLUS.format(columns=columns, table=table, one=one, other=other)
            try:
                async with self._connection.transaction():
                    [(count, example)] = await rows(self._connection, query)
            except psycopg.ProgrammingError as error:
                return [_first_line(error)]
            if count:
                differences.append(kind.filled(count=count, example=example))
        return differences


def _first_line(error: Exception) -> Text:
    return Verbatim(str(error).partition("\n")[0])
