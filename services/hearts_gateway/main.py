"""Wires the gateway."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

import structlog
import uvicorn
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from hearts_gateway.api import PREFIX, Api
from hearts_gateway.connection import Connection
from hearts_gateway.console import console
from hearts_gateway.heartbeat import beating
from hearts_gateway.site import site
from hearts_gateway.sockets.handshake import Sockets
from hearts_gateway.upstream import Upstream
from hearts_runtime.auth.gateway import GatewayKey
from hearts_runtime.process.garbage import collect_in_steps
from hearts_runtime.process.lifecycle import run
from hearts_runtime.process.ports import HANDSHAKE_SECONDS, IDLE_SECONDS, REQUEST_SECONDS, bound_socket
from hearts_runtime.process.tasks import in_background
from hearts_runtime.rpc.channels import STATUS_DETAILS, Replicas
from hearts_runtime.rpc.server import GRACE_SECONDS
from hearts_runtime.rpc.tls import server_identity
from hearts_runtime.settings import GatewaySettings
from hearts_runtime.telemetry.monitor import Probes

log = structlog.get_logger()


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, websockets: Sockets | None) -> None:
        super().__init__(config)
        self._websockets = websockets

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves them to `run`, as every service does."""
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Listens by itself, because uvicorn has no setting for the time that a TLS handshake may take."""
        await super().startup([])
        for port in sockets or ():
            listener = await asyncio.get_running_loop().create_server(
                lambda: Connection(self, self._websockets),
                sock=port,
                backlog=self.config.backlog,
                ssl=self.config.ssl,
                ssl_handshake_timeout=HANDSHAKE_SECONDS if self.config.ssl else None,
            )
            self.servers.append(listener)


@asynccontextmanager
async def running(settings: GatewaySettings) -> AsyncIterator[Probes]:
    tls = server_identity(settings)
    async with (
        Replicas(settings.table_address, settings.table_ca, "HEARTS_TABLE_CA").opened() as tables,
        in_background(collect_in_steps()),
        AsyncExitStack() as listeners,
    ):
        upstream = Upstream(tables, key := GatewayKey(settings.gateway_key))
        api = Api(upstream, settings.max_message_bytes)
        if settings.console_listen:
            console_app = _beside(api, console())
            address = await listeners.enter_async_context(_listening(settings.console_listen, console_app))
            log.info("serving the console", address=address)
        public_app = _beside(_open_to(settings.cors_origins, api), site(settings.public_url))
        sockets = Sockets(settings, tables, key)
        address = await listeners.enter_async_context(_listening(settings.listen, public_app, tls, sockets))
        listeners.push_async_callback(sockets.close_all)
        listeners.callback(upstream.end_streams)
        if key.proof:
            await listeners.enter_async_context(beating(tables, key, address))
        else:
            log.warning("without HEARTS_GATEWAY_KEY, players lose their turns while this gateway is down")
        log.info("serving", address=address, tls=bool(tls))
        yield Probes(dependencies={}, gauges={})  # the page still loads while no table answers, and says so


@asynccontextmanager
async def _listening(
    address: str, app: ASGIApp, tls: tuple[Path, Path] | None = None, sockets: Sockets | None = None
) -> AsyncIterator[str]:
    """Gives the address, with the port that was chosen for a 0."""
    cert, key = tls or (None, None)
    config = uvicorn.Config(
        app,
        ssl_certfile=cert,
        ssl_keyfile=key,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_keep_alive=IDLE_SECONDS,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
    )
    server, port = Server(config, sockets), bound_socket(address)
    # A phone that has lost its network closes nothing. Its stream's heartbeats then go unacknowledged.
    port.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, REQUEST_SECONDS * 1000)
    serving = asyncio.create_task(server.serve([port]))
    try:
        yield f"{address.rpartition(':')[0]}:{port.getsockname()[1]}"
    finally:
        server.should_exit = True
        await serving


def _open_to(origins: Sequence[str], api: Api) -> ASGIApp:
    return CORSMiddleware(
        api,
        allow_origins=origins,
        allow_methods=["POST"],
        allow_headers=["*"],
        # By the date, a page whose own clock is wrong knows when to renew its token.
        expose_headers=["date", "grpc-status", "grpc-message", STATUS_DETAILS],
        max_age=7200,
    )


def _beside(api: ASGIApp, page: ASGIApp) -> ASGIApp:
    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await (api if scope["path"].startswith(PREFIX) else page)(scope, receive, send)

    return app


def main() -> None:
    run("gateway", GatewaySettings, running)
