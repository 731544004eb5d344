"""Wires the bot service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from hearts_bot.worker import Worker
from hearts_runtime.bus import connected_bus
from hearts_runtime.process import run
from hearts_runtime.server import serving
from hearts_runtime.settings import BotSettings
from hearts_runtime.tasks import in_background


@asynccontextmanager
async def running(settings: BotSettings) -> AsyncIterator[None]:
    async with connected_bus(settings) as bus:
        worker = await Worker.join(bus)
        async with in_background(worker.work()), serving(settings.listen):
            yield


def main() -> None:
    run("bot", BotSettings, running)
