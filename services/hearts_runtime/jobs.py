"""The work queue of bot moves, on JetStream."""

import nats.errors
import structlog
from nats.js import JetStreamContext
from nats.js.api import (
    AckPolicy,
    ConsumerConfig,
    DiscardPolicy,
    RetentionPolicy,
    StorageType,
    StreamConfig,
)

from hearts.internal.v1.bus_pb2 import BotJob
from hearts_runtime.bus import Bus
from hearts_runtime.settings import StartupError

log = structlog.get_logger()

_WORKERS = "workers"


class JobQueue:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._jetstream = bus.client.jetstream(timeout=2)
        self._stream = f"{bus.prefix}-jobs"
        self._subjects = f"{bus.prefix}.jobs"

    @staticmethod
    async def opened(bus: Bus) -> "JobQueue":
        queue = JobQueue(bus)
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
                # A move that is asked for again keeps its one place in the line.
                max_msgs_per_subject=1,
                discard=DiscardPolicy.NEW,
                discard_new_per_subject=True,
                max_age=600,
            )
        )
        await self._jetstream.add_consumer(
            self._stream,
            ConsumerConfig(durable_name=_WORKERS, ack_policy=AckPolicy.EXPLICIT, ack_wait=2),
        )

    async def put(self, job: BotJob) -> None:
        ticket = job.ticket
        subject = f"{self._subjects}.{ticket.game_id}.{ticket.seat}.{ticket.turn}"
        await self._bus.publish(subject, job.SerializeToString())

    async def subscribe(self) -> JetStreamContext.PullSubscription:
        return await self._jetstream.pull_subscribe_bind(_WORKERS, self._stream)
