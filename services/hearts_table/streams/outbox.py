"""What waits to be sent on one stream. All that gathers during a write goes out as the next message."""

import asyncio
import time
from bisect import bisect_left
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import lru_cache
from itertools import accumulate
from random import uniform

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime import clock
from hearts_runtime.process.alarm import Alarm
from hearts_runtime.process.tasks import in_background
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.streams import MAX_WAITING_BYTES
from hearts_table.views.encoding import Field, encoded_time

MESSAGE_BYTES = 128 << 10
"""A message is closed once it is this large, since gRPC keeps the last of a stream that is never read."""
QUICK_HEARTBEAT_SECONDS = 2


class Outbox:
    """Its parts are encoded messages of the stream's own type, so that they only need joining."""

    __slots__ = (
        "_bytes",
        "_closed",
        "_error",
        "_heartbeat",
        "_heartbeat_seconds",
        "_waiting",
        "_wake",
        "is_moving",
        "on_stop",
    )

    def __init__(self, heartbeat_seconds: float, wake: Callable[[], object]) -> None:
        """`wake` is called when there is something to `take`."""
        self.on_stop: Callable[[], None] | None = None
        """Set by a stream that must give its answers before it is sent elsewhere."""
        self.is_moving = False
        """Whether we have begun to send it elsewhere, so that its end is not its client's doing."""
        self._waiting: list[bytes] = []
        self._bytes = 0
        self._wake = wake
        self._heartbeat_seconds = heartbeat_seconds
        self._heartbeat = Alarm(heartbeat_seconds, wake)
        self._closed = False
        self._error: Exception | None = None

    @property
    def has_news(self) -> bool:
        """Whether there is more to take than a heartbeat."""
        return self._closed or bool(self._waiting)

    def put(self, part: bytes) -> None:
        if self._closed:
            return
        self._waiting.append(part)
        self._bytes += len(part)
        if len(self._waiting) == 1:
            self._wake()
        if self._bytes > MAX_WAITING_BYTES:
            self._waiting.clear()
            self.close(RefusedError(reasons.REASON_WATCHER_TOO_SLOW))

    def take(self) -> bytes | None:
        """The next message: empty for a heartbeat, and None at the end. Heartbeats follow the first."""
        waiting = self._waiting
        if not self._closed:
            self._heartbeat.set()
        elif waiting:
            self._wake()
        elif self._error:
            raise self._error
        else:
            return None
        count = len(waiting)
        if self._bytes > MESSAGE_BYTES:
            count = bisect_left(list(accumulate(map(len, waiting))), MESSAGE_BYTES) + 1
            if count < len(waiting):
                self._wake()
        message = b"".join(waiting[:count])
        del waiting[:count]
        self._bytes -= len(message)
        return message

    def start_heartbeat(self) -> None:
        """For a stream that someone else has greeted."""
        self._heartbeat.set()

    def quicken_heartbeat(self) -> None:
        """From the next message on, so that a client which shows a clock soon notices an outage."""
        self._heartbeat.close()
        self._heartbeat = Alarm(min(self._heartbeat_seconds, QUICK_HEARTBEAT_SECONDS), self._wake)

    def close(self, error: Exception | None = None) -> None:
        """The stream ends, with the error if there is one, after what is already waiting."""
        self.on_stop = None
        if isinstance(error, RefusedError):  # its frames may hold a large request, in a cycle with this
            error.__traceback__ = error.__context__ = None
        if not self._closed:
            self._closed, self._error = True, error
            self._heartbeat.close()
            self._wake()

    def move(self) -> None:
        self.is_moving = True
        (self.on_stop or self.send_elsewhere)()

    def send_elsewhere(self) -> None:
        self.close(RefusedError(reasons.REASON_SHUTTING_DOWN))

    async def filled_by(self, work: Callable[["Outbox"], Awaitable[None]]) -> None:
        """Ends the stream as the work ends."""
        try:
            await work(self)
        except Exception as error:
            self.close(error)
        self.close()


class Outboxes:
    """The replica's open streams, so that it can send them elsewhere."""

    def __init__(self, heartbeat_seconds: float) -> None:
        self._heartbeat_seconds = heartbeat_seconds
        self._open: set[Outbox] = set()
        self._stopping = False

    async def stream(
        self, fill: Callable[[Outbox], Awaitable[None]], server_time: Field
    ) -> AsyncIterator[bytes]:
        """The messages that `fill` puts out, and heartbeats, each with the time in the given field."""
        new_future = asyncio.get_running_loop().create_future
        ready: asyncio.Future[None] = new_future()

        def wake() -> None:
            if not ready.done():
                ready.set_result(None)

        outbox = self.open(wake)
        try:
            async with in_background(outbox.filled_by(fill)):
                while True:
                    await ready
                    ready = new_future()
                    if (message := outbox.take()) is None:
                        return
                    yield message + _time_in(server_time, time.monotonic_ns() // 1_000_000)
        finally:
            self.discard(outbox)

    def open(self, wake: Callable[[], object]) -> Outbox:
        if self._stopping:
            raise RefusedError(reasons.REASON_SHUTTING_DOWN)
        self._open.add(outbox := Outbox(self._heartbeat_seconds, wake))
        return outbox

    def discard(self, outbox: Outbox) -> None:
        outbox.close()
        self._open.remove(outbox)

    def close_all(self) -> None:
        self._stopping = True
        for outbox in self._open:
            outbox.move()

    async def spread_after(self, arrival: asyncio.Event, connection_seconds: float) -> None:
        """Gives each new replica its share of the streams, a few at a time."""
        while await arrival.wait():
            arrival.clear()
            if self._open:
                # By then every connection has been retired, so no stream reopens on the one that it had.
                await asyncio.sleep(1.1 * connection_seconds)
                for outbox in self._open:
                    asyncio.get_running_loop().call_later(uniform(0, connection_seconds / 2), outbox.move)


@lru_cache(8)
def _time_in(field: Field, _millisecond: int) -> bytes:
    """The messages that follow one commit share it."""
    return field.holding(encoded_time(clock.now()))
