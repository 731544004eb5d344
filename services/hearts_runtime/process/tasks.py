"""Background tasks: starting, repeating and ending them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from hearts_runtime.rpc.refusals import refusal_for

T = TypeVar("T")


class Tasks:
    """Tasks that outlive whoever starts them, and are waited for when the service stops."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.get_running_loop().create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def shielded(self, work: Coroutine[Any, Any, T]) -> T:
        """Waits for the work, which goes on to its end even if the waiter is cancelled."""
        task = self.start(work)
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            self.start(logging_failure(task))
            raise

    async def finish(self, seconds: float) -> None:
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)


async def logging_failure(work: Awaitable[object]) -> None:
    """For work that nobody waits on, and that a later round will try again."""
    try:
        await work
    except Exception as error:
        refusal_for(error)


@asynccontextmanager
async def in_background(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        await end(task)


async def end(task: asyncio.Task[Any]) -> None:
    """Cancels it unless it is done, and raises what it raised."""
    # A library may swallow a cancellation that arrives just as its own wait ends.
    while not task.done():
        task.cancel()
        await asyncio.wait([task], timeout=0.1)
    with suppress(asyncio.CancelledError):
        task.result()


async def repeat(
    work: Callable[[], Awaitable[object]], seconds: float, wake: asyncio.Event | None = None
) -> None:
    """Does the work now, and again after each pause, which `wake` cuts short."""
    wake = wake or asyncio.Event()
    while True:
        wake.clear()
        await logging_failure(work())
        await wait_for_event(wake, seconds)


async def wait_for_event(event: asyncio.Event, seconds: float) -> None:
    """Sets the event itself when the time is up, which is cheaper than a timeout's cancellation."""
    alarm = asyncio.get_running_loop().call_later(seconds, event.set)
    try:
        await event.wait()
    finally:
        alarm.cancel()
