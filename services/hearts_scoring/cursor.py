"""A follower's place in the list of finished games. It says nothing of scoring's own tables."""

import base64
import struct
from typing import NamedTuple, Self
from uuid import UUID

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.rpc.refusals import RefusedError

MOST_OWED = 1000

_PLACE = struct.Struct("!q16s")
_NUMBER = struct.Struct("!q")


class Cursor(NamedTuple):
    number: int = 0
    stamp: UUID = UUID(int=0)
    """Of the list's row with that number. A row that is added again after a restore has another."""
    owed: tuple[int, ...] = ()
    """Earlier games that could not be read when their turn came."""

    @classmethod
    def parse(cls, text: str) -> Self:
        if not text:
            return cls()
        try:
            data = base64.urlsafe_b64decode(text)
            number, stamp = _PLACE.unpack_from(data)
            owed = tuple(each for (each,) in _NUMBER.iter_unpack(data[_PLACE.size :]))
        except (ValueError, struct.error):
            raise RefusedError(reasons.REASON_INVALID_CURSOR) from None
        cursor = cls(number, UUID(bytes=stamp), owed)
        if cursor.text != text or len(owed) > MOST_OWED or not all(0 < each < number for each in owed):
            raise RefusedError(reasons.REASON_INVALID_CURSOR)
        return cursor

    @property
    def text(self) -> str:
        data = _PLACE.pack(self.number, self.stamp.bytes) + b"".join(map(_NUMBER.pack, self.owed))
        return base64.urlsafe_b64encode(data).decode()

    def after(self, number: int, stamp: UUID) -> Self | None:
        """Once this game's result is given; or None if that would leave too many owed."""
        if number < self.number:
            return self._replace(owed=tuple(each for each in self.owed if each != number))
        skipped = range(self.number + 1, number)
        if len(self.owed) + len(skipped) > MOST_OWED:
            return None
        return self._replace(number=number, stamp=stamp, owed=(*self.owed, *skipped))
