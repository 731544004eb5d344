"""The one reader of the event store, for streams of any kind. No other code knows where events lie."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from functools import partial
from typing import NamedTuple, Self

from hearts_runtime.store.database import Connection, Query, rows

_EVENTS = """
    SELECT stream_id::text, version, at, data FROM hearts.events
    WHERE stream_id = ANY(%(ids)s::uuid[]) AND {versions}
    UNION ALL
    SELECT stream_id::text, version::integer, at, data
    FROM hearts.packed_streams, unnest(times, events) WITH ORDINALITY AS event (at, data, version)
    WHERE stream_id = ANY(%(ids)s::uuid[]) AND {versions}
    ORDER BY version
"""
_EVENTS_AFTER = _EVENTS.format(versions="version > %(after)s")
_EVENTS_AT = _EVENTS.format(versions="version = ANY(%(versions)s::integer[])")
_HEADS = "SELECT stream_id::text, version, updated_at FROM hearts.streams WHERE stream_id = ANY(%s::uuid[])"
_RECEIPT = """
    SELECT digest, stream_id::text, version FROM hearts.receipts WHERE player_id = %s AND request_id = %s
"""
_HEADLESS = """
    (SELECT stream_id::text FROM hearts.events UNION SELECT stream_id::text FROM hearts.packed_streams)
    EXCEPT SELECT stream_id::text FROM hearts.streams
"""


class StoredEvent(NamedTuple):
    version: int
    at: datetime
    data: bytes
    """In the format of its stream's kind. `codec.decode` reads a game's."""


class Receipt(NamedTuple):
    """What a request did: it brought this stream to this version."""

    digest: bytes
    stream_id: str
    version: int


class Reader:
    def __init__(self, query: Query) -> None:
        self._query = query

    @classmethod
    def on(cls, connection: Connection) -> Self:
        return cls(partial(rows, connection))

    async def events(self, stream_id: str, after: int = 0) -> list[StoredEvent]:
        """A stream's events after a version, in order."""
        return (await self.streams([stream_id], after))[stream_id]

    async def streams(self, stream_ids: Collection[str], after: int = 0) -> dict[str, list[StoredEvent]]:
        """The same for many streams at once. One that does not exist has no events."""
        streams = defaultdict(list)
        for stream_id, *event in await self._query(
            _EVENTS_AFTER, {"ids": _array(stream_ids), "after": after}
        ):
            streams[stream_id].append(StoredEvent(*event))
        return streams

    async def events_at(self, stream_id: str, versions: list[int]) -> list[StoredEvent]:
        found = await self._query(_EVENTS_AT, {"ids": _array([stream_id]), "versions": versions})
        return [StoredEvent(*event) for _, *event in found]

    async def heads(self, stream_ids: Collection[str]) -> dict[str, tuple[int, datetime]]:
        """The version and the time of each stream's last event."""
        return {row[0]: row[1:] for row in await self._query(_HEADS, [_array(stream_ids)])}

    async def receipt(self, player_id: str, request_id: str) -> Receipt | None:
        found = await self._query(_RECEIPT, [player_id, request_id])
        return Receipt(*found[0]) if found else None

    async def streams_without_a_head(self) -> list[str]:
        """There are none in a sound store. This reads all of it."""
        return [stream_id for (stream_id,) in await self._query(_HEADLESS, ())]


def _array(ids: Collection[str]) -> str:
    """Far cheaper than psycopg's conversion of a list, for the thousands of ids that `heads` is given."""
    return "{" + ",".join(ids) + "}"
