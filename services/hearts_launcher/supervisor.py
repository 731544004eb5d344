"""Starts children, waits until they work, and starts them again when they die."""

import signal
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hearts_launcher import health, logs
from hearts_launcher.failure import LaunchError
from hearts_launcher.processes import end
from hearts_launcher.progress import say
from hearts_launcher.reaper import Reaper

START_SECONDS = 120  # PostgreSQL may have a crash to recover from
STEADY_SECONDS = 10  # a child that lived this long is forgiven its earlier deaths
SHORTEST_PAUSE, LONGEST_PAUSE = 0.1, 4.0


@dataclass(frozen=True)
class Role:
    """All it takes to start one process, again and again at the same address."""

    name: str
    label: str  # tells replicas apart: table, table-2
    command: Sequence[str | Path]
    environment: Mapping[str, str] = field(repr=False)
    address: str  # as shown to people
    target: str = field(repr=False)  # as dialled, with any credentials
    is_server: bool = False
    monitor: str | None = None  # where a service has its metrics


class Child:
    def __init__(self, role: Role, log: Path, reaper: Reaper) -> None:
        self.role = role
        self.log = log
        self.restarts = 0
        self._reaper = reaper
        self._pause = SHORTEST_PAUSE
        self._due: float | None = None
        self.start()

    def start(self) -> None:
        self._log_start = logs.size(self.log)
        self._started = time.monotonic()
        self._popen, self.process = self._reaper.spawn(
            self.role.command, self.role.environment, self.log, is_server=self.role.is_server
        )

    def stop(self) -> None:
        end([self.process])
        self._popen.wait()

    def death(self) -> str | None:
        """Why it ended, if it has."""
        status = self._popen.poll()
        if status is None:
            return None
        if status < 0:
            return f"it was ended by signal {-status} ({signal.strsignal(-status)})"
        return logs.cause(self.log, self._log_start) if status else "it was asked to stop"

    def tend(self, now: float) -> bool:
        """Notes a death, or makes up for one when its pause is over. True if the child is a new process."""
        logs.trim(self.log)
        if self._due is None and (death := self.death()):
            if now - self._started > STEADY_SECONDS:
                self._pause = SHORTEST_PAUSE
            say(f"{self.role.label} stopped: {death}. Starting it again in {self._pause:g} s.")
            self._due = now + self._pause
            self._pause = min(2 * self._pause, LONGEST_PAUSE)
        if self._due is None or now < self._due:
            return False
        self._due = None
        self.restarts += 1
        self.start()
        return True


def wait_until_healthy(children: Sequence[Child]) -> None:
    deadline = time.monotonic() + START_SECONDS
    for child in children:
        while fault := health.fault(child.role.name, child.role.target):
            _require_alive(children)
            if time.monotonic() > deadline:
                raise LaunchError(f"{child.role.label} did not become ready: {fault}. See {child.log}")
            time.sleep(0.05)
    _require_alive(children)


def _require_alive(children: Sequence[Child]) -> None:
    for child in children:
        if death := child.death():
            raise LaunchError(f"{child.role.label} could not start: {death}. See {child.log}")


def supervise(children: Sequence[Child], on_restart: Callable[[], None]) -> None:
    """Goes on until interrupted. A child that is alive but silent is left alone: it may only be paused."""
    while True:
        for child in children:
            try:
                if child.tend(time.monotonic()):
                    on_restart()
            except OSError as error:  # a full disk or process table is no reason to stop the others
                say(f"Cannot look after {child.role.label}: {error.strerror}.")
        time.sleep(SHORTEST_PAUSE)
