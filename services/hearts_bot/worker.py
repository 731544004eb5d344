"""Takes jobs from the queue and answers them. It keeps nothing between two."""

import asyncio

import nats.errors
import structlog
from nats.aio.msg import Msg
from nats.js import JetStreamContext

from hearts.internal.v1.bus_pb2 import BotAnswer, BotJob
from hearts_ai import bots
from hearts_runtime.bus import Bus
from hearts_runtime.jobs import JobQueue
from hearts_wire.enums import LEVELS
from hearts_wire.positions import view_from

log = structlog.get_logger()


def answer(job: BotJob) -> BotAnswer:
    choice = bots.choose(view_from(job.position), LEVELS.members[job.level], job.seed)
    cards = [card.code for card in choice.cards]
    return BotAnswer(ticket=job.ticket, cards=cards, level=job.level, bot_version=bots.VERSION)


class Worker:
    def __init__(self, bus: Bus, queue: JobQueue, jobs: JetStreamContext.PullSubscription) -> None:
        self._bus = bus
        self._queue = queue
        self._jobs = jobs

    @staticmethod
    async def join(bus: Bus) -> "Worker":
        queue = await JobQueue.opened(bus)
        return Worker(bus, queue, await queue.subscribe())

    async def work(self) -> None:
        """One job at a time, so that a slow one holds up no other."""
        while True:
            try:
                (message,) = await self._jobs.fetch(1, timeout=2)
                await self._do(message)
            except (TimeoutError, nats.errors.Error):
                # Either there is no work, or NATS came back without the queue.
                if not await self._queue.restore():
                    await asyncio.sleep(0.5)

    async def _do(self, message: Msg) -> None:
        try:
            job = BotJob.FromString(message.data)
            reply = answer(job)
        except Exception:
            # The job is dropped. The table will ask again, perhaps of a worker that can answer.
            log.exception("could not answer a job", job=message.subject)
        else:
            await self._bus.publish(job.reply_to, reply.SerializeToString())
        await message.ack()
