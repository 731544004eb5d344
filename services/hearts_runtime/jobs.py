"""The work queues, on JetStream."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import nats.errors
import structlog
from google.protobuf.message import Message
from nats.aio.msg import Msg
from nats.js.api import (
    AckPolicy,
    ConsumerConfig,
    DiscardPolicy,
    RetentionPolicy,
    StorageType,
    StreamConfig,
)

from hearts_runtime.bus import Bus
from hearts_runtime.settings import StartupError

log = structlog.get_logger()

_WORKERS = "workers"


class Work(NamedTuple):
    name: str
    patience: int
    """Seconds that a worker may hold a job before another is given it."""
    capacity: int = -1
    """Jobs past this many are dropped, to be asked for again; -1 is no limit."""


MOVES = Work("jobs", patience=2)
REVIEWS = Work("reviews", patience=5, capacity=10_000)


class JobQueue:
    def __init__(self, bus: Bus, work: Work) -> None:
        self._work = work
        self._bus = bus
        self._jetstream = bus.client.jetstream(timeout=2)
        self._stream = f"{bus.prefix}-{work.name}"
        self._subjects = f"{bus.prefix}.{work.name}"

    @staticmethod
    async def opened(bus: Bus, work: Work) -> "JobQueue":
        queue = JobQueue(bus, work)
        try:
            await queue._declare()
        except (TimeoutError, nats.errors.Error) as error:
            raise StartupError(f"NATS must be 2.9 or later with JetStream on, but said: {error}.") from None
        return queue

    async def restore(self) -> bool:
        """Whether the queue is there now. It lives in memory, so a restart of NATS takes it away."""
        if not self._bus.client.is_connected:
            return False
        try:
            await self._declare()
        except (TimeoutError, nats.errors.Error) as error:
            log.warning("cannot restore the job queue", error=str(error))
            return False
        return True

    async def _declare(self) -> None:
        await self._jetstream.add_stream(
            StreamConfig(
                name=self._stream,
                subjects=[f"{self._subjects}.>"],
                retention=RetentionPolicy.WORK_QUEUE,
                storage=StorageType.MEMORY,
                # A job that is asked for again keeps its one place in the line.
                max_msgs_per_subject=1,
                discard=DiscardPolicy.NEW,
                discard_new_per_subject=True,
                max_msgs=self._work.capacity,
                max_age=600,
            )
        )
        await self._jetstream.add_consumer(
            self._stream,
            ConsumerConfig(
                durable_name=_WORKERS, ack_policy=AckPolicy.EXPLICIT, ack_wait=self._work.patience
            ),
        )

    async def put(self, key: str, job: Message) -> None:
        await self._bus.publish(f"{self._subjects}.{key}", job.SerializeToString())

    async def take(self, do: Callable[[Msg], Awaitable[None]]) -> None:
        """For ever, and one job at a time, so that a slow one holds up none that another worker could do."""
        jobs = await self._jetstream.pull_subscribe_bind(_WORKERS, self._stream)
        while True:
            try:
                (message,) = await jobs.fetch(1, timeout=2)
                await do(message)
            except (TimeoutError, nats.errors.Error):
                # Either there is no work, or NATS came back without the queue.
                if not await self.restore():
                    await asyncio.sleep(0.5)
            except Exception:
                # Its table will ask again, perhaps of a worker that can read it.
                log.exception("dropped a job", job=message.subject)
                await self._bus.publish(message.reply, b"+TERM")
