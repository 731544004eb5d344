"""The work queues, on JetStream."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import NamedTuple

import nats.errors
import structlog
from google.protobuf.message import Message
from nats.aio.msg import Msg
from nats.js.api import (
    AckPolicy,
    ConsumerConfig,
    DiscardPolicy,
    Header,
    RetentionPolicy,
    StatusCode,
    StorageType,
    StreamConfig,
)

import hearts_locales
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.process.tasks import end
from hearts_runtime.settings import StartupError

log = structlog.get_logger()

_WORKERS = "workers"
_PULL_SECONDS = 1.5


class Work(NamedTuple):
    name: str
    patience: int
    """Seconds that a worker may hold a job before another is given it."""
    capacity: int = -1
    """Jobs past this many are dropped, to be asked for again; -1 is no limit."""
    batch: int = 1
    """The most that a worker takes at once. Slow jobs go singly, so none waits while a worker is free."""


QUICK_MOVES = Work("quick", patience=2, batch=32)
HARD_MOVES = Work("hard", patience=2)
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
            message = hearts_locales.Message(
                "NATS must be 2.9 or later with JetStream on, but said: {cause}."
            )
            raise StartupError(message.filled(cause=error)) from None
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

    async def backlog(self) -> float:
        """The jobs that wait for a worker, or that one is doing."""
        return (await self._jetstream.stream_info(self._stream)).state.messages

    async def put(self, key: str, job: Message) -> None:
        await self._bus.publish(f"{self._subjects}.{key}", job.SerializeToString())

    @asynccontextmanager
    async def taken_by(self, do: Callable[[Msg], Awaitable[None]]) -> AsyncIterator[None]:
        """On the way out it takes no more jobs, and finishes those that it holds."""
        # A pull brings a batch and a status. When there is no room, the subscription waits.
        arrivals: asyncio.Queue[Msg | None] = asyncio.Queue(2 * (self._work.batch + 1))
        inbox = self._bus.client.new_inbox()
        subscription = await self._bus.client.subscribe(f"{inbox}.*", cb=arrivals.put)
        taking = asyncio.create_task(self._take(inbox, arrivals, do))
        try:
            yield
        finally:
            with suppress(TimeoutError, nats.errors.Error):
                async with asyncio.timeout(self._work.patience):
                    await subscription.drain()  # type: ignore[no-untyped-call]
                    await arrivals.put(None)
                    await asyncio.wait([taking])
            await end(taking)

    async def _take(
        self, inbox: str, arrivals: asyncio.Queue[Msg | None], do: Callable[[Msg], Awaitable[None]]
    ) -> None:
        """The library's `fetch` would wait for a batch to fill. Here each job is done as it comes."""
        next_jobs = f"$JS.API.CONSUMER.MSG.NEXT.{self._stream}.{_WORKERS}"
        request = json.dumps({"batch": self._work.batch, "expires": int(_PULL_SECONDS * 1e9)}).encode()
        for pull in count():
            await self._bus.publish(next_jobs, request, reply=f"{inbox}.{pull}")
            wanted = self._work.batch
            try:
                while wanted:
                    if arrivals.empty():
                        async with asyncio.timeout(_PULL_SECONDS + 0.5):
                            message = await arrivals.get()
                    else:
                        message = arrivals.get_nowait()
                    if message is None:
                        return
                    if message.reply:
                        await self._see_to(message, do)
                        wanted -= 1
                    elif message.subject == f"{inbox}.{pull}":
                        if (message.headers or {}).get(Header.STATUS) == StatusCode.REQUEST_TIMEOUT:
                            break  # there is no more work
                        raise TimeoutError
            except TimeoutError:
                await self.restore()  # NATS may have come back without the queue
                await asyncio.sleep(0.1)

    async def _see_to(self, job: Msg, do: Callable[[Msg], Awaitable[None]]) -> None:
        try:
            await do(job)
        except (TimeoutError, nats.errors.Error):
            pass  # the queue has not heard that it is done, and will deliver it again
        except Exception:
            # Its table will ask again, perhaps of a worker that can read it.
            log.exception("dropped a job", job=job.subject)
            await self._bus.publish(job.reply, b"+TERM")


class MoveQueues(NamedTuple):
    """Easy and Medium have a queue of their own, so they never wait for Hard."""

    quick: JobQueue
    hard: JobQueue

    @staticmethod
    async def opened(bus: Bus) -> "MoveQueues":
        return MoveQueues(await JobQueue.opened(bus, QUICK_MOVES), await JobQueue.opened(bus, HARD_MOVES))

    async def restore(self) -> bool:
        return await self.quick.restore() and await self.hard.restore()
