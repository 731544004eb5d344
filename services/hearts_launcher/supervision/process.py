"""Identifying a process safely, even from another process, and ending it."""

import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import psutil

GRACE_SECONDS = 15


@dataclass(frozen=True)
class Process:
    pid: int
    born: float  # its start time, because ids are reused and a signal must not reach a stranger
    is_server: bool = False

    @classmethod
    def of(cls, pid: int, *, is_server: bool = False) -> Self:
        return cls(pid, _start_time(psutil.Process(pid)), is_server)

    @property
    def alive(self) -> bool:
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            return abs(_start_time(process) - self.born) < 0.005 and process.status() != psutil.STATUS_ZOMBIE
        return False

    def send(self, *signals: signal.Signals) -> None:
        with suppress(psutil.Error):
            for number in signals:
                if self.alive:
                    psutil.Process(self.pid).send_signal(number)

    def descendants(self) -> list["Process"]:
        found = []
        with suppress(psutil.Error):
            for child in psutil.Process(self.pid).children(recursive=True) if self.alive else []:
                with suppress(psutil.Error):
                    found.append(Process.of(child.pid))
        return found


def _start_time(process: psutil.Process) -> float:
    """On Linux it is counted from boot, because the time of day moves when the clock is set."""
    return process.create_time() - (psutil.boot_time() if psutil.LINUX else 0)


def end(processes: Sequence[Process], grace: float = GRACE_SECONDS) -> None:
    """Services go first, so that they can finish their work on servers that are still there."""
    _end([process for process in processes if not process.is_server], signal.SIGTERM, grace)
    # On SIGTERM PostgreSQL would wait for every client to leave.
    _end([process for process in processes if process.is_server], signal.SIGINT, grace)


def _end(processes: list[Process], request: signal.Signals, grace: float) -> None:
    everyone = processes + [child for process in processes for child in process.descendants()]
    for process in processes:
        process.send(request)
    for process in everyone:
        process.send(signal.SIGCONT)  # a paused process cannot act on the request
    _wait(everyone, grace)
    for process in everyone:
        process.send(signal.SIGKILL)
    _wait(everyone, GRACE_SECONDS)


def _wait(processes: list[Process], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while any(process.alive for process in processes) and time.monotonic() < deadline:
        time.sleep(0.02)
