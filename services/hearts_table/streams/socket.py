"""The session of one WebSocket, which begins with the first command that has a good token."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from google.protobuf.message import DecodeError

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.table_service_pb2 import SessionCommand, SessionRequest
from hearts_runtime.rpc.admission import Caller
from hearts_runtime.rpc.refusals import RefusedError, refusal_for
from hearts_runtime.rpc.streams import MAX_REFUSALS, MAX_WAITING_BYTES, WINDOW_BYTES
from hearts_table.streams.outbox import Outbox
from hearts_table.streams.session import Session, Sessions, refusal_of


class Reports(NamedTuple):
    """What a socket tells its relay, each time with its number."""

    is_stranger: Callable[[int], None]
    is_admitted: Callable[[int], None]
    has_read: Callable[[int, int], None]


class Socket:
    __slots__ = ("_arrival", "_number", "_reports", "_unread", "_unread_bytes", "outbox")

    def __init__(self, number: int, outbox: Outbox, reports: Reports) -> None:
        self.outbox = outbox
        self._number = number
        self._reports = reports
        self._unread: deque[bytes | None] = deque()
        self._unread_bytes = 0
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
        return self._unread_bytes > MAX_WAITING_BYTES

    async def serve(self, sessions: Sessions, opener: Caller) -> None:
        """It counts as a stream of its first player, as a gRPC session does of the one who opens it."""
        requests = self._requests()
        if not (admitted := await self._first_player(requests, sessions, opener)):
            return
        player, rest = admitted
        with sessions.limits.admit("Session", player):
            async with sessions.tokens.revocations.interrupting(player.player_id, player.is_guest):
                self._reports.is_admitted(self._number)
                self.outbox.start_heartbeat()
                await Session(sessions, opener, self.outbox).run(requests, first=rest)

    async def _first_player(
        self, requests: AsyncIterator[SessionRequest], sessions: Sessions, opener: Caller
    ) -> tuple[Caller, list[SessionCommand]] | None:
        """With their command, and those that came with it. The commands before it are refused."""
        refusals = 0
        async for request in requests:
            for place, command in enumerate(sessions.limits.commands_in(request)):
                token = command.token or opener.token
                try:
                    holder = await sessions.tokens.holder_of(token)
                except Exception as error:
                    why, kind = refusal_for(error), command.WhichOneof("command")
                    self.outbox.put(refusal_of(command.tag, kind, why, opener.language))
                    if (refusals := refusals + 1) >= MAX_REFUSALS:
                        raise why from None
                else:
                    return opener.with_token(token, holder), request.commands[place:]
            self._reports.is_stranger(self._number)
        return None

    async def _requests(self) -> AsyncIterator[SessionRequest]:
        read_bytes = 0
        while True:
            if not self._unread:
                self._arrival = asyncio.get_running_loop().create_future()
                await self._arrival
            if (data := self._unread.popleft()) is None:
                self.outbox.close()
                return
            try:
                request = SessionRequest.FromString(data)
            except DecodeError:
                raise RefusedError(reasons.REASON_INVALID_COMMAND) from None
            yield request
            self._unread_bytes -= len(data)
            if (read_bytes := read_bytes + len(data)) >= WINDOW_BYTES // 2:
                self._reports.has_read(self._number, read_bytes)
                read_bytes = 0
