"""The one `Session` stream that carries every game's moves and updates."""

import asyncio
import itertools
import time
from collections.abc import AsyncGenerator
from contextlib import suppress

import grpc

from hearts.v1.table_service_pb2 import (
    SessionCommand,
    SessionRequest,
    SessionResponse,
    SessionResult,
    Unwatch,
    WatchRequest,
    WatchResponse,
)
from hearts_client._errors import HeartsError, from_refusal, from_status, unavailable
from hearts_client._transport.connection import Connection

LARGEST_BATCH = 100


class Session:
    """Opens a stream when one is needed, and another when that one has broken."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._stream: _Stream | None = None

    async def command(self, command: SessionCommand) -> SessionResult:
        return await self.connection.with_retries(lambda: self._send_once(command))

    async def sync_clock(self) -> None:
        """Takes the server's time from a stream's first response. Tries once."""
        if not self.connection.clock.is_set:
            await (await self._open()).first_response()

    async def _send_once(self, command: SessionCommand) -> SessionResult:
        stream = await self._open()
        tag = stream.send(command)
        try:
            return await stream.first_result(tag)
        finally:
            stream.forget(tag)

    async def watch(self, request: WatchRequest) -> AsyncGenerator[WatchResponse]:
        """Until the first break. Resuming is the caller's job."""
        stream = await self._open()
        tag = stream.send(SessionCommand(watch=request))
        try:
            yield (await stream.first_result(tag)).watch
            while True:
                yield (await stream.next_result(tag)).watch
        finally:
            stream.unwatch(tag)

    async def _open(self) -> "_Stream":
        if self._stream is None or self._stream.broken:
            await self.connection.require_issuer()  # meanwhile another caller may open one
        if self._stream is None or self._stream.broken:
            self._stream = _Stream(self.connection)
        return self._stream


class _Stream:
    def __init__(self, connection: Connection) -> None:
        self.broken = False
        self._connection = connection
        self._channel, self._token = connection.channel, connection.token
        self._call = self._channel.table.Session(metadata=connection.metadata)
        self._tags = itertools.count(1)
        self._inboxes: dict[int, asyncio.Queue[SessionResult | HeartsError]] = {}
        self._outbox: asyncio.Queue[SessionCommand] = asyncio.Queue()
        self._last_response_at = 0.0
        self._has_answered = asyncio.Event()
        self._failure: HeartsError | None = None
        self._reader = connection.spawn(self._read())

    def send(self, command: SessionCommand) -> int:
        command.tag = next(self._tags)
        command.token = "" if self._connection.token == self._token else self._connection.token
        self._inboxes[command.tag] = asyncio.Queue()
        self._outbox.put_nowait(command)
        return command.tag

    def forget(self, tag: int) -> None:
        del self._inboxes[tag]

    def unwatch(self, tag: int) -> None:
        self.forget(tag)
        self._outbox.put_nowait(SessionCommand(tag=tag, token=self._connection.token, unwatch=Unwatch()))

    async def first_response(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._connection.settings.timeout):
                await self._has_answered.wait()
        if not self._last_response_at:
            raise self._failure or unavailable(self._connection.lost_message)

    async def first_result(self, tag: int) -> SessionResult:
        asked_at = time.monotonic()
        try:
            async with asyncio.timeout(self._connection.settings.timeout):
                return await self.next_result(tag)
        except TimeoutError:
            # A server that is only slow with this command keeps its stream, and the other games on it.
            if self._last_response_at < asked_at:
                self._connection.reconnect(self._channel)
                self._break()
                self._reader.cancel()
            raise unavailable(self._connection.lost_message) from None

    async def next_result(self, tag: int) -> SessionResult:
        result = await self._inboxes[tag].get()
        if isinstance(result, HeartsError):
            raise result
        if result.HasField("refusal"):
            raise from_refusal(result.refusal)
        return result

    async def _read(self) -> None:
        writer = None
        try:
            while response := await self._next_response():
                # Writing waits for the first response: a write to a refused stream hides the reason for it.
                writer = writer or self._connection.spawn(self._write())
                self._last_response_at = time.monotonic()
                self._connection.clock.set(response.server_time)
                self._has_answered.set()
                for result in response.results:
                    if inbox := self._inboxes.get(result.tag):
                        inbox.put_nowait(result)
        except TimeoutError:
            self._connection.reconnect(self._channel)
        except grpc.aio.AioRpcError as error:
            self._break(from_status(error, self._connection.lost_message))
        finally:
            self._break()
            self._call.cancel()
            if writer:
                writer.cancel()

    async def _next_response(self) -> SessionResponse | None:
        async with asyncio.timeout(self._connection.settings.silence):
            response = await self._call.read()
        return response if isinstance(response, SessionResponse) else None

    async def _write(self) -> None:
        """Whatever was queued during one write goes out as the next, since gRPC's cost is by the message."""
        with suppress(grpc.aio.AioRpcError, asyncio.InvalidStateError):  # the reader says why
            while True:
                batch = [await self._outbox.get()]
                while len(batch) < LARGEST_BATCH and not self._outbox.empty():
                    batch.append(self._outbox.get_nowait())
                await self._call.write(SessionRequest(commands=batch))

    def _break(self, error: HeartsError | None = None) -> None:
        if not self.broken:
            self.broken, self._failure = True, error
            self._has_answered.set()
            for inbox in self._inboxes.values():
                inbox.put_nowait(error or unavailable(self._connection.lost_message))
