"""The work queues, on JetStream."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import count
from typing import NamedTuple

import nats.errors
import structlog
from google.protobuf.message import Message
from nats.aio.msg import Msg
from nats.js.api import (
    Header,
    StatusCode,
)

from hearts_runtime.messaging.bus import BACKLOG, Bus
from hearts_runtime.messaging.connection import Listener
from hearts_runtime.messaging.work_stream import WORKERS, Work, WorkStream
from hearts_runtime.process.tasks import end

log = structlog.get_logger()

_PULL_SECONDS = 1.5


QUICK_MOVES = Work("quick", patience=2, batch=32)
HARD_MOVES = Work("hard", patience=2, detour_after=6)
REVIEWS = Work("reviews", patience=5, capacity=10_000)


class Job(NamedTuple):
    """One that went round its queue has nobody to tell how it ended."""

    message: Msg

    @property
    def deliveries(self) -> int:
        return self.message.metadata.num_delivered if self.message.reply else 1

    async def finish(self) -> None:
        # An overdue job may be lined up again already, so the queue must have this ack before our next fetch.
        if self.deliveries > 1:
            await self.message.ack_sync()
        elif self.message.reply:
            await self.message.ack()

    async def give_back(self) -> None:
        if self.message.reply:
            await self.message.nak()


class JobQueue:
    def __init__(self, bus: Bus, work: Work) -> None:
        self.stream = WorkStream(bus, work)
        self._work = work
        self._bus = bus
        self._detour = f"{bus.prefix}.detours.{work.name}"
        self._is_busy = False
        """Whether this worker is doing a job from the queue, or knows that more wait there."""

    @staticmethod
    async def opened(bus: Bus, work: Work) -> "JobQueue":
        queue = JobQueue(bus, work)
        await queue.stream.open()
        return queue

    async def put(self, key: str, job: Message, *, waited: float = 0) -> None:
        """A copy goes straight to a worker while the queue is stalled, since that needs no leader.

        So does a copy of a job that has `waited` too many seconds and is asked for again, since a cluster can
        lose jobs while it reports that all is well.
        """
        if waited:
            self.stream.doubt()
        await self._bus.publish(f"{self.stream.subjects}.{key}", data := job.SerializeToString())
        if waited > self._work.detour_after or self.stream.is_stalled:
            await self._bus.publish(self._detour, data)

    @asynccontextmanager
    async def taken_by(self, do: Callable[[Job], Awaitable[None]]) -> AsyncIterator[None]:
        """On the way out it takes no more jobs, and finishes those that it holds."""
        # A pull brings a batch and a status. When there is no room, the subscription waits.
        arrivals: asyncio.Queue[Msg | None] = asyncio.Queue(2 * (self._work.batch + 1))
        inbox = self._bus.client.new_inbox()
        listener = Listener(f"{inbox}.*", arrivals.put)
        detour = Listener(self._detour, partial(self._see_to_if_free, do=do), WORKERS, BACKLOG)
        async with self._bus.holding(listener), self._bus.holding(detour), self.stream.looked_after():
            taking = asyncio.create_task(self._take(inbox, arrivals, do))
            try:
                yield
            finally:
                with suppress(TimeoutError, nats.errors.Error):
                    async with asyncio.timeout(self._work.patience):
                        if listener.subscription:
                            await listener.subscription.drain()  # type: ignore[no-untyped-call]
                        await arrivals.put(None)
                        await asyncio.wait([taking])
                await end(taking)

    async def _take(
        self, inbox: str, arrivals: asyncio.Queue[Msg | None], do: Callable[[Job], Awaitable[None]]
    ) -> None:
        """The library's `fetch` would wait for a batch to fill. Here each job is done as it comes."""
        next_jobs = f"$JS.API.CONSUMER.MSG.NEXT.{self.stream.name}.{WORKERS}"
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
                        self._is_busy = True
                        await self._see_to(message, do)
                        self._is_busy, wanted = message.metadata.num_pending > 0, wanted - 1
                    elif message.subject == f"{inbox}.{pull}":
                        self._is_busy = False
                        if (message.headers or {}).get(Header.STATUS) == StatusCode.REQUEST_TIMEOUT:
                            break  # there is no more work
                        raise TimeoutError
            except TimeoutError:
                self._is_busy = False
                self.stream.doubt()
                await asyncio.sleep(0.1)

    async def _see_to_if_free(self, job: Msg, do: Callable[[Job], Awaitable[None]]) -> None:
        """In a backlog every job is overdue, and doing each twice would only lengthen it."""
        if not self._is_busy:
            await self._see_to(job, do)

    async def _see_to(self, job: Msg, do: Callable[[Job], Awaitable[None]]) -> None:
        try:
            await do(Job(job))
        except (TimeoutError, nats.errors.Error):
            pass  # the queue has not heard that it is done, and will deliver it again
        except Exception:
            # Its table will ask again, perhaps of a worker that can read it.
            log.exception("dropped a job", job=job.subject)
            if job.reply:
                await self._bus.publish(job.reply, b"+TERM")


class MoveQueues(NamedTuple):
    """Easy and Medium have a queue of their own, so they never wait for Hard."""

    quick: JobQueue
    """Of `RunJob`s."""
    hard: JobQueue
    """Of `BotJob`s."""

    @staticmethod
    async def opened(bus: Bus) -> "MoveQueues":
        return MoveQueues(await JobQueue.opened(bus, QUICK_MOVES), await JobQueue.opened(bus, HARD_MOVES))
