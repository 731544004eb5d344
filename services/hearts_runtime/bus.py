"""NATS. It only makes things happen sooner: whatever it loses, the store's sweeps make up for."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import nats.errors
import structlog
from nats.aio.client import Client
from nats.aio.msg import Msg

from hearts_runtime.settings import ServiceSettings, StartupError

log = structlog.get_logger()

CONNECT_SECONDS = 5


class Bus:
    def __init__(self, client: Client, prefix: str) -> None:
        self.client = client
        self.prefix = prefix
        self.notices = f"{prefix}.notices"
        """Games have new events: a `Notice`."""
        self.endings = f"{prefix}.endings"
        """The list of finished games has grown. The message is empty."""

    async def publish(self, subject: str, payload: bytes = b"") -> None:
        """Drops the message while NATS is away, since it would be stale by the time it arrived."""
        if self.client.is_connected:
            with suppress(nats.errors.Error):
                await self.client.publish(subject, payload)

    @asynccontextmanager
    async def subscribed(self, subject: str, hear: Callable[[bytes], None]) -> AsyncIterator[None]:
        async def unwrap(message: Msg) -> None:
            hear(message.data)

        subscription = await self.client.subscribe(subject, cb=unwrap)
        try:
            yield
        finally:
            with suppress(nats.errors.Error):
                await subscription.unsubscribe()


@asynccontextmanager
async def connected_bus(settings: ServiceSettings) -> AsyncIterator[Bus]:
    client, last_fault = Client(), "no answer"

    async def on_error(error: Exception) -> None:
        nonlocal last_fault
        last_fault = str(error) or type(error).__name__
        if client.is_connected:
            log.warning("NATS reported an error", error=last_fault)

    async def on_disconnect() -> None:
        if not client.is_closed:
            log.warning("lost NATS")

    async def on_reconnect() -> None:
        log.info("NATS is back")

    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            await client.connect(
                settings.nats_url.get_secret_value().split(","),
                error_cb=on_error,
                disconnected_cb=on_disconnect,
                reconnected_cb=on_reconnect,
                max_reconnect_attempts=-1,
                reconnect_time_wait=1,
                ping_interval=5,
                no_echo=True,
            )
    except (TimeoutError, ValueError, nats.errors.Error):
        raise StartupError(f"Cannot reach the NATS in HEARTS_NATS_URL: {last_fault}.") from None
    try:
        yield Bus(client, settings.nats_prefix)
    finally:
        with suppress(TimeoutError, OSError, nats.errors.Error):
            await asyncio.wait_for(client.close(), CONNECT_SECONDS)
