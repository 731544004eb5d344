"""Fields that every service's messages have: ids and pages."""

import base64
import re
import struct
from datetime import UTC, datetime, timedelta
from typing import Any, Generic, Protocol, TypeVar
from uuid import UUID

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.rpc.refusals import Reason, RefusedError

_CANONICAL_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)


def uuid_from(text: str, otherwise: Reason) -> str:
    """The id in its one canonical spelling."""
    if _CANONICAL_UUID.fullmatch(text):
        return text
    try:
        return str(UUID(text))
    except ValueError:
        raise RefusedError(otherwise) from None


class PageRequest(Protocol):
    @property
    def page_size(self) -> int: ...
    @property
    def page_token(self) -> str: ...


Key = TypeVar("Key", bound=tuple[Any, ...])


class Pages(Generic[Key]):
    """Keyset paging: a token holds the key of its page's last row."""

    def __init__(self, layout: str, first: Key, last: Key | None = None) -> None:
        """Takes the key's `struct` layout, and keys before and after every row's: by default, down to 0."""
        self._layout = struct.Struct(layout)
        self._first = first
        self._lowest, self._highest = sorted([first, last or (0,)])

    def asked_by(self, request: PageRequest) -> tuple[Key, int]:
        """The key to start after, and the number of rows, which the admission has put in range."""
        size = request.page_size
        if not request.page_token:
            return self._first, size
        try:
            key: Any = self._layout.unpack(base64.urlsafe_b64decode(request.page_token))
        except (ValueError, struct.error):
            raise RefusedError(reasons.REASON_INVALID_PAGE) from None
        if not self._lowest <= key <= self._highest:
            raise RefusedError(reasons.REASON_INVALID_PAGE)
        return key, size

    def token(self, last: Key) -> str:
        return base64.urlsafe_b64encode(self._layout.pack(*last)).decode()


class TimePages:
    """For rows that are in the order of a time and an id, the latest first."""

    _pages = Pages("!q16s", first=((datetime(9999, 1, 1, tzinfo=UTC) - _EPOCH) // _MICROSECOND, bytes(16)))

    def asked_by(self, request: PageRequest) -> tuple[datetime, UUID, int]:
        (microseconds, row_id), size = self._pages.asked_by(request)
        return _EPOCH + microseconds * _MICROSECOND, UUID(bytes=row_id), size

    def token(self, at: datetime, row_id: str) -> str:
        return self._pages.token(((at - _EPOCH) // _MICROSECOND, UUID(row_id).bytes))
