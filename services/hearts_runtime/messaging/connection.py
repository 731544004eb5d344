"""One connection to NATS, and its subscriptions, for as long as the service runs."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import nats.errors
import structlog
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import DEFAULT_SUB_PENDING_MSGS_LIMIT, Subscription

from hearts_locales import Message
from hearts_runtime.messaging.login import login_options
from hearts_runtime.process.tasks import Tasks, in_background, repeat
from hearts_runtime.settings import ServiceSettings, StartupError
from hearts_runtime.telemetry.metrics import NATS_CONNECTED, SUBSCRIPTIONS

log = structlog.get_logger()

CONNECT_SECONDS = 5
CHECK_SECONDS = 1


@dataclass(eq=False)
class Listener:
    subject: str
    hear: Callable[[Msg], Awaitable[None]]
    group: str = ""
    """Each message goes to only one listener of a group."""
    backlog: int = DEFAULT_SUB_PENDING_MSGS_LIMIT
    subscription: Subscription | None = None


class Connection:
    """The client reconnects by itself, but it closes for good after most of a server's errors, and can wait
    for ever to leave a server that hangs. So one that stays away is replaced."""

    client: Client

    def __init__(self, settings: ServiceSettings) -> None:
        self._settings = settings
        self._listeners: set[Listener] = set()
        self._changed: set[Listener] = set()
        self._has_changes = asyncio.Event()
        self._closing = Tasks()
        self._connected_at = time.monotonic()
        self._last_fault = ""

    @asynccontextmanager
    async def opened(self) -> AsyncIterator["Connection"]:
        if (client := await self._new_client()) is None:
            message = Message("Cannot reach the NATS in HEARTS_NATS_URL: {cause}.")
            raise StartupError(message.filled(cause=self._last_fault or Message("no answer")))
        self.client = client
        SUBSCRIPTIONS.set_function(self._listeners.__len__)
        NATS_CONNECTED.set_function(lambda: self.client.is_connected)
        try:
            async with (
                in_background(repeat(self._replace_a_lost_client, CHECK_SECONDS)),
                in_background(repeat(self.tell_of_listeners, CHECK_SECONDS, self._has_changes)),
            ):
                yield self
        finally:
            self._closing.start(_close(self.client))
            await self._closing.finish(CONNECT_SECONDS)

    def add(self, listener: Listener) -> None:
        self._listeners.add(listener)
        self._changed.add(listener)
        self._has_changes.set()

    def remove(self, listener: Listener) -> None:
        self._listeners.discard(listener)
        self._changed.add(listener)
        self._has_changes.set()

    async def tell_of_listeners(self) -> None:
        """Those that have come or gone. It only fills the client's buffer, and so never waits."""
        while self._changed:
            each = self._changed.pop()
            # The client has closed, and the next is told of them all; or the subscription has been drained.
            with suppress(nats.errors.ConnectionClosedError, nats.errors.BadSubscriptionError):
                if each in self._listeners:
                    each.subscription = await self.client.subscribe(
                        each.subject, each.group, each.hear, pending_msgs_limit=each.backlog
                    )
                elif each.subscription:
                    await each.subscription.unsubscribe()

    async def _replace_a_lost_client(self) -> None:
        if self.client.is_connected:
            self._connected_at = time.monotonic()
        elif self.client.is_closed or time.monotonic() > self._connected_at + CONNECT_SECONDS:
            self._closing.start(_close(self.client))
            try:
                client = await self._new_client()
            except StartupError as error:  # as while a certificate is being replaced
                log.warning("cannot connect to NATS", error=str(error))
                return
            if client:
                self.client, self._changed = client, set(self._listeners)
                await self.tell_of_listeners()
                log.info("NATS is back")

    async def _new_client(self) -> Client | None:
        client, urls = Client(), self._settings.nats_url.get_secret_value().split(",")
        has_connected = False

        async def on_error(error: Exception) -> None:
            self._last_fault = str(error) or type(error).__name__
            if client.is_connected:
                log.warning("NATS reported an error", error=self._last_fault)

        async def on_disconnect() -> None:
            if has_connected and (not client.is_closed or client.last_error):
                log.warning("lost NATS", error=str(client.last_error or self._last_fault))

        async def on_reconnect() -> None:
            log.info("NATS is back")

        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                await client.connect(
                    **login_options(urls, self._settings),
                    error_cb=on_error,
                    disconnected_cb=on_disconnect,
                    reconnected_cb=on_reconnect,
                    max_reconnect_attempts=-1,
                    reconnect_time_wait=1,
                    ping_interval=2,
                    no_echo=True,
                    # With limits here, a server that hangs would hold up whoever publishes.
                    pending_size=0,
                    flusher_queue_size=0,
                )
        except (TimeoutError, ValueError, OSError, nats.errors.Error):
            self._closing.start(_close(client))
            return None
        has_connected = True
        return client


async def _close(client: Client) -> None:
    with suppress(OSError, nats.errors.Error):
        await client.close()
