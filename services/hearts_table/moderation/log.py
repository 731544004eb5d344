"""Adding to the log of acts. An act's event commits together with what it changes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime

from psycopg.rows import TupleRow

from hearts.internal.v1.acts_pb2 import StoredAct
from hearts_runtime.store.acts import LOG_ID
from hearts_runtime.store.database import Connection, Database, Values, rows
from hearts_runtime.store.reader import Reader
from hearts_table.store.transactions import append_or_refuse, receipt_of
from hearts_table.store.writer import Append, RequestKey

_LOCK = int.from_bytes(b"acts")
_INDEX = """
    INSERT INTO hearts.acts VALUES (
        %(number)s, %(at)s, %(kind)s, %(actor)s, %(player_id)s, %(game_id)s, %(other_player_id)s,
        coalesce((SELECT display_name FROM hearts.players WHERE player_id = %(player_id)s), ''), %(note)s
    )
"""


@dataclass
class OpenLog:
    connection: Connection
    version: int
    at: datetime
    is_repeat: bool
    """Whether the request has been carried out before."""
    added: list[StoredAct] = field(default_factory=list)

    async def add(self, act: StoredAct, note: str = "") -> None:
        """To be called before the change is made, since it notes the player's name."""
        self.added.append(act)
        ids = {name: getattr(act, name) or None for name in ("player_id", "game_id", "other_player_id")}
        number = self.version + len(self.added)
        await self.connection.execute(
            _INDEX,
            ids | {"number": number, "at": self.at, "kind": act.kind, "actor": act.actor, "note": note},
        )

    async def lock_player(self, player_id: str) -> bool:
        """Nobody can give them a seat until the act is over. False if there is no such player."""
        return bool(
            await self.rows("SELECT FROM hearts.players WHERE player_id = %s FOR UPDATE", [player_id])
        )

    async def rows(self, query: str, values: Values) -> list[TupleRow]:
        return await rows(self.connection, query, values)


@asynccontextmanager
async def open_log(database: Database, key: RequestKey | None = None) -> AsyncIterator[OpenLog]:
    """A transaction. Acts take turns, on all replicas, so each can check and then change."""
    async with database.connection() as connection, connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        [(now,)] = await rows(connection, "SELECT clock_timestamp()")
        reader = Reader.on(connection)
        version, last_at = (await reader.heads([LOG_ID])).get(LOG_ID, (0, now))
        receipt = await receipt_of(reader, key) if key else None

        log = OpenLog(connection, version, now, is_repeat=receipt is not None)
        yield log

        # A request that changes nothing still gets a receipt, since later it might change much.
        if log.added or (key and version and not receipt):
            events = [act.SerializeToString() for act in log.added]
            append = Append(LOG_ID, "acts", version, last_at, events, now if events else last_at, key=key)
            await append_or_refuse(connection, append)
