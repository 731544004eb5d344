"""The streams that carry the sockets' frames: one to each table replica that has any of them."""

import asyncio
from collections import deque
from contextlib import suppress
from itertools import count
from typing import NamedTuple, Protocol, TypeAlias

import grpc
import structlog

from hearts.internal.v1.gateway_service_pb2 import FromSocket, Opening, RelayRequest, RelayResponse
from hearts.internal.v1.gateway_service_pb2_grpc import GatewayServiceStub
from hearts.v1 import errors_pb2 as reasons
from hearts_locales import Message
from hearts_runtime.auth.gateway import PROOF
from hearts_runtime.process.ports import CLOSING_SECONDS
from hearts_runtime.process.tasks import Tasks, in_background, logging_failure
from hearts_runtime.rpc.channels import Replicas
from hearts_runtime.rpc.refusals import RefusedError, over_limit
from hearts_runtime.rpc.streams import MAX_FRAMES, MAX_WAITING_BYTES

log = structlog.get_logger()

Call: TypeAlias = "grpc.aio.StreamStreamCall[RelayRequest, RelayResponse]"

SPACING_SECONDS = 0.005
"""After each message, the next waits this long to gather frames. A lone frame does not wait."""
_FRAMING_BYTES = 6
"""The most that a frame's place in a message adds to its size."""
_TOO_LARGE = Message("A message may have at most {limit} bytes.")


class Client(Protocol):
    def respond(self, response: bytes) -> None: ...
    def admit(self) -> None: ...
    def note_read(self, count: int) -> None: ...
    def end(self, refusal: reasons.Refusal) -> None: ...
    def refuse(self, why: RefusedError) -> None: ...


def too_large(limit: int) -> RefusedError:
    return over_limit("max_message_bytes", reasons.REASON_BATCH_TOO_LARGE, _TOO_LARGE.filled(limit=limit))


class Relay:
    """It lasts until its last socket has gone. If it breaks, its sockets are told to connect again."""

    def __init__(self) -> None:
        self.takes_more = True
        self.waiting_bytes = 0
        self._clients: dict[int, Client] = {}
        self._waiting: deque[FromSocket] = deque()
        self._has_news = asyncio.Event()

    def add(self, client: Client, first: FromSocket) -> None:
        self._clients[first.socket] = client
        self.put(first)

    def put(self, frame: FromSocket) -> None:
        self._waiting.append(frame)
        self.waiting_bytes += frame.ByteSize()
        self._has_news.set()

    def remove(self, number: int) -> None:
        if self._clients.pop(number, None):
            self.put(FromSocket(socket=number, closed=True))
        self.takes_more = self.takes_more and bool(self._clients)

    async def run(self, channel: grpc.aio.Channel, proof: str) -> None:
        call = GatewayServiceStub(channel).Relay(metadata=((PROOF, proof),) if proof else ())
        try:
            if isinstance(greeting := await call.read(), RelayResponse):
                async with in_background(self._write(call, greeting.max_message_bytes)):
                    while isinstance(response := await call.read(), RelayResponse):
                        self._deliver(response)
        except grpc.aio.AioRpcError as error:
            say = log.debug if error.code() is grpc.StatusCode.UNAVAILABLE else log.warning
            say("a relay to the table service failed", code=error.code().name, sockets=len(self._clients))
        finally:
            call.cancel()
            self.takes_more = False
            for client in list(self._clients.values()):
                client.refuse(RefusedError(reasons.REASON_UNAVAILABLE))

    async def _write(self, call: Call, max_bytes: int) -> None:
        with suppress(grpc.aio.AioRpcError, asyncio.InvalidStateError):  # the reader learns why
            while self._clients or self._waiting:
                await self._has_news.wait()
                await call.write(self._take(max_bytes))
                await asyncio.sleep(0 if len(self._waiting) >= MAX_FRAMES else SPACING_SECONDS)
            await call.done_writing()

    def _take(self, max_bytes: int) -> RelayRequest:
        """A message that was too large for the replica would end the relay, and so every socket."""
        frames: list[FromSocket] = []
        room = max_bytes
        while self._waiting and len(frames) < MAX_FRAMES:
            size = self._waiting[0].ByteSize() + _FRAMING_BYTES
            if size <= room:
                frames.append(self._waiting.popleft())
                room -= size
                self.waiting_bytes -= size - _FRAMING_BYTES
            elif size <= max_bytes:
                break
            else:
                self._refuse_as_too_large(self._waiting.popleft().socket, max_bytes)
        if not self._waiting:
            self._has_news.clear()
        return RelayRequest(frames=frames)

    def _refuse_as_too_large(self, number: int, max_bytes: int) -> None:
        self._waiting = deque(frame for frame in self._waiting if frame.socket != number or frame.closed)
        self.waiting_bytes = sum(frame.ByteSize() for frame in self._waiting)
        if client := self._clients.get(number):
            client.refuse(too_large(max_bytes))

    def _deliver(self, response: RelayResponse) -> None:
        time, clients = response.time, self._clients
        for frame in response.frames:
            if (client := clients.get(frame.socket)) is None:
                continue
            match frame.WhichOneof("news"):
                case "response":
                    client.respond(frame.response + time)
                case "admitted":
                    client.admit()
                case "read_bytes":
                    client.note_read(frame.read_bytes)
                case "ended":
                    self.takes_more &= frame.ended.reason != reasons.REASON_SHUTTING_DOWN
                    client.end(frame.ended)


class Line(NamedTuple):
    """One socket's place in a relay."""

    relay: Relay
    number: int

    def send(self, request: bytes) -> None:
        self.relay.put(FromSocket(socket=self.number, request=request))

    def close(self) -> None:
        self.relay.remove(self.number)


class Relays:
    def __init__(self, tables: Replicas, proof: str) -> None:
        self._proof = proof
        self._tables = tables
        self._relays: dict[grpc.aio.Channel, Relay] = {}
        self._running = Tasks()
        self._numbers = count(1)

    def open(self, client: Client, game_id: str, opening: Opening, request: bytes) -> Line:
        """Any replica would do, but a game whose sockets all go to one costs the others nothing."""
        channel = self._tables.channel(game_id)
        self._relays = {each: relay for each, relay in self._relays.items() if relay.takes_more}
        if channel not in self._relays:
            self._relays[channel] = Relay()
            self._running.start(logging_failure(self._relays[channel].run(channel, self._proof)))
        if self._relays[channel].waiting_bytes > MAX_WAITING_BYTES:
            raise RefusedError(reasons.REASON_OVERLOADED)
        line = Line(self._relays[channel], next(self._numbers))
        line.relay.add(client, FromSocket(socket=line.number, opening=opening, request=request))
        return line

    async def finish(self) -> None:
        """Once their sockets have gone, the relays pass on what those had sent."""
        await self._running.finish(CLOSING_SECONDS)
