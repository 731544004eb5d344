"""One `Session` stream, for any number of seats."""

import asyncio
from collections.abc import Callable

import grpc

from hearts.v1.table_service_pb2 import SessionCommand, SessionRequest, SessionResponse, SessionResult
from hearts.v1.table_service_pb2_grpc import TableServiceStub
from hearts_bench.errors import BenchError
from hearts_bench.server import bearer_metadata
from hearts_locales import Message

LARGEST_BATCH = 500

_ENDED = Message("The server ended a session.")


class Session:
    def __init__(self, channel: grpc.aio.Channel, token: str) -> None:
        self._channel, self._token = channel, token
        self._listeners: list[Callable[[SessionResult], None]] = []
        self._waiting: list[SessionCommand] = []
        self._wake = asyncio.Event()

    def listen(self, listener: Callable[[SessionResult], None]) -> int:
        """Returns the tag for this seat's watch. The seat's moves are sent with the negative of that tag."""
        self._listeners.append(listener)
        return len(self._listeners)

    def send(self, command: SessionCommand, token: str) -> None:
        if token != self._token:
            command.token = token
        self._waiting.append(command)
        self._wake.set()

    async def run(self) -> None:
        """Until it is cancelled. A run has no retries, since they would hide a fault."""
        call = TableServiceStub(self._channel).Session(metadata=bearer_metadata(self._token))
        await call.read()  # the greeting, or the reason for a refusal
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._write(call))
            while isinstance(response := await call.read(), SessionResponse):
                for result in response.results:
                    self._listeners[abs(result.tag) - 1](result)
            raise BenchError(_ENDED, "UNAVAILABLE")

    async def _write(self, call: "grpc.aio.StreamStreamCall[SessionRequest, SessionResponse]") -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            while batch := self._waiting[:LARGEST_BATCH]:
                del self._waiting[:LARGEST_BATCH]
                await call.write(SessionRequest(commands=batch))
