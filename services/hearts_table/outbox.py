"""What waits to be sent on one stream. All that gathers during a write goes out as the next message."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import contextmanager

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.table_service_pb2 import SessionResult
from hearts_runtime.refusals import RefusedError
from hearts_runtime.tasks import wait_for_event

MAX_WAITING_BYTES = 16 << 20
MESSAGE_BYTES = 128 << 10
"""A message is closed once it is this large, since gRPC keeps the last of a stream that is never read."""


class Outbox:
    def __init__(self, heartbeat_seconds: float) -> None:
        self._heartbeat_seconds = heartbeat_seconds
        self._waiting: deque[tuple[SessionResult, int]] = deque()
        self._bytes = 0
        self._wake = asyncio.Event()
        self._closed = False
        self._error: Exception | None = None

    def put(self, result: SessionResult) -> None:
        if self._closed:
            return
        size = result.ByteSize()
        self._waiting.append((result, size))
        self._bytes += size
        self._wake.set()
        if self._bytes > MAX_WAITING_BYTES:
            self._waiting.clear()
            self.close(RefusedError(reasons.REASON_WATCHER_TOO_SLOW))

    def close(self, error: Exception | None = None) -> None:
        """The stream ends, with the error if there is one, after what is already waiting."""
        if not self._closed:
            self._closed, self._error = True, error
            self._wake.set()

    async def filled_by(self, work: Awaitable[None]) -> None:
        """Ends the stream as the work ends."""
        try:
            await work
        except Exception as error:
            self.close(error)
        self.close()

    async def batches(self, *, start_with_heartbeat: bool) -> AsyncIterator[list[SessionResult]]:
        """An empty batch is a heartbeat. Unless the first is one, none comes before the first result."""
        if start_with_heartbeat:
            yield []
        else:
            await self._wake.wait()
        while True:
            if not self._waiting and not self._closed:
                self._wake.clear()
                await wait_for_event(self._wake, self._heartbeat_seconds)
            if self._closed and not self._waiting:
                break
            yield self._take()
        if self._error:
            raise self._error

    def _take(self) -> list[SessionResult]:
        batch, floor = [], self._bytes - MESSAGE_BYTES
        while self._waiting and self._bytes > floor:
            result, size = self._waiting.popleft()
            self._bytes -= size
            batch.append(result)
        return batch


class Outboxes:
    """The replica's open streams, so that it can send them all elsewhere when it stops."""

    def __init__(self, heartbeat_seconds: float) -> None:
        self._heartbeat_seconds = heartbeat_seconds
        self._open: set[Outbox] = set()
        self._stopping = False

    @contextmanager
    def open(self) -> Iterator[Outbox]:
        if self._stopping:
            raise RefusedError(reasons.REASON_SHUTTING_DOWN)
        outbox = Outbox(self._heartbeat_seconds)
        self._open.add(outbox)
        try:
            yield outbox
        finally:
            outbox.close()
            self._open.remove(outbox)

    def close_all(self) -> None:
        self._stopping = True
        for outbox in self._open:
            outbox.close(RefusedError(reasons.REASON_SHUTTING_DOWN))
