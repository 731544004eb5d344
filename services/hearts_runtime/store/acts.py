"""Reading the log of acts, which is one stream of the store."""

from datetime import datetime
from typing import NamedTuple

from hearts.internal.v1.acts_pb2 import StoredAct
from hearts_runtime.store.database import Query, Values
from hearts_runtime.store.reader import Reader

LOG_ID = "00000000-0000-0000-0000-00000000ac75"


class Logged(NamedTuple):
    number: int
    at: datetime
    act: StoredAct
    name_before: str
    note: str


async def read_acts(query: Query, clauses: str, values: Values) -> list[Logged]:
    """`clauses` is the SQL that follows the WHERE of a query on hearts.acts."""
    found = await query(f"SELECT number, name_before, note FROM hearts.acts WHERE {clauses}", values)
    if not found:
        return []
    events = {each.version: each for each in await Reader(query).events_at(LOG_ID, [row[0] for row in found])}
    return [
        Logged(number, events[number].at, StoredAct.FromString(events[number].data), name_before, note)
        for number, name_before, note in found
    ]
