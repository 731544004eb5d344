"""The sessions of a gateway's WebSockets, carried on one stream.

A gRPC message costs as much as a move, and here one message carries many sockets' moves. Each socket has its
own session and outbox, so it meets the limits of any other session and holds up nobody else.
"""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import closing
from functools import partial
from typing import TypeAlias

from hearts.internal.v1.gateway_service_pb2 import Opening, RelayRequest, RelayResponse
from hearts.v1 import errors_pb2 as reasons
from hearts_runtime import clock
from hearts_runtime.process.alarm import Alarm
from hearts_runtime.process.ports import IDLE_SECONDS
from hearts_runtime.process.tasks import Tasks, end, in_background
from hearts_runtime.rpc.admission import Caller, preferred_language
from hearts_runtime.rpc.refusals import RefusedError, refusal_for
from hearts_runtime.rpc.service import message_of
from hearts_runtime.rpc.streams import MAX_FRAMES
from hearts_table.streams.outbox import MESSAGE_BYTES, Outboxes
from hearts_table.streams.session import SERVER_TIME, Sessions
from hearts_table.streams.socket import Reports, Socket
from hearts_table.views.encoding import encoded_time

MAX_STRANGERS = 1000
"""A replica's sockets that have sent commands, but no good token. One more ends the oldest."""
MAX_UNSENT_FRAMES = 100_000
"""Reports on sockets that wait for the gateway to read them. More end the relay."""
HEARTBEAT_DELAY_SECONDS = 0.025
"""A socket's heartbeat waits this long for others to share its message."""


Strangers: TypeAlias = dict[tuple["Relay", int], None]
"""Oldest first."""


class Relay:
    def __init__(self, sessions: Sessions, outboxes: Outboxes, strangers: Strangers, gateway: Caller) -> None:
        self._sessions = sessions
        self._outboxes = outboxes
        self._gateway = gateway
        self._reports = Reports(self._note_stranger, self._admit, self._report_read)
        self._sockets: dict[int, tuple[Socket, Caller, asyncio.Task[None]]] = {}
        self._strangers = strangers
        self._admitted: set[int] = set()
        self._ready: dict[int, None] = {}
        """The sockets whose outboxes have something, in the order that they are served."""
        self._next = RelayResponse()
        self._has_news = asyncio.Event()
        self._heartbeats: asyncio.TimerHandle | None = None
        self._endings = Tasks()
        self._unused = Alarm(IDLE_SECONDS, partial(self._fail, RefusedError(reasons.REASON_TOKEN_MISSING)))
        """Anyone may open a relay, so it lasts only while it serves a player."""
        self._is_over = False
        self._error: Exception | None = None

    async def serve(self, requests: AsyncIterable[RelayRequest], max_bytes: int) -> AsyncIterator[bytes]:
        """Until the gateway has closed its side, and its sockets' sessions have ended."""
        try:
            with closing(self._unused):
                self._unused.set()
                yield RelayResponse(max_message_bytes=max_bytes).SerializeToString()
                async with in_background(self._read(requests)):
                    while self._sockets or not self._is_over:
                        await self._has_news.wait()
                        if self._error:
                            raise self._error
                        yield self._take()
        finally:
            for number in list(self._sockets):
                self._end(number)

    async def _read(self, requests: AsyncIterable[RelayRequest]) -> None:
        try:
            async for request in requests:
                if len(request.frames) > MAX_FRAMES:
                    raise RefusedError(reasons.REASON_BATCH_TOO_LARGE)
                if len(self._next.frames) > MAX_UNSENT_FRAMES:
                    raise RefusedError(reasons.REASON_WATCHER_TOO_SLOW)
                for frame in request.frames:
                    if held := self._sockets.get(frame.socket):
                        held[0].receive(None if frame.closed else frame.request)
                        if held[0].is_flooded:
                            self._end(frame.socket, RefusedError(reasons.REASON_OVERLOADED))
                    elif frame.HasField("opening"):
                        self._open(frame.socket, frame.opening, frame.request)
        except Exception as error:
            self._fail(error)
        for socket, _, _ in self._sockets.values():
            socket.receive(None)
        self._is_over = True
        self._has_news.set()

    def _open(self, number: int, opening: Opening, request: bytes) -> None:
        opener = self._gateway._replace(token=opening.token, language=preferred_language(opening.language))
        try:
            socket = Socket(number, self._outboxes.open(partial(self._wake, number)), self._reports)
        except RefusedError as refusal:
            self._report(number, ended=message_of(refusal, opener.language))
            return
        socket.receive(request)
        serving = socket.outbox.filled_by(lambda _: socket.serve(self._sessions, opener))
        self._sockets[number] = socket, opener, asyncio.create_task(serving)

    def _end(self, number: int, why: RefusedError | None = None) -> None:
        socket, opener, serving = self._sockets.pop(number)
        self._outboxes.discard(socket.outbox)
        self._endings.start(end(serving))
        self._ready.pop(number, None)
        self._strangers.pop((self, number), None)
        if number in self._admitted:
            self._admitted.remove(number)
            if not self._admitted:
                self._unused.set()
        if why:
            self._report(number, ended=message_of(why, opener.language))

    def _wake(self, number: int) -> None:
        if not (held := self._sockets.get(number)):
            return
        self._ready[number] = None
        if held[0].outbox.has_news:
            self._has_news.set()
        elif not self._heartbeats:
            loop = asyncio.get_running_loop()
            self._heartbeats = loop.call_later(HEARTBEAT_DELAY_SECONDS, self._has_news.set)

    def _take(self) -> bytes:
        """A socket with a backlog goes to the end of the line after each of its messages."""
        size, add = 0, self._next.frames.add
        for number in list(self._ready):
            del self._ready[number]
            try:
                response = self._sockets[number][0].outbox.take()
            except Exception as error:
                self._end(number, refusal_for(error))
                continue
            if response is None:
                self._end(number)
                continue
            add(socket=number, response=response)
            if (size := size + len(response)) > MESSAGE_BYTES:
                break
        if not self._ready:
            self._has_news.clear()
        if self._heartbeats:
            self._heartbeats.cancel()
        message, self._next, self._heartbeats = self._next, RelayResponse(), None
        message.time = SERVER_TIME.holding(encoded_time(clock.now()))
        return message.SerializeToString()

    def _note_stranger(self, number: int) -> None:
        if number in self._sockets:
            self._strangers[self, number] = None
        if len(self._strangers) > MAX_STRANGERS:
            relay, oldest = next(iter(self._strangers))
            relay._end(oldest, RefusedError(reasons.REASON_TOKEN_MISSING))

    def _admit(self, number: int) -> None:
        if number in self._sockets:
            self._strangers.pop((self, number), None)
            self._admitted.add(number)
            self._unused.clear()
            self._report(number, admitted=True)

    def _report_read(self, number: int, count: int) -> None:
        self._report(number, read_bytes=count)

    def _report(self, number: int, **news: object) -> None:
        self._next.frames.add(socket=number, **news)
        self._has_news.set()

    def _fail(self, error: Exception) -> None:
        self._error = error
        self._has_news.set()
