"""Hard runs in a child process, which can crash, hang or be put last for the CPU without its worker."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress

import psutil

from hearts_bot import answers, child
from hearts_bot.faults import Answer, Fault, Job, answer_or_fault

_SPAWN = multiprocessing.get_context("spawn")  # a fork would copy the locks of gRPC's threads


class HardProcess:
    def __init__(self, seconds: float, niceness: int = 0) -> None:
        """Takes the longest that a job may last, and how far below the worker's its priority is."""
        self._seconds = seconds
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._child: psutil.Process | None = None
        self._one_at_a_time = asyncio.Lock()

    async def start(self) -> Fault | None:
        """Returns once Hard is compiled, however long that takes."""
        await self.stop()
        try:
            self._pool = pool = ProcessPoolExecutor(1, _SPAWN, child.set_up, (self._niceness,))
            self._child = psutil.Process(await asyncio.wrap_future(pool.submit(os.getpid)))
            await asyncio.wrap_future(pool.submit(answers.warm_up))
        except Exception as error:  # no job has been seen yet, so its text holds no card
            await self.stop()
            return Fault(f"its process could not start ({type(error).__name__}: {error})")
        return None

    async def stop(self) -> None:
        if self._child:
            with suppress(psutil.NoSuchProcess):
                self._child.kill()  # the pool would wait for the job to end
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown)
        self._pool = self._child = None

    async def run(self, answer: Callable[[Job], Answer], job: Job) -> Answer | Fault:
        """Jobs run in the order asked. A child that is not running is started first."""
        async with self._one_at_a_time:
            if not (self._child and self._child.is_running()) and (fault := await self.start()):
                return fault
            assert self._pool is not None
            try:
                async with asyncio.timeout(self._seconds):
                    return await asyncio.wrap_future(self._pool.submit(answer_or_fault, answer, job))
            except TimeoutError:
                fault = Fault("it thought for too long")
            except BrokenExecutor:
                fault = Fault("its process died")
            await self.stop()
            return fault
