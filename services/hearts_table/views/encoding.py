"""Protobuf messages put together from parts that are already encoded.

Encoded messages of one type, end to end, read as their merger. So what four watchers share is encoded once,
where the library would copy it into each of their messages, and again at each level of nesting.
"""

from datetime import datetime

from google.protobuf.timestamp_pb2 import Timestamp

from hearts_wire.times import set_time

NUMBERS_KEPT = 8192
"""For a cache by turn or update number. Nearly every game has fewer."""

_LENGTH_DELIMITED = 2
_SHORT = 1024
_TIME = Timestamp()
"""Used again and again, since making a message costs more than filling it."""


class Field:
    """One that holds a message."""

    def __init__(self, number: int) -> None:
        self._key = _varint(number << 3 | _LENGTH_DELIMITED)
        self._heads = [self._key + _varint(length) for length in range(_SHORT)]

    def holding(self, content: bytes) -> bytes:
        """A message with nothing but this field."""
        length = len(content)
        return (self._heads[length] if length < _SHORT else self._key + _varint(length)) + content


def encoded_time(at: datetime) -> bytes:
    set_time(_TIME, at)
    return _TIME.SerializeToString()


def _varint(number: int) -> bytes:
    return number.to_bytes() if number < 0x80 else (number & 0x7F | 0x80).to_bytes() + _varint(number >> 7)
