"""Wires the gateway."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import structlog
import uvicorn
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from hearts_gateway.api import PREFIX, Api
from hearts_gateway.connection import Connection
from hearts_gateway.site import site
from hearts_gateway.upstream import Upstream
from hearts_runtime.auth.gateway import GatewayKey
from hearts_runtime.process.lifecycle import run
from hearts_runtime.process.ports import HANDSHAKE_SECONDS, IDLE_SECONDS, bound_socket
from hearts_runtime.rpc.channels import STATUS_DETAILS, channel_to
from hearts_runtime.rpc.server import GRACE_SECONDS
from hearts_runtime.rpc.tls import server_identity
from hearts_runtime.settings import GatewaySettings
from hearts_runtime.telemetry.monitor import Probes

log = structlog.get_logger()


class Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves them to `run`, as every service does."""
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Listens by itself, because uvicorn has no setting for the time that a TLS handshake may take."""
        await super().startup([])
        for port in sockets or ():
            listener = await asyncio.get_running_loop().create_server(
                lambda: Connection(self.config, self.server_state, self.lifespan.state),
                sock=port,
                backlog=self.config.backlog,
                ssl=self.config.ssl,
                ssl_handshake_timeout=HANDSHAKE_SECONDS if self.config.ssl else None,
            )
            self.servers.append(listener)


@asynccontextmanager
async def running(settings: GatewaySettings) -> AsyncIterator[Probes]:
    cert, key = server_identity(settings) or (None, None)
    async with channel_to(settings.table_address, settings.table_ca, "HEARTS_TABLE_CA") as channel:
        upstream = Upstream(channel, GatewayKey(settings.gateway_key))
        config = uvicorn.Config(
            _app(upstream, settings),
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
        server, port = Server(config), bound_socket(settings.listen)
        serving = asyncio.create_task(server.serve([port]))
        host = settings.listen.rpartition(":")[0]
        log.info("serving", address=f"{host}:{port.getsockname()[1]}", tls=bool(cert))
        try:
            yield Probes(
                dependencies={}, gauges={}
            )  # the page still loads while no table answers, and says so
        finally:
            server.should_exit = True
            upstream.end_streams()
            await serving


def _app(upstream: Upstream, settings: GatewaySettings) -> ASGIApp:
    api = CORSMiddleware(
        Api(upstream, settings.max_message_bytes),
        allow_origins=settings.cors_origins,
        allow_methods=["POST"],
        allow_headers=["*"],
        expose_headers=["grpc-status", "grpc-message", STATUS_DETAILS],
        max_age=7200,
    )
    page = site(settings.public_url)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await (api if scope["path"].startswith(PREFIX) else page)(scope, receive, send)

    return app


def main() -> None:
    run("gateway", GatewaySettings, running)
