"""An HTTP connection that cannot be held by sending a request slowly, or by not reading the answer."""

import asyncio
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from hearts_runtime.process.ports import IDLE_SECONDS, REQUEST_SECONDS

CLOSING_SECONDS = 3
"""A polite close waits for the client to read what is left, which it may never do."""

_TIMED_OUT = b"HTTP/1.1 408 Request Timeout\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class Connection(H11Protocol):
    """Uvicorn's own timer runs only between requests, and any byte stops it. An answer may take any time."""

    _request_timer: asyncio.TimerHandle | None = None
    _reader_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._expect_request()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        for timer in filter(None, (self._request_timer, self._reader_timer)):
            timer.cancel()

    def handle_events(self) -> None:
        super().handle_events()
        if self.conn.their_state not in (h11.IDLE, h11.SEND_BODY, h11.ERROR):
            if self._request_timer:
                self._request_timer.cancel()
            self._request_timer = None
        elif self.conn.their_state is not h11.IDLE or self.conn.trailing_data[0]:
            self._expect_request()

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
