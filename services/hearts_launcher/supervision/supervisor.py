"""Starts children, waits until they work, and starts them again when they die."""

import signal
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hearts_launcher.errors import LaunchError
from hearts_launcher.progress import report
from hearts_launcher.supervision import health, logs
from hearts_launcher.supervision.process import end
from hearts_launcher.supervision.watchdog import Watchdog
from hearts_locales import Message, Text

START_SECONDS = 120  # PostgreSQL may have a crash to recover from
STEADY_SECONDS = 10  # after a child has run this long, its pause starts again from the shortest
SHORTEST_PAUSE, LONGEST_PAUSE = 0.1, 4.0


@dataclass(frozen=True)
class ProcessSpec:
    """All it takes to start one process, again and again at the same address."""

    name: str
    label: str  # tells replicas apart: table, table-2
    command: Sequence[str | Path]
    environment: Mapping[str, str] = field(repr=False)
    address: str  # as shown to people
    target: str = field(repr=False)  # as dialled, with any credentials
    is_server: bool = False
    monitor: str | None = None  # where a service has its metrics
    password_file: Path | None = None  # where the password in `target` is from


class Child:
    def __init__(self, spec: ProcessSpec, log: Path, watchdog: Watchdog) -> None:
        self.spec = spec
        self.log = log
        self.restarts = 0
        self._watchdog = watchdog
        self._pause = SHORTEST_PAUSE
        self._due: float | None = None
        self.start()

    def start(self) -> None:
        self._log_start = logs.size(self.log)
        self._started = time.monotonic()
        self._popen, self.process = self._watchdog.spawn(
            self.spec.command, self.spec.environment, self.log, is_server=self.spec.is_server
        )

    def stop(self) -> None:
        end([self.process])
        self._popen.wait()

    def exit_reason(self) -> Text | None:
        """Why it ended, if it has."""
        status = self._popen.poll()
        if status is None:
            return None
        if status < 0:
            message = Message("it was ended by signal {number} ({name})")
            return message.filled(number=-status, name=signal.strsignal(-status))
        return logs.cause(self.log, self._log_start) if status else Message("it was asked to stop")

    def restart_if_ended(self, now: float) -> bool:
        """A child that has ended is started again after a pause. True if this call started it."""
        logs.trim(self.log)
        if self._due is None and (exit_reason := self.exit_reason()):
            if now - self._started > STEADY_SECONDS:
                self._pause = SHORTEST_PAUSE
            message = Message("{name} stopped: {cause}. Starting it again in {seconds:g} s.")
            report(message.filled(name=self.spec.label, cause=exit_reason, seconds=self._pause))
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
        while fault := health.fault(child.spec.name, child.spec.target):
            _require_alive(children)
            if isinstance(fault, health.WrongPassword):
                message = Message("The database refuses the password in {path}; put the right one back.")
                raise LaunchError(message.filled(path=child.spec.password_file))
            if isinstance(fault, health.Refused) or time.monotonic() > deadline:
                message = Message("{name} did not become ready: {cause}. See {log}")
                raise LaunchError(message.filled(name=child.spec.label, cause=fault, log=child.log))
            time.sleep(0.05)
    _require_alive(children)


def _require_alive(children: Sequence[Child]) -> None:
    for child in children:
        if exit_reason := child.exit_reason():
            message = Message("{name} could not start: {cause}. See {log}")
            raise LaunchError(message.filled(name=child.spec.label, cause=exit_reason, log=child.log))


def supervise(children: Sequence[Child], on_restart: Callable[[], None]) -> None:
    """Goes on until interrupted. A child that is alive but silent is left alone: it may only be paused."""
    while True:
        for child in children:
            try:
                if child.restart_if_ended(time.monotonic()):
                    on_restart()
            except OSError as error:  # a full disk or process table is no reason to stop the others
                message = Message("Cannot look after {name}: {cause}.")
                report(message.filled(name=child.spec.label, cause=error.strerror))
        time.sleep(SHORTEST_PAUSE)
