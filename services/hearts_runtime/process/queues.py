"""A hand-off that never holds up its sender, for work that a sweep makes up for if it is lost."""

import asyncio
from collections import deque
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
        self._size = size
        self._waiting: deque[T] = deque()
        self._has_items = asyncio.Event()
        self._unfinished = 0
        self._dropped = 0

    @property
    def is_busy(self) -> bool:
        """Whether any item is waiting or being handled."""
        return self._unfinished > 0

    def put(self, item: T) -> None:
        if len(self._waiting) >= self._size:
            self._dropped += 1
            return
        if not self._waiting:
            self._has_items.set()
        self._waiting.append(item)
        self._unfinished += 1

    async def deliver_batches(self, handle: Callable[[list[T]], Awaitable[None]]) -> None:
        """Hands over all that has gathered, again and again, until it is cancelled."""
        while True:
            await self._until_there_are_items()
            batch = list(self._waiting)
            self._waiting.clear()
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
                await self._until_there_are_items()
                tasks.create_task(work_on(self._waiting.popleft()))

    async def _until_there_are_items(self) -> None:
        while not self._waiting:
            self._has_items.clear()
            await self._has_items.wait()

    def _finish(self, count: int) -> None:
        self._unfinished -= count
        if self._dropped:
            log.warning("a queue overflowed", queue=self._name, dropped=self._dropped)
            self._dropped = 0
