"""One WebSocket: its frames, its two encodings and its end. Its session runs at the table service."""

import asyncio
from collections.abc import Callable

from google.protobuf.message import DecodeError
from picows import WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport

from hearts.internal.v1.gateway_service_pb2 import Opening
from hearts.v1 import errors_pb2 as reasons
from hearts.v1.table_service_pb2 import SessionRequest, SessionResponse, SessionResult
from hearts_gateway.fast_json import json_of, request_if_plain
from hearts_gateway.json_requests import read_commands
from hearts_gateway.sockets.relays import Line, Relays, too_large
from hearts_locales import Language
from hearts_runtime import clock
from hearts_runtime.process.ports import CLOSING_SECONDS, IDLE_SECONDS
from hearts_runtime.rpc.refusals import RefusedError, refusal_for
from hearts_runtime.rpc.service import message_of
from hearts_runtime.rpc.streams import MAX_REFUSALS, MAX_WAITING_BYTES, WINDOW_BYTES
from hearts_runtime.settings import GatewaySettings
from hearts_runtime.telemetry.metrics import count_call
from hearts_wire.times import timestamp

HEARTBEAT_SECONDS = 5
"""Until the socket has shown a good token, and the table service takes them over."""

_RESPONSE = SessionResponse.DESCRIPTOR.full_name
_TEXT, _BINARY, _CONTINUATION = WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.CONTINUATION
_CLOSE_CODES = {
    reasons.REASON_SHUTTING_DOWN: WSCloseCode.SERVICE_RESTART,
    reasons.REASON_UNAVAILABLE: WSCloseCode.TRY_AGAIN_LATER,
    reasons.REASON_OVERLOADED: WSCloseCode.TRY_AGAIN_LATER,
    reasons.REASON_TOO_MANY_STREAMS: WSCloseCode.TRY_AGAIN_LATER,
    reasons.REASON_RATE_LIMITED: WSCloseCode.TRY_AGAIN_LATER,
    reasons.REASON_INVALID_COMMAND: WSCloseCode.INVALID_TEXT,
    reasons.REASON_INTERNAL: WSCloseCode.INTERNAL_ERROR,
}


