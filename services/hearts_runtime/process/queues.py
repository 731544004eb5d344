"""A hand-off that never holds up its sender, for work that a sweep makes up for if it is lost."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

import structlog

from hearts_runtime.process.tasks import logging_failure

log = structlog.get_logger()

T = TypeVar("T")


class LossyQueue(Generic[T]):
    """Holds up to `size` items. When it is full, a new item is dropped."""

    def __init__(self, name: str, size: int) -> None:
        self._name = name
        self._waiting: asyncio.Queue[T] = asyncio.Queue(size)
        self._unfinished = 0
        self._dropped = 0

    @property
    def is_busy(self) -> bool:
        """Whether any item is waiting or being handled."""
        return self._unfinished > 0

    def put(self, item: T) -> None:
        try:
            self._waiting.put_nowait(item)
            self._unfinished += 1
        except asyncio.QueueFull:
            self._dropped += 1

    async def deliver_batches(self, handle: Callable[[list[T]], Awaitable[None]]) -> None:
        """Hands over all that has gathered, again and again, until it is cancelled."""
        while True:
            batch = [await self._waiting.get()]
            batch += [self._waiting.get_nowait() for _ in range(self._waiting.qsize())]
            await logging_failure(handle(batch))
            self._finish(len(batch))

    async def deliver(self, handle: Callable[[T], Awaitable[None]], at_once: int) -> None:
        """Hands each item to a task of its own, with at most `at_once` of them running."""
        places = asyncio.Semaphore(at_once)

        async def work_on(item: T) -> None:
            await logging_failure(handle(item))
            places.release()
            self._finish(1)

        async with asyncio.TaskGroup() as tasks:
            while True:
                await places.acquire()
                tasks.create_task(work_on(await self._waiting.get()))

    def _finish(self, count: int) -> None:
        self._unfinished -= count
        if self._dropped:
            log.warning("a queue overflowed", queue=self._name, dropped=self._dropped)
            self._dropped = 0
