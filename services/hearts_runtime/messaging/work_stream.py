"""The JetStream stream behind a work queue: making it, and making it afresh when NATS has lost or jammed it.

It lives in memory. Nothing in it is precious, since every job that goes unanswered is asked for again.
"""

import time
from contextlib import AbstractAsyncContextManager, suppress
from typing import NamedTuple

import nats.errors
import structlog
from nats.aio.client import Client
from nats.js import JetStreamContext
from nats.js.api import AckPolicy, ConsumerConfig, DiscardPolicy, RetentionPolicy, StorageType, StreamConfig
from nats.js.errors import APIError, NotFoundError

from hearts_locales import Message
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.process.tasks import in_background, repeat
from hearts_runtime.settings import StartupError

log = structlog.get_logger()

WORKERS = "workers"
COPIES = 3
JAMMED_SECONDS = 12
"""Longer than a cluster takes to elect a leader."""
LOOK_SECONDS = 0.5
MORE_COPIES_SECONDS = 10

_TOO_FEW_NODES, _NO_LEADER, _EXISTS_OTHERWISE = 10005, 10008, 10058


class Work(NamedTuple):
    name: str
    patience: int
    """Seconds that a worker may hold a job before another is given it."""
    capacity: int = -1
    """Jobs past this many are dropped, to be asked for again; -1 is no limit."""
    batch: int = 1
    """The most that a worker takes at once. Slow jobs go singly, so none waits while a worker is free."""
    detour_after: int = 0
    """Seconds that an overdue job is left to the queue, which alone counts the tries of one that kills."""


class _Jam(NamedTuple):
    oldest_job: int | None
    """None if the stream does not answer at all."""
    since: float
    is_being_done: bool
    """Whether workers hold all its jobs, so that it may only be slow."""


class WorkStream:
    def __init__(self, bus: Bus, work: Work) -> None:
        self.name = f"{bus.prefix}-{work.name}"
        self.subjects = f"{bus.prefix}.{work.name}"
        self._bus = bus
        self._work = work
        self._next_look: float | None = None
        self._jam: _Jam | None = None

    async def open(self) -> None:
        """A cluster that is between leaders does not keep a service from starting."""
        try:
            await require_jetstream(self._bus.client)
            await self._look()
        except (TimeoutError, nats.errors.Error) as error:
            if not _will_pass(error):
                message = Message("NATS must be 2.9 or later with JetStream on, but said: {cause}.")
                raise StartupError(message.filled(cause=error)) from None
            self.doubt()

    def doubt(self) -> None:
        """For when a job is overdue, or a pull goes unanswered. Until then NATS is asked nothing."""
        self._next_look = 0

    @property
    def is_stalled(self) -> bool:
        """It does not answer, or keeps jobs from workers who wait, as while its cluster has no leader."""
        if (jam := self._jam) is None or jam.is_being_done:
            return False
        return jam.oldest_job is None or time.monotonic() > jam.since + LOOK_SECONDS

    def looked_after(self) -> AbstractAsyncContextManager[None]:
        return in_background(repeat(self._settle_doubt, LOOK_SECONDS))

    async def backlog(self) -> float:
        """The jobs that wait for a worker, or that one is doing."""
        return (await self._jetstream.stream_info(self.name)).state.messages

    @property
    def _jetstream(self) -> JetStreamContext:
        return self._bus.client.jetstream(timeout=2)

    async def _settle_doubt(self) -> None:
        if not self._bus.client.is_connected:
            self._jam = None
        elif self._next_look is not None and self._next_look <= time.monotonic():
            self._next_look = None
            try:
                await self._look()
            except (TimeoutError, nats.errors.Error) as error:
                if not self.is_stalled:
                    log.warning("a job queue does not answer", queue=self.name, error=str(error))
                self._note_jam(oldest_job=None)
            if self._jam and time.monotonic() > self._jam.since + JAMMED_SECONDS:
                log.warning("a job queue is jammed, and will be made afresh", queue=self.name)
                self._jam = self._jam._replace(since=time.monotonic())
                with suppress(TimeoutError, nats.errors.Error):
                    await self._jetstream.delete_stream(self.name)

    async def _look(self) -> None:
        """It only reads, unless something is missing, since on a cluster each declaration is a Raft write."""
        try:
            stream = await self._jetstream.stream_info(self.name)
            workers = await self._jetstream.consumer_info(self.name, WORKERS)
        except NotFoundError:
            await self._declare()
            self._jam, self._next_look = None, 0
            return
        if stream.state.messages and workers.num_waiting:
            self._note_jam(
                stream.state.first_seq, is_being_done=stream.state.messages == workers.num_ack_pending
            )
            return
        self._jam = None
        if stream.cluster and stream.cluster.name and (stream.config.num_replicas or 1) < COPIES:
            self._next_look = time.monotonic() + MORE_COPIES_SECONDS
            with suppress(APIError):  # a node is still away
                await self._jetstream.update_stream(self._config(COPIES))

    def _note_jam(self, oldest_job: int | None, *, is_being_done: bool = False) -> None:
        since = self._jam.since if self._jam and self._jam.oldest_job == oldest_job else time.monotonic()
        self._jam = _Jam(oldest_job, since, is_being_done)
        self.doubt()

    async def _declare(self) -> None:
        try:
            await self._jetstream.add_stream(self._config(COPIES))
        except APIError as error:
            if error.err_code == _NO_LEADER:
                raise
            if error.err_code != _EXISTS_OTHERWISE:  # there is one server, or too few are up
                await self._jetstream.add_stream(self._config(1))
        workers = ConsumerConfig(
            durable_name=WORKERS, ack_policy=AckPolicy.EXPLICIT, ack_wait=self._work.patience
        )
        await self._jetstream.add_consumer(self.name, workers)

    def _config(self, copies: int) -> StreamConfig:
        return StreamConfig(
            name=self.name,
            subjects=[f"{self.subjects}.>"],
            retention=RetentionPolicy.WORK_QUEUE,
            storage=StorageType.MEMORY,
            num_replicas=copies,
            # A job that is asked for again keeps its one place in the line.
            max_msgs_per_subject=1,
            discard=DiscardPolicy.NEW,
            discard_new_per_subject=True,
            max_msgs=self._work.capacity,
            max_age=600,
        )


async def require_jetstream(client: Client) -> None:
    """Raises the server's refusal."""
    if (client.connected_server_version.major, client.connected_server_version.minor) < (2, 9):
        raise nats.errors.Error(client.connected_server_version)
    try:
        await client.jetstream(timeout=1).account_info()
    except (TimeoutError, APIError) as error:
        if not _will_pass(error):
            raise


def _will_pass(error: Exception) -> bool:
    if isinstance(error, APIError):
        return error.err_code in (_NO_LEADER, _TOO_FEW_NODES, _EXISTS_OTHERWISE)
    return isinstance(error, TimeoutError)
