"""An HTTP connection that cannot be held by sending a request slowly, or by not reading the answer."""

import asyncio
from typing import Any

import h11
import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from hearts_gateway.sockets.handshake import PATH, Sockets
from hearts_runtime.process.ports import CLOSING_SECONDS, IDLE_SECONDS, REQUEST_SECONDS

_TIMED_OUT = b"HTTP/1.1 408 Request Timeout\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class Connection(H11Protocol):
    """Uvicorn's own timer runs only between requests, and any byte stops it. An answer may take any time."""

    def __init__(self, server: uvicorn.Server, sockets: Sockets | None) -> None:
        super().__init__(server.config, server.server_state, server.lifespan.state)
        self._sockets = sockets
        self._is_upgraded = False
        self._request_timer: asyncio.TimerHandle | None = None
        self._reader_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._expect_request()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_timers()

    def handle_events(self) -> None:
        super().handle_events()
        if self._is_upgraded:
            self._stop_timers()
        elif self.conn.their_state not in (h11.IDLE, h11.SEND_BODY, h11.ERROR):
            if self._request_timer:
                self._request_timer.cancel()
            self._request_timer = None
        elif self.conn.their_state is not h11.IDLE or self.conn.trailing_data[0]:
            self._expect_request()

    def _should_upgrade(self) -> bool:
        is_asked = self.scope["path"] == PATH and self._get_upgrade() == b"websocket"
        return is_asked and self._sockets is not None

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        assert self._sockets is not None
        self._is_upgraded = True
        self.connections.discard(self)
        self._sockets.upgrade(self.transport, dict(self.scope))

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self.transport.is_closing():
            self._abort_in(REQUEST_SECONDS)

    def timeout_keep_alive_handler(self) -> None:
        self._close()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._abort_in(IDLE_SECONDS)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._reader_timer and not self.transport.is_closing():
            self._reader_timer.cancel()

    def _stop_timers(self) -> None:
        for timer in filter(None, (self._request_timer, self._reader_timer)):
            timer.cancel()

    def _expect_request(self) -> None:
        self._request_timer = self._request_timer or self.loop.call_later(REQUEST_SECONDS, self._time_out)

    def _time_out(self) -> None:
        is_unanswered = self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE)
        has_begun = self.conn.their_state is not h11.IDLE or self.conn.trailing_data[0]
        if has_begun and is_unanswered and not self.transport.is_closing():
            self.transport.write(_TIMED_OUT)
        self._close()

    def _close(self) -> None:
        self.transport.close()
        self._abort_in(CLOSING_SECONDS)

    def _abort_in(self, seconds: float) -> None:
        if self._reader_timer:
            self._reader_timer.cancel()
        self._reader_timer = self.loop.call_later(seconds, self.transport.abort)
