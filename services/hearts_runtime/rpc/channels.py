"""gRPC channels from one service to the replicas of another."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from socket import SOCK_STREAM
from typing import Self

import grpc

from hearts_runtime.process.tasks import Tasks, in_background, repeat
from hearts_runtime.rpc.tls import channel_credentials

STATUS_DETAILS = "grpc-status-details-bin"
"""The trailer of a refusal. A failure without it is gRPC's own, and its text may name an internal address."""

LOOK_UP_SECONDS = 2
LEAVING_SECONDS = 60
"""For the calls under way at an address that the name no longer has."""

_OPTIONS = (
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.lb_policy_name", "round_robin"),  # which reconnects without waiting for a call
    ("grpc.enable_http_proxy", 0),
    # A replica that hangs, or whose machine has gone, is given up within seconds.
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 5000),
    ("grpc.http2.ping_timeout_ms", 5000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.max_receive_message_length", -1),
)


class Replicas:
    """One channel for each address of a name.

    gRPC would look the name up only when a connection ends, and after a failure not for two minutes.
    """

    def __init__(self, address: str, authority: Path | None, variable: str) -> None:
        """`variable` is the authority's setting."""
        self._address = address
        self._credentials = channel_credentials(authority, variable) if authority else None
        self._channels: dict[str, grpc.aio.Channel] = {}
        self._leaving = Tasks()
        self._calls = count()

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[Self]:
        is_a_list = self._address.startswith("ipv4:")
        self._use(self._address.removeprefix("ipv4:").split(",") if is_a_list else [self._address])
        try:
            async with nullcontext() if is_a_list else in_background(repeat(self._look_up, LOOK_UP_SECONDS)):
                yield self
        finally:
            for channel in self._channels.values():
                await channel.close()

    def channel(self, subject: str = "") -> grpc.aio.Channel:
        """Every caller sends the same subject to the same replica, among those that it can reach."""
        targets = list(self._channels)
        if subject:
            targets.sort(key=lambda target: sha256(f"{target} {subject}".encode()).digest())
        else:
            first = next(self._calls) % len(targets)
            targets = targets[first:] + targets[:first]
        return min((self._channels[target] for target in targets), key=_doubt)

    async def _look_up(self) -> None:
        """While the name is gone, its last addresses are still tried."""
        host, _, port = self._address.rpartition(":")
        with suppress(OSError, UnicodeError):
            found = await asyncio.get_running_loop().getaddrinfo(host.strip("[]"), port, type=SOCK_STREAM)
            self._use([f"[{ip}]:{port}" if ":" in str(ip) else f"{ip}:{port}" for *_, (ip, *_) in found])

    def _use(self, targets: list[str]) -> None:
        for target in self._channels.keys() - targets:
            self._leaving.start(self._channels.pop(target).close(LEAVING_SECONDS))
        for target in targets - self._channels.keys():
            self._channels[target] = self._channel_to(target)

    def _channel_to(self, target: str) -> grpc.aio.Channel:
        if self._credentials is None:
            return grpc.aio.insecure_channel(target, _OPTIONS)
        # A certificate is for the name.
        name = target if self._address.startswith("ipv4:") else self._address
        return grpc.aio.secure_channel(
            target, self._credentials, (*_OPTIONS, ("grpc.default_authority", name))
        )


def _doubt(channel: grpc.aio.Channel) -> tuple[bool, bool]:
    state = channel.get_state(try_to_connect=True)
    return state is not grpc.ChannelConnectivity.READY, state is grpc.ChannelConnectivity.TRANSIENT_FAILURE
