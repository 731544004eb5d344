"""Where scoring's tables are, and the transactions in which they are read and written.

Queries name these tables without a schema, so the same code fills the live ones, a rebuild's and a check's.
"""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.resources import files

import structlog
from psycopg import errors

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime import migrations
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Connection, Database, rows

log = structlog.get_logger()

LIVE = "hearts_scoring"

MISSING = (errors.InvalidSchemaName, errors.UndefinedTable, errors.UndefinedColumn)

# Every query here has an index made for it. Left to choose, the planner would scan or sort a table that was
# small when it last looked.
_BY_INDEX = "SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL jit = off"


class DamagedError(Exception):
    """Scoring's tables are not as scoring left them."""


async def create_tables(connection: Connection, schema: str, kind: str = "TABLE") -> None:
    """Empty ones, in a schema that exists."""
    for file in sorted(files(migrations).iterdir(), key=str):
        if file.name.endswith("_scoring.sql"):
            script = file.read_text("utf-8").replace(f"CREATE SCHEMA {LIVE};", "")
            script = script.replace(f"{LIVE}.", f"{schema}.").replace("CREATE TABLE", f"CREATE {kind}")
            await connection.execute(script)


@asynccontextmanager
async def writing(connection: Connection, schema: str) -> AsyncIterator[int]:
    """The only writer's transaction. Gives the checkpoint."""
    async with connection.transaction():
        await connection.execute(f"SET LOCAL search_path = {schema}; {_BY_INDEX}")
        yield await checkpoint(connection, schema, lock="FOR UPDATE")


@asynccontextmanager
async def snapshot(connection: Connection) -> AsyncIterator[None]:
    """The live tables at one moment. The lock comes before the snapshot, so no rebuild switches between."""
    async with connection.transaction():
        await connection.execute(
            f"SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SET LOCAL search_path = {LIVE}; {_BY_INDEX};"
            f"LOCK TABLE {LIVE}.checkpoint IN ACCESS SHARE MODE"
        )
        yield


@asynccontextmanager
async def reading(database: Database) -> AsyncIterator[Connection]:
    with unavailable_if_damaged():
        async with database.connection() as connection, snapshot(connection):
            yield connection


@contextmanager
def unavailable_if_damaged() -> Iterator[None]:
    try:
        yield
    except (DamagedError, errors.UniqueViolation, *MISSING) as error:
        log.error("scoring needs `hearts admin rebuild`", error=str(error).partition("\n")[0])
        raise RefusedError(reasons.REASON_UNAVAILABLE) from None


async def checkpoint(connection: Connection, schema: str, lock: str = "") -> int:
    match await rows(connection, f"SELECT number FROM {schema}.checkpoint {lock}"):
        case [(int(number),)]:
            return number
    raise DamagedError(f"{schema}.checkpoint does not hold one number")


async def is_outdated(connection: Connection) -> bool:
    """Whether the live tables were filled under an earlier release's rules."""
    return bool(await rows(connection, f"SELECT FROM {LIVE}.checkpoint WHERE outdated"))
