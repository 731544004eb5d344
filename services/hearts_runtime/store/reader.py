"""The one reader of the event store, for streams of any kind. No other code knows where events lie."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from functools import partial
from typing import NamedTuple, Self

from hearts_runtime.store.database import Connection, Query, rows
from hearts_runtime.store.packs import StoredEvent, events_in, request_hash, requests_in

# One statement, so that a stream which is being packed is found in one place or the other.
_EVENTS = """
    SELECT stream_id::text, version, at, data FROM hearts.events
    WHERE stream_id = ANY(%(ids)s::uuid[]) AND version > %(after)s
    UNION ALL
    SELECT stream_id::text, NULL, NULL, pack FROM hearts.packed_streams WHERE stream_id = ANY(%(ids)s::uuid[])
    ORDER BY version
"""
_EVENTS_AT = """
    SELECT version, at, data FROM hearts.events
    WHERE stream_id = %s AND version = ANY(%s::integer[]) ORDER BY version
"""
_PACKS = "SELECT stream_id::text, pack FROM hearts.packed_streams WHERE stream_id = ANY(%s::uuid[])"
_HEADS = "SELECT stream_id::text, version, updated_at FROM hearts.streams WHERE stream_id = ANY(%s::uuid[])"
_RECEIPT = """
    SELECT digest, stream_id::text, version FROM hearts.receipts WHERE player_id = %s AND request_id = %s
"""
_HEADLESS = """
    (SELECT stream_id::text FROM hearts.events UNION SELECT stream_id::text FROM hearts.packed_streams)
    EXCEPT SELECT stream_id::text FROM hearts.streams
"""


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
        streams: defaultdict[str, list[StoredEvent]] = defaultdict(list)
        found = await self._query(_EVENTS, {"ids": _array(stream_ids), "after": after})
        for stream_id, version, at, data in found:
            if version is None:
                streams[stream_id] = events_in(data)[max(after, 0) :]
            else:
                streams[stream_id].append(StoredEvent(version, at, data))
        return streams

    async def events_at(self, stream_id: str, versions: list[int]) -> list[StoredEvent]:
        """Of a stream that never ends, and so is never packed."""
        return [StoredEvent(*event) for event in await self._query(_EVENTS_AT, [stream_id, versions])]

    async def heads(self, stream_ids: Collection[str]) -> dict[str, tuple[int, datetime]]:
        """The version and the time of each stream's last event."""
        return {row[0]: row[1:] for row in await self._query(_HEADS, [_array(stream_ids)])}

    async def receipt(self, player_id: str, request_id: str) -> Receipt | None:
        found = await self._query(_RECEIPT, [player_id, request_id])
        return Receipt(*found[0]) if found else None

    async def packed_receipt(
        self, stream_id: str, player_id: str, request_id: str, digest: bytes
    ) -> Receipt | None:
        """The receipts of moves and hints go into their game's pack, where only an exact repeat finds one."""
        asked = request_hash(player_id, request_id, digest)
        for version, request in (await self.packed_requests([stream_id])).get(stream_id, {}).items():
            if request == asked:
                return Receipt(digest, stream_id, version)
        return None

    async def packed_requests(self, stream_ids: Collection[str]) -> dict[str, dict[int, int]]:
        return {each: requests_in(pack) for each, pack in await self._query(_PACKS, [_array(stream_ids)])}

    async def streams_without_a_head(self) -> list[str]:
        """There are none in a sound store. This reads all of it."""
        return [stream_id for (stream_id,) in await self._query(_HEADLESS, ())]


def _array(ids: Collection[str]) -> str:
    """Far cheaper than psycopg's conversion of a list, for the thousands of ids that `heads` is given."""
    return "{" + ",".join(ids) + "}"
