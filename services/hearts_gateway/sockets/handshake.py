"""From an HTTP request to a WebSocket, on the gateway's one port."""

import asyncio
import logging
from http import HTTPStatus
from typing import Any

from picows import WSAutoPingStrategy, WSUpgradeResponse, WSUpgradeResponseWithListener
from picows.picows import WSProtocol  # type: ignore[attr-defined]
from starlette.datastructures import Headers, QueryParams

from hearts.v1 import errors_pb2 as reasons
from hearts_gateway import metrics
from hearts_gateway.sockets.relays import Relays
from hearts_gateway.sockets.socket import Socket
from hearts_locales import Message, find_language
from hearts_runtime.auth.gateway import GatewayKey
from hearts_runtime.process.ports import HANDSHAKE_SECONDS
from hearts_runtime.rpc.admission import bearer_token, preferred_language
from hearts_runtime.rpc.channels import Replicas
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.settings import GatewaySettings

PATH = "/hearts.v1.TableService/Session"

_READ_BUFFER_BYTES = 2048
"""To begin with. It grows for a larger frame."""
_LONGEST_TOKEN = 7000
_FOR_THE_LIBRARY = (b"connection", b"upgrade", b"sec-websocket-key", b"sec-websocket-version")
_OTHER_SITE = Message(
    "A page from that site may not connect. The operator can add it to HEARTS_CORS_ORIGINS."
)

# The library would log each bad frame as an error. Given an adapter, it makes no logger for each socket.
_NO_LOG = logging.LoggerAdapter(logging.Logger("picows", logging.CRITICAL))


class Sockets:
    def __init__(self, settings: GatewaySettings, tables: Replicas, key: GatewayKey) -> None:
        self._settings = settings
        self._relays = Relays(tables, key.proof)
        self._open: set[Socket] = set()
        self._stopping = False
        metrics.SOCKETS.set_function(self._open.__len__)

    def upgrade(self, transport: asyncio.Transport, scope: dict[str, Any]) -> None:
        """Takes the connection over. The library has no way to, so it is shown the request again."""
        answer = self._answer(Headers(scope=scope), QueryParams(scope["query_string"]))
        protocol = WSProtocol(
            host_port=None,
            ws_path=None,
            is_client_side=False,
            ws_listener_factory=lambda _: answer,
            logger=_NO_LOG,
            disconnect_on_exception=True,
            websocket_handshake_timeout=HANDSHAKE_SECONDS,
            enable_auto_ping=False,  # a session has heartbeats
            auto_ping_idle_timeout=0,
            auto_ping_reply_timeout=0,
            auto_ping_strategy=WSAutoPingStrategy.PING_WHEN_IDLE,
            enable_auto_pong=False,
            max_frame_size=self._settings.max_message_bytes,
            extra_headers=None,
            read_buffer_init_size=_READ_BUFFER_BYTES,
        )
        transport.pause_reading()  # uvloop chooses how to read as it resumes
        transport.set_protocol(protocol)
        protocol.connection_made(transport)
        transport.resume_reading()
        headers = dict(scope["headers"])
        lines = [b"%b: %b" % (name, headers[name][:200]) for name in _FOR_THE_LIBRARY if name in headers]
        request = b"\r\n".join([f"{scope['method'][:16]} {PATH} HTTP/1.1".encode(), *lines, b"", b""])
        protocol.get_buffer(-1)[: len(request)] = request
        protocol.buffer_updated(len(request))

    async def close_all(self) -> None:
        """Sockets do not end by themselves, so their clients are told to resume at another gateway."""
        self._stopping = True
        for socket in list(self._open):
            socket.refuse(RefusedError(reasons.REASON_SHUTTING_DOWN))
        await self._relays.finish()

    def _answer(self, headers: Headers, query: QueryParams) -> WSUpgradeResponseWithListener:
        """A browser cannot set a socket's headers, so the language may be in the address."""
        language = find_language(query.get("lang", "")) or preferred_language(
            headers.get("accept-language", "")
        )
        if not self._allows(headers):
            return _error(HTTPStatus.FORBIDDEN, _OTHER_SITE.say(language))
        if self._stopping:
            sentence = RefusedError(reasons.REASON_SHUTTING_DOWN).sentence(language)
            return _error(HTTPStatus.SERVICE_UNAVAILABLE, sentence)
        token = bearer_token(headers.get("authorization", "")[:_LONGEST_TOKEN])
        socket = Socket(self._settings, self._relays, self._open, language, token)
        return WSUpgradeResponseWithListener(WSUpgradeResponse.create_101_response(), socket)

    def _allows(self, headers: Headers) -> bool:
        """A browser lets any page open a socket, so CORS is ours to apply. Other programs name no origin."""
        if "origin" not in headers:
            return True
        origin, listed = headers["origin"].lower(), (self._settings.public_url, *self._settings.cors_origins)
        hosts = f"{headers.get('host', '')},{headers.get('x-forwarded-host', '')}".lower().split(",")
        own = [f"{scheme}://{host.strip()}" for scheme in ("http", "https") for host in hosts if host]
        return "*" in listed or origin in listed or origin in own


def _error(status: HTTPStatus, sentence: str) -> WSUpgradeResponseWithListener:
    plain_text = {"Content-Type": "text/plain; charset=utf-8"}
    response = WSUpgradeResponse.create_error_response(status, sentence.encode(), plain_text)
    return WSUpgradeResponseWithListener(response, None)
