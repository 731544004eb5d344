"""A gRPC port, with health and reflection."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

import grpc
import structlog
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from hearts_runtime.process.ports import HANDSHAKE_SECONDS, IDLE_SECONDS, REQUEST_SECONDS, bound_socket
from hearts_runtime.rpc.request_deadline import RequestDeadline
from hearts_runtime.rpc.service import Service
from hearts_runtime.rpc.tls import server_credentials
from hearts_runtime.settings import ApiSettings, ServiceSettings, TableSettings

log = structlog.get_logger()

GRACE_SECONDS = 5

_OPTIONS = {
    # Otherwise a second server could take the same port and half its calls.
    "grpc.so_reuseport": 0,
    # Past these, gRPC cancels calls that Python has not yet picked up, as when all clients reconnect at once.
    "grpc.server.max_pending_requests": 100_000,
    "grpc.server.max_pending_requests_hard_limit": 100_000,
    # Commands are small, so a fixed window will do, and measuring the bandwidth would cost pings.
    "grpc.http2.bdp_probe": 0,
    "grpc.http2.lookahead_bytes": 1 << 20,
    "grpc.enable_channelz": 0,
    "grpc.server_handshake_timeout_ms": HANDSHAKE_SECONDS * 1000,
    # Headers that drip in are not yet a call, and put pings off. gRPC may take twice this time to notice.
    "grpc.max_connection_idle_ms": IDLE_SECONDS * 1000 // 2,
    # Keepalive pings find clients that are gone without closing. Clients may send them too.
    "grpc.keepalive_time_ms": REQUEST_SECONDS * 1000,
    "grpc.keepalive_timeout_ms": 2 * HANDSHAKE_SECONDS * 1000,
    "grpc.http2.ping_timeout_ms": 2 * HANDSHAKE_SECONDS * 1000,
    "grpc.keepalive_permit_without_calls": 1,
    "grpc.http2.min_ping_interval_without_data_ms": 5_000,
}


@asynccontextmanager
async def serving(
    settings: ServiceSettings,
    services: Sequence[Service] = (),
    end_streams: Callable[[], None] = lambda: None,
) -> AsyncIterator[None]:
    """On exit it ends the streams, which never end by themselves, and lets other calls finish."""
    options, credentials, plain_address = dict(_OPTIONS), None, None
    if isinstance(settings, ApiSettings):
        options["grpc.max_receive_message_length"] = settings.max_message_bytes
        credentials, plain_address = server_credentials(settings), settings.plain_listen
    if isinstance(settings, TableSettings):
        # Calls under way go on. The next one makes a new connection, which may reach a new replica.
        options["grpc.max_connection_age_ms"] = int(settings.rebalance_seconds * 1000)
    server = grpc.aio.server(interceptors=[RequestDeadline()], options=list(options.items()))
    names = [service.name for service in services if ".internal." not in service.name]
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(*service) for service in services])
    health_service = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(health_service, server)
    for name in names:
        await health_service.set(name, health_pb2.HealthCheckResponse.SERVING)
    reflection.enable_server_reflection([*names, health.SERVICE_NAME, reflection.SERVICE_NAME], server)

    address = settings.listen
    host = address.rpartition(":")[0]
    bound_socket(address).close()  # tried first, because gRPC would not say why it failed
    port = server.add_secure_port(address, credentials) if credentials else server.add_insecure_port(address)
    if plain_address:
        bound_socket(plain_address).close()
        server.add_insecure_port(plain_address)
    await server.start()
    log.info("serving", address=f"{host}:{port}", tls=bool(credentials))
    try:
        yield
    finally:
        await health_service.enter_graceful_shutdown()
        end_streams()
        await server.stop(GRACE_SECONDS)
