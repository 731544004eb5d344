"""A stream that has ended, as one compressed value."""

import hashlib
import lzma
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from itertools import accumulate, pairwise
from typing import NamedTuple

from google.protobuf.message import DecodeError

from hearts.internal.v1.pack_pb2 import Pack

_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)
_XZ = [{"id": lzma.FILTER_LZMA2, "dict_size": 1 << 16, "lc": 0, "pb": 0}]


class StoredEvent(NamedTuple):
    version: int
    at: datetime
    data: bytes
    """In the format of its stream's kind. `codec.decode` reads a game's."""


def request_hash(player_id: str, request_id: str, digest: bytes) -> int:
    """Enough to know a repeat among one game's requests. Stored packs rely on this."""
    return int.from_bytes(hashlib.sha256(f"{player_id} {request_id} ".encode() + digest).digest()[:4])


def packed(events: Sequence[StoredEvent], requests: Mapping[int, int]) -> bytes:
    """`requests` are hashes, by version."""
    times = pairwise([_EPOCH, *(event.at for event in events)])
    pack = Pack(
        events=[event.data for event in events],
        pauses=[(later - earlier) // _MICROSECOND for earlier, later in times],
        receipt_steps=[later - earlier for earlier, later in pairwise([0, *requests])],
        receipt_hashes=requests.values(),
    )
    return lzma.compress(pack.SerializeToString(), filters=_XZ)


def events_in(data: bytes) -> list[StoredEvent]:
    pack = _opened(data)
    return [
        StoredEvent(version, _EPOCH + _MICROSECOND * micros, event)
        for version, (micros, event) in enumerate(zip(accumulate(pack.pauses), pack.events, strict=True), 1)
    ]


def requests_in(data: bytes) -> dict[int, int]:
    """Hashes, by version."""
    pack = _opened(data)
    return dict(zip(accumulate(pack.receipt_steps), pack.receipt_hashes, strict=True))


def _opened(data: bytes) -> Pack:
    """A damaged pack reads as one event that cannot be decoded, so it holds up no other game."""
    try:
        return Pack.FromString(lzma.decompress(data))
    except (lzma.LZMAError, DecodeError):
        return Pack(events=[b""], pauses=[0])