class Socket(WSListener):
    def __init__(
        self, settings: GatewaySettings, relays: Relays, others: set["Socket"], language: Language, token: str
    ) -> None:
        """It is among the `others` while it is open."""
        self._settings = settings
        self._relays = relays
        self._others = others
        self._language = language
        self._token = token
        self._line: Line | None = None
        self._answers_in = _TEXT
        self._fragments: tuple[WSMsgType, bytearray] | None = None
        self._unread_bytes = 0
        """Of its requests, those that its session has yet to read."""
        self._unreadable_commands = 0
        self._is_admitted = False
        self._is_closing = False
        self._is_stalled = False
        self._timer: asyncio.TimerHandle | None = None
        """For a stranger's next heartbeat, and then for the end of a polite close."""
        self._stall_timer: asyncio.TimerHandle | None = None

    # From the client

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport
        self._others.add(self)
        self._beat(waited=0)

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        kind = frame.msg_type
        try:
            if kind is WSMsgType.CLOSE:
                self._close(frame.get_close_code() or WSCloseCode.OK, "", "OK")
                transport.disconnect()
            elif self._is_closing:
                pass
            elif frame.rsv1 or frame.rsv2 or frame.rsv3:  # they belong to extensions, and it offers none
                self._close(WSCloseCode.PROTOCOL_ERROR, "", "INVALID_ARGUMENT")
            elif frame.fin and not self._fragments and kind in (_TEXT, _BINARY):
                self._read(kind, frame.get_payload_as_bytes())
            elif kind in (_TEXT, _BINARY, _CONTINUATION):
                self._read_fragment(frame)
            elif kind is WSMsgType.PING and not self._is_stalled:  # or unread pongs could pile up
                transport.send_pong(frame.get_payload_as_bytes())
        except Exception as error:
            self.refuse(refusal_for(error))

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._leave("CANCELLED")
        self._stop_timer()
        self.resume_writing()

    def _read_fragment(self, frame: WSFrame) -> None:
        if (frame.msg_type is _CONTINUATION) != (self._fragments is not None):
            self._close(WSCloseCode.PROTOCOL_ERROR, "", "INVALID_ARGUMENT")
            return
        kind, message = self._fragments = self._fragments or (frame.msg_type, bytearray())
        message += frame.get_payload_as_memoryview()
        if len(message) > self._settings.max_message_bytes:
            raise too_large(self._settings.max_message_bytes)
        if frame.fin:
            self._fragments = None
            self._read(kind, bytes(message))

    def _read(self, kind: WSMsgType, message: bytes) -> None:
        self._answers_in = kind
        request = message
        if kind is _TEXT:
            request = request_if_plain(message, self._settings.max_batch_commands) or self._strictly(message)
        if not request:
            return
        if self._line:
            self._line.send(request)
        else:
            opening = Opening(language=self._language, token=self._token)
            self._line = self._relays.open(self, _game_in(request), opening, request)
        self._unread_bytes += len(request)
        if self._unread_bytes >= WINDOW_BYTES:
            self._read_if_there_is_room()

    def _read_if_there_is_room(self) -> None:
        """Whatever is read may be answered, even a ping. A socket that is closing is read for its close."""
        connection = self._transport.underlying_transport
        if connection.is_closing():
            return
        if self._is_stalled or (self._unread_bytes >= WINDOW_BYTES and not self._is_closing):
            connection.pause_reading()
        else:
            connection.resume_reading()

    def _strictly(self, text: bytes) -> bytes:
        """Refuses each command that cannot be read, as a session does, and gives the rest."""
        request = SessionRequest()
        for command, fault in read_commands(text, self._settings.max_batch_commands):
            if fault is None:
                request.commands.append(command)
                continue
            self._say(SessionResult(tag=command.tag, refusal=message_of(fault, self._language)))
            self._unreadable_commands += 1
            if self._unreadable_commands >= MAX_REFUSALS:
                raise fault
        return request.SerializeToString()

    # To the client

    def respond(self, response: bytes) -> None:
        kind = self._answers_in
        self._transport.send(kind, json_of(_RESPONSE, response) if kind is _TEXT else response)
        if (
            self._is_stalled
            and self._transport.underlying_transport.get_write_buffer_size() > MAX_WAITING_BYTES
        ):
            self._drop()

    def admit(self) -> None:
        self._is_admitted = True

    def note_read(self, count: int) -> None:
        self._unread_bytes -= count
        self._read_if_there_is_room()

    def pause_writing(self) -> None:
        self._is_stalled = True
        self._stall_timer = _later(self._settings.stall_seconds, self._drop)
        self._read_if_there_is_room()

    def resume_writing(self) -> None:
        self._is_stalled = False
        if self._stall_timer:
            self._stall_timer.cancel()
        self._read_if_there_is_room()

    def _say(self, *results: SessionResult) -> None:
        self.respond(SessionResponse(results=results, server_time=timestamp(clock.now())).SerializeToString())

    def _beat(self, waited: float) -> None:
        """One more follows its admission, to bridge the wait for the table service's first."""
        self._timer = None
        if not self._is_admitted:
            if waited >= IDLE_SECONDS:
                self.refuse(RefusedError(reasons.REASON_TOKEN_MISSING))
                return
            self._timer = _later(HEARTBEAT_SECONDS, lambda: self._beat(waited + HEARTBEAT_SECONDS))
        self._say()

    # The end

    def refuse(self, why: RefusedError) -> None:
        self.end(message_of(why, self._language))

    def end(self, refusal: reasons.Refusal) -> None:
        """A close has no room for a sentence, so the refusal goes ahead of it."""
        if self._is_closing:
            return
        code = _CLOSE_CODES.get(refusal.reason, WSCloseCode.POLICY_VIOLATION)
        if refusal.metadata.get("limit") == "max_message_bytes":
            code = WSCloseCode.MESSAGE_TOO_BIG
        why = RefusedError(refusal.reason)
        self._leave(why.status.name)
        self._say(SessionResult(refusal=refusal))
        self._close(code, str(why), why.status.name)

    def _drop(self) -> None:
        self.refuse(RefusedError(reasons.REASON_WATCHER_TOO_SLOW))

    def _close(self, code: WSCloseCode, reason: str, status: str) -> None:
        self._leave(status)
        if not self._transport.is_close_frame_sent:
            self._transport.send_close(code, reason.encode())
            self._read_if_there_is_room()
            self._stop_timer()
            self._timer = _later(CLOSING_SECONDS, self._transport.underlying_transport.abort)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _leave(self, status: str) -> None:
        if not self._is_closing:
            self._is_closing = True
            self._others.discard(self)
            count_call("Session", status)
            if self._line:
                self._line.close()


def _game_in(data: bytes) -> str:
    """The first that a request names."""
    try:
        commands = SessionRequest.FromString(data).commands[:1]
    except DecodeError:
        raise RefusedError(reasons.REASON_INVALID_COMMAND) from None
    kind = commands[0].WhichOneof("command") if commands else None
    return getattr(getattr(commands[0], kind), "game_id", "") if kind else ""


def _later(seconds: float, call: Callable[[], object]) -> asyncio.TimerHandle:
    return asyncio.get_running_loop().call_later(seconds, call)
