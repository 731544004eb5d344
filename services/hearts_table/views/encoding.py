"""Protobuf messages put together from parts that are already encoded.

Encoded messages of one type, end to end, read as their merger. So what four watchers share is encoded once,
where the library would copy it into each of their messages, and again at each level of nesting.
"""

from datetime import datetime
from functools import lru_cache

from google.protobuf.timestamp_pb2 import Timestamp

NUMBERS_KEPT = 8192
"""For a cache by turn or update number. Nearly every game has fewer."""

_LENGTH_DELIMITED = 2
_LENGTHS_KEPT = 1024
_TIME = Timestamp()
"""Used again and again, since making a message costs more than filling it."""


class Field:
    """One that holds a message."""

    __slots__ = ("head",)

    def __init__(self, number: int) -> None:
        key = _varint(number << 3 | _LENGTH_DELIMITED)
        self.head = lru_cache(_LENGTHS_KEPT)(lambda length: key + _varint(length))
        """What goes before content of a given length. Each move needs it often enough to spare `holding`."""

    def holding(self, content: bytes) -> bytes:
        """A message with nothing but this field."""
        return self.head(len(content)) + content


def encoded_time(at: datetime) -> bytes:
    _TIME.seconds, _TIME.nanos = int(at.timestamp()), at.microsecond * 1000
    return _TIME.SerializeToString()


def _varint(number: int) -> bytes:
    return number.to_bytes() if number < 0x80 else (number & 0x7F | 0x80).to_bytes() + _varint(number >> 7)
