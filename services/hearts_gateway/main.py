"""Wires the gateway."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import structlog
import uvicorn
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from hearts_gateway.api import PREFIX, Api
from hearts_gateway.site import site
from hearts_gateway.upstream import Upstream
from hearts_runtime.process.lifecycle import run
from hearts_runtime.process.ports import bound_socket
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


@asynccontextmanager
async def running(settings: GatewaySettings) -> AsyncIterator[Probes]:
    cert, key = server_identity(settings) or (None, None)
    async with channel_to(settings.table_address, settings.table_ca, "HEARTS_TABLE_CA") as channel:
        upstream = Upstream(channel)
        config = uvicorn.Config(
            _app(upstream, settings),
            ssl_certfile=cert,
            ssl_keyfile=key,
            timeout_graceful_shutdown=GRACE_SECONDS,
            timeout_keep_alive=75,  # longer than a player thinks, and than most proxies keep a connection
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
    connect: Any = Api(upstream, settings.max_message_bytes)  # its ASGI types are not Starlette's
    api = CORSMiddleware(
        connect,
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
