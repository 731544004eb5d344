"""A timer that is cheap to restart."""

import asyncio
import time
from collections.abc import Callable


class Alarm:
    """A stream restarts its alarms for each message, and a new asyncio timer costs as much as one."""

    __slots__ = ("_due", "_ring", "_seconds", "_timer")

    def __init__(self, seconds: float, ring: Callable[[], object]) -> None:
        self._seconds = seconds
        self._ring = ring
        self._due: float | None = None
        self._timer: asyncio.TimerHandle | None = None

    def set(self) -> None:
        """Starts or restarts it, for its full time from now."""
        self._due = time.monotonic() + self._seconds
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._seconds, self._check)

    def clear(self) -> None:
        self._due = None

    def close(self) -> None:
        """Drops the callback at once, so that what it refers to can be freed."""
        if self._timer:
            self._timer.cancel()
        self._due, self._timer, self._ring = None, None, lambda: None

    def _check(self) -> None:
        self._timer = None
        if self._due is None:
            return
        if (left := self._due - time.monotonic()) > 0.001:
            self._timer = asyncio.get_running_loop().call_later(left, self._check)
        else:
            self._due = None
            self._ring()
