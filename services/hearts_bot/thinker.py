"""Hard thinks in a child process, which can crash, hang or be put last for the CPU without its worker."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from hearts_bot.mind import HEADER_BYTES, Fault, framed

Job = TypeVar("Job")
Answer = TypeVar("Answer")

# Ctrl-C in a terminal reaches the child too, but is for the worker to act on.
_PROGRAM = """
import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)
from hearts_bot.mind import main; main()
"""


class Thinker:
    def __init__(self, seconds: float, niceness: int = 0) -> None:
        """Takes the longest that a thought may last, and how far below the worker's its priority is."""
        self._seconds = seconds
        self._niceness = niceness
        self._child: Process | None = None
        self._lock = asyncio.Lock()

    @property
    def _is_running(self) -> bool:
        return bool(self._child and self._child.stdin and not self._child.stdin.is_closing())

    async def start(self) -> Fault | None:
        """Returns once Hard is compiled, however long that takes."""
        await self.stop()
        try:
            self._child = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-c", _PROGRAM, stdin=PIPE, stdout=PIPE
            )
            niceness = os.getpriority(os.PRIO_PROCESS, 0) + self._niceness
            os.setpriority(os.PRIO_PROCESS, self._child.pid, niceness)
            await _receive(self._child)
        except (EOFError, OSError):
            await self.stop()
            return Fault("its process could not start")
        return None

    async def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()

    async def think(self, think: Callable[[Job], Answer], job: Job) -> Answer | Fault:
        """One thought at a time, in the order asked. A child that is not running is started first."""
        async with self._lock:
            if not self._is_running and (fault := await self.start()):
                return fault
            assert self._child is not None
            assert self._child.stdin is not None
            self._child.stdin.write(framed((think, job)))
            try:
                async with asyncio.timeout(self._seconds):
                    answer: Answer | Fault = await _receive(self._child)
            except (TimeoutError, EOFError) as error:
                await self.stop()
                return Fault("its process died" if isinstance(error, EOFError) else "it thought for too long")
            return answer


async def _receive(child: Process) -> Any:
    assert child.stdout is not None
    size = int.from_bytes(await child.stdout.readexactly(HEADER_BYTES))
    return pickle.loads(await child.stdout.readexactly(size))
