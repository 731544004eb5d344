"""A gRPC channel from one service to the replicas of another."""

from pathlib import Path

import grpc

from hearts_runtime.rpc.tls import channel_credentials

STATUS_DETAILS = "grpc-status-details-bin"
"""The trailer of a refusal. A failure without it is gRPC's own, and its text may name an internal address."""

_OPTIONS = (
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),  # a replica that is replaced has a new address
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.enable_http_proxy", 0),
    # A replica that hangs, or whose machine has gone, is given up within seconds.
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 5000),
    ("grpc.http2.ping_timeout_ms", 5000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.max_receive_message_length", -1),
)


def channel_to(address: str, authority: Path | None, variable: str) -> grpc.aio.Channel:
    """Calls are spread over all the addresses that the name has. `variable` is the authority's setting."""
    if authority is None:
        return grpc.aio.insecure_channel(address, _OPTIONS)
    return grpc.aio.secure_channel(address, channel_credentials(authority, variable), _OPTIONS)
