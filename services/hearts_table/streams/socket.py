"""The session of one WebSocket, which begins with the first command that has a good token."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from google.protobuf.message import DecodeError

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.table_service_pb2 import SessionRequest
from hearts_runtime.rpc.admission import Caller
from hearts_runtime.rpc.refusals import RefusedError, refusal_for
from hearts_runtime.rpc.streams import MAX_REFUSALS, MAX_WAITING_BYTES, WINDOW_BYTES
from hearts_table.streams.outbox import Outbox
from hearts_table.streams.session import Session, Sessions, refusal_of

_FRAME_BYTES = 64
"""What it takes to keep even an empty frame."""


class Reports(NamedTuple):
    """What a socket tells its relay, each time with its number."""

    is_stranger: Callable[[int], None]
    is_admitted: Callable[[int], None]
    has_read: Callable[[int, int], None]


class Socket:
    __slots__ = (
        "_arrival",
        "_number",
        "_refusals",
        "_reports",
        "_unread",
        "_unread_bytes",
        "_unreported_bytes",
        "outbox",
    )

    def __init__(self, number: int, outbox: Outbox, reports: Reports) -> None:
        self.outbox = outbox
        self._number = number
        self._reports = reports
        self._unread: deque[bytes | None] = deque()
        self._unread_bytes = self._unreported_bytes = self._refusals = 0
        self._arrival: asyncio.Future[None] | None = None

    def receive(self, request: bytes | None) -> None:
        """None once the socket has gone. What it sent before is still carried out."""
        self._unread.append(request)
        self._unread_bytes += len(request or b"")
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    @property
    def is_flooded(self) -> bool:
        """Which it can be only if the gateway does not keep to the window."""
        return self._unread_bytes + _FRAME_BYTES * len(self._unread) > MAX_WAITING_BYTES

    async def serve(self, sessions: Sessions, opener: Caller) -> None:
        """It counts as a stream of its first player, as a gRPC session does of the one who opens it."""
        while await self._has_request():
            player, refused = await self._first_player(sessions, opener)
            if player:
                break
            self._finish_request()
            self._reports.is_stranger(self._number)
        else:
            return
        with sessions.limits.admit("Session", player):
            async with sessions.tokens.revocations.interrupting(player.player_id, player.is_guest):
                self._reports.is_admitted(self._number)
                self.outbox.start_heartbeat()
                await Session(sessions, opener, self.outbox).run(self._requests(refused))

    async def _first_player(self, sessions: Sessions, opener: Caller) -> tuple[Caller | None, int]:
        """Of the next request, with the number of commands before theirs, which it has refused."""
        commands = sessions.limits.commands_in(self._request())
        for place, command in enumerate(commands):
            token = command.token or opener.token
            try:
                return opener.with_token(token, await sessions.tokens.holder_of(token)), place
            except Exception as error:
                kind = command.WhichOneof("command")
                self.outbox.put(refusal_of(command.tag, kind, refusal_for(error), opener.language))
                self._refusals += 1
                if self._refusals >= MAX_REFUSALS:
                    raise
        self._refusals += not commands
        if self._refusals >= MAX_REFUSALS:
            raise RefusedError(reasons.REASON_TOKEN_MISSING)
        return None, 0

    async def _requests(self, skipped: int) -> AsyncIterator[SessionRequest]:
        """It keeps none while it waits, since a request can be many times the size of its frame."""
        while True:
            yield self._request(skipped)
            self._finish_request()
            skipped = 0
            if not await self._has_request():
                return

    async def _has_request(self) -> bool:
        """Waits for one. False if the socket has gone."""
        if self._unread:
            await asyncio.sleep(0)  # a backlog must not hold up everyone else
        else:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        if self._unread[0] is None:
            self.outbox.close()
        return self._unread[0] is not None

    def _request(self, skipped: int = 0) -> SessionRequest:
        try:
            request = SessionRequest.FromString(self._unread[0] or b"")
        except DecodeError:
            raise RefusedError(reasons.REASON_INVALID_COMMAND) from None
        if skipped:
            del request.commands[:skipped]
        return request

    def _finish_request(self) -> None:
        size = len(self._unread.popleft() or b"")
        self._unread_bytes -= size
        self._unreported_bytes += size
        if self._unreported_bytes >= WINDOW_BYTES // 2:
            self._reports.has_read(self._number, self._unreported_bytes)
            self._unreported_bytes = 0
