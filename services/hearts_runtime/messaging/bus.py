"""NATS. It only makes things happen sooner: whatever it loses, the store's sweeps make up for."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg

from hearts_runtime.messaging.connection import Connection, Listener
from hearts_runtime.settings import ServiceSettings

BACKLOG = 100
"""Questions that one process keeps waiting. It drops any more, whose askers would have given up."""
MAX_UNSENT_BYTES = 8 << 20


class Bus:
    def __init__(self, connection: Connection, prefix: str) -> None:
        self._connection = connection
        self.prefix = prefix
        self.games = f"{prefix}.games"
        """Under this, by its id, a game has new events: a sealed `Notice`."""
        self.players = f"{prefix}.players"
        """Under this, by their id, a player has a notification. For a turn, the message is the game's id."""
        self.endings = f"{prefix}.endings"
        """The list of finished games has grown. The message is empty."""
        self.acts = f"{prefix}.acts"
        """An act concerns a player's tokens, and the message is their id; or a game has been voided."""
        self.days = f"{prefix}.days"
        """Someone waits for the par of a day that may not have been opened. The message is its date."""
        self.hard_advice = f"{prefix}.advice"
        """Asks one worker that is ready an `AdviceJob` for Hard."""
        self.quick_advice = f"{prefix}.quick-advice"
        """The same for Easy or Medium. A worker answers here while it is still loading Hard."""
        self.workers = f"{prefix}.workers"
        """Every worker is present here, even while it loads Hard, and says its version of the bots."""

    @property
    def client(self) -> Client:
        """Not to be kept, since it may be replaced."""
        return self._connection.client

    async def publish(self, subject: str, payload: bytes = b"", reply: str = "") -> None:
        """Never waits. It drops the message while NATS is away or hangs, since it would arrive stale."""
        if self.client.is_connected and self.client.pending_data_size < MAX_UNSENT_BYTES:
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

    def listen(self, subject: str, hear: Callable[[bytes], object]) -> Callable[[], None]:
        """From the next turn of the event loop, until the function that it gives is called."""
        self._connection.add(listener := Listener(subject, partial(_unwrap, hear)))
        return partial(self._connection.remove, listener)

    def subscribed(self, subject: str, hear: Callable[[bytes], object]) -> AbstractAsyncContextManager[None]:
        return self.holding(Listener(subject, partial(_unwrap, hear)))

    def answering(
        self, subject: str, answer: Callable[[bytes], Awaitable[bytes]]
    ) -> AbstractAsyncContextManager[None]:
        """Each question goes to one of the processes that answer, which takes its own in turn."""

        async def reply(message: Msg) -> None:
            await self.publish(message.reply, await answer(message.data))

        return self.holding(Listener(subject, reply, "one", BACKLOG))

    def present_at(self, subject: str, saying: bytes = b"") -> AbstractAsyncContextManager[None]:
        async def reply(message: Msg) -> None:
            await self.publish(message.reply, saying)

        return self.holding(Listener(subject, reply))

    @asynccontextmanager
    async def holding(self, listener: Listener) -> AsyncIterator[None]:
        """NATS hears of the listener before it hears anything that is published inside."""
        self._connection.add(listener)
        try:
            await self._connection.tell_of_listeners()
            yield
        finally:
            self._connection.remove(listener)
            await self._connection.tell_of_listeners()


async def _unwrap(hear: Callable[[bytes], object], message: Msg) -> None:
    hear(message.data)


@asynccontextmanager
async def connected_bus(settings: ServiceSettings) -> AsyncIterator[Bus]:
    async with Connection(settings).opened() as connection:
        yield Bus(connection, settings.nats_prefix)
