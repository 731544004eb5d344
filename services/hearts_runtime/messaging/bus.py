"""NATS. It only makes things happen sooner: whatever it loses, the store's sweeps make up for."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import nats.errors
import structlog
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from hearts_locales import Message
from hearts_runtime.rpc.tls import nats_context
from hearts_runtime.settings import ServiceSettings, StartupError
from hearts_runtime.telemetry.metrics import SUBSCRIPTIONS

log = structlog.get_logger()

CONNECT_SECONDS = 5
BACKLOG = 100
"""Questions that one process keeps waiting. It drops any more, whose askers would have given up."""


class Bus:
    def __init__(self, client: Client, prefix: str) -> None:
        self.client = client
        self.prefix = prefix
        self.notices = f"{prefix}.notices"
        """Games have new events: a `Notice`."""
        self.endings = f"{prefix}.endings"
        """The list of finished games has grown. The message is empty."""
        self.acts = f"{prefix}.acts"
        """An act concerns a player's tokens, and the message is their id; or a game has been voided."""
        self.days = f"{prefix}.days"
        """Someone waits for the par of a day that may not have been opened. The message is its date."""
        self.advice = f"{prefix}.advice"
        """Asks one worker an `AdviceJob`."""
        self.workers = f"{prefix}.workers"
        """Every worker that is ready is present here."""

    async def publish(self, subject: str, payload: bytes = b"", reply: str = "") -> None:
        """Drops the message while NATS is away, since it would be stale by the time it arrived."""
        if self.client.is_connected:
            with suppress(nats.errors.Error):
                await self.client.publish(subject, payload, reply)

    async def ping(self) -> None:
        if not self.client.is_connected:
            raise nats.errors.ConnectionClosedError
        await self.client.flush()

    async def ask(self, subject: str, question: bytes, seconds: float) -> bytes | None:
        """The answer; or None, which comes at once if nobody is answering."""
        if self.client.is_connected:
            with suppress(TimeoutError, nats.errors.Error):
                return (await self.client.request(subject, question, seconds)).data
        return None

    async def is_anyone_at(self, subject: str, seconds: float) -> bool:
        return await self.ask(subject, b"", seconds) is not None

    @asynccontextmanager
    async def subscribed(self, subject: str, hear: Callable[[bytes], object]) -> AsyncIterator[None]:
        async def unwrap(message: Msg) -> None:
            hear(message.data)

        async with _held(await self.client.subscribe(subject, cb=unwrap)):
            yield

    @asynccontextmanager
    async def answering(
        self, subject: str, answer: Callable[[bytes], Awaitable[bytes]]
    ) -> AsyncIterator[None]:
        """Each question goes to one of the processes that answer, which takes its own in turn."""

        async def reply(message: Msg) -> None:
            await self.publish(message.reply, await answer(message.data))

        async with _held(await self.client.subscribe(subject, "one", reply, pending_msgs_limit=BACKLOG)):
            yield

    @asynccontextmanager
    async def present_at(self, subject: str) -> AsyncIterator[None]:
        async def reply(message: Msg) -> None:
            await self.publish(message.reply)

        async with _held(await self.client.subscribe(subject, cb=reply)):
            yield


@asynccontextmanager
async def _held(subscription: Subscription) -> AsyncIterator[None]:
    try:
        yield
    finally:
        with suppress(nats.errors.Error):
            await subscription.unsubscribe()


@asynccontextmanager
async def connected_bus(settings: ServiceSettings) -> AsyncIterator[Bus]:
    client, last_fault = Client(), ""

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
                tls=nats_context(settings),
            )
    except (TimeoutError, ValueError, OSError, nats.errors.Error):
        raise StartupError(
            Message("Cannot reach the NATS in HEARTS_NATS_URL: {cause}.").filled(
                cause=last_fault or Message("no answer")
            )
        ) from None
    SUBSCRIPTIONS.set_function(lambda: len(client._subs))  # the client has no public count
    try:
        yield Bus(client, settings.nats_prefix)
    finally:
        with suppress(TimeoutError, OSError, nats.errors.Error):
            await asyncio.wait_for(client.close(), CONNECT_SECONDS)
