"""Wires the bot service."""

import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import structlog

from hearts_ai import bots
from hearts_ai.hard import cache
from hearts_bot.hard_process import HardProcess
from hearts_bot.worker import Worker
from hearts_locales import Message
from hearts_runtime.messaging.bus import connected_bus
from hearts_runtime.messaging.jobs import REVIEWS, JobQueue, MoveQueues
from hearts_runtime.process.lifecycle import run
from hearts_runtime.rpc.server import serving
from hearts_runtime.settings import BotSettings, StartupError
from hearts_runtime.telemetry.monitor import Probes

log = structlog.get_logger()


@asynccontextmanager
async def running(settings: BotSettings) -> AsyncIterator[Probes]:
    live = HardProcess(seconds=3)
    # It starts with the first review, and may wait long for a CPU that live games are using.
    reviewer = HardProcess(seconds=120, niceness=10)
    async with AsyncExitStack() as stack:
        start = stack.enter_async_context
        bus = await start(connected_bus(settings))
        moves, reviews = await MoveQueues.opened(bus), await JobQueue.opened(bus, REVIEWS)

        async def become_healthy() -> None:
            await bus.client.flush()  # so that a hint which is asked for next finds us
            await start(serving(settings))

        stack.push_async_callback(live.stop)
        stack.push_async_callback(reviewer.stop)
        worker = Worker(bus, live, reviewer)
        await start(moves.quick.taken_by(worker.run))
        await start(bus.answering(bus.quick_advice, worker.advise))
        await start(bus.present_at(bus.workers, bots.VERSION.encode()))
        # Loading Hard takes a second, which is worth the wait. Compiling it would hold up a first game.
        if must_compile := not cache.is_filled():
            await become_healthy()

        log.info("loading Hard")
        if fault := await live.start():
            raise StartupError(Message("Cannot load the Hard bot: {cause}.").filled(cause=fault.description))
        await start(reviews.taken_by(worker.review))
        await start(moves.hard.taken_by(worker.move))
        await start(bus.answering(bus.hard_advice, worker.advise))
        if not must_compile:
            await become_healthy()
        yield Probes(dependencies={"NATS": bus.ping}, gauges={})


def main() -> None:
    # After a killed worker, `multiprocessing` frees its semaphores and would say so in the JSON log.
    sys.warnoptions.append("ignore:resource_tracker")
    run("bot", BotSettings, running)
