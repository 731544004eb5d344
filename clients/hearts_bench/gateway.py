"""The gateway of the system under load, to which a load opens WebSockets as a browser would."""

import ssl
from itertools import count
from typing import Self

from picows import WSError, WSListener, WSTransport, ws_connect

from hearts_bench.errors import BenchError
from hearts_bench.server import PATIENCE
from hearts_launcher.running import RunningSystem
from hearts_locales import Message

SOCKETS_PER_ADDRESS = 20_000
"""Linux has about 28,000 ports for the connections from one address to another."""

_NO_SOCKET = Message("Cannot open a WebSocket at {url}: {cause}")
_STARTING = Message("The gateway has not started yet.")


class Gateway:
    def __init__(self, url: str, tls: ssl.SSLContext | None = None) -> None:
        """`url` is that of the web page, without a path."""
        self._origin, self._tls = url, tls
        self._url = f"ws{url.removeprefix('http')}/hearts.v1.TableService/Session?lang=en"
        self._is_on_loopback = url.partition("://")[2].startswith("127.0.0.1:")
        self._opened = count()

    @classmethod
    def of(cls, system: RunningSystem) -> Self:
        # If it has a certificate, that is for its public name, and the load calls it on loopback.
        unverified = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        unverified.check_hostname, unverified.verify_mode = False, ssl.CERT_NONE
        for entry in system.entries:
            if entry.name == "gateway":
                return cls(entry.target, unverified)
        raise BenchError(_STARTING, "UNAVAILABLE")

    async def connect(self, reader: WSListener) -> WSTransport:
        used_up = next(self._opened) // SOCKETS_PER_ADDRESS if self._is_on_loopback else 0
        try:
            socket, listener = await ws_connect(
                lambda: reader,
                self._url,
                ssl_context=self._tls,
                extra_headers={"Origin": self._origin},
                websocket_handshake_timeout=PATIENCE,
                max_redirects=0,
                read_buffer_init_size=4096,
                local_addr=(f"127.0.0.{1 + used_up}", 0) if used_up else None,
            )
            if listener is None:  # how the library reports a connection that closed without an answer
                raise ConnectionResetError
        except (OSError, WSError) as error:
            cause = str(error) or type(error).__name__
            raise BenchError(_NO_SOCKET.filled(url=self._origin, cause=cause), "UNAVAILABLE") from None
        return socket
