"""An outside engine's process. It is asked one line at a time, and may hang, die or answer nonsense."""

import os
import select
import shlex
import signal
import subprocess
import time
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress

import psutil

from hearts_arena.errors import EngineError
from hearts_locales import Message, Text

LONGEST_ANSWER = 65536
STDERR_KEPT = 2000
LINES_SHOWN = 10
GRACE = 0.5

_CANNOT_START = Message("The engine `{engine}` cannot start ({cause}).")
_REPORT = Message("The engine `{engine}` {what}.\nThe exchange in this deal (earlier `ok`s left out):{lines}")
_WITH_STDERR = Message("{report}\nThe end of its standard error:{lines}")
_ENDLESS_LINE = Message("answered with an endless line")
_NO_ANSWER = Message("gave no answer in {seconds:g} s (is each line flushed?)")
_CLOSED = Message("closed its standard output")
_EXITED = Message("exited with status {status}")
_DIED = Message("died ({signal})")


class EngineProcess:
    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._name, self._timeout = shlex.join(command), timeout
        try:
            # In a session of its own, whatever it starts can be ended with it.
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(
                command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise EngineError(_CANNOT_START.filled(engine=self._name, cause=error.strerror)) from None
        assert self._process.stdin
        assert self._process.stdout
        assert self._process.stderr
        self._stdin, self._stdout, self._stderr = (
            self._process.stdin,
            self._process.stdout,
            self._process.stderr,
        )
        os.set_blocking(self._stdin.fileno(), False)  # an engine that never reads must not hold us
        self._open = [self._stdout, self._stderr]
        self._unread = self._stderr_tail = b""
        self._exchange: list[str] = []
        self._processes = [psutil.Process(self._process.pid)]

    def ask(self, line: str) -> str:
        self._exchange.append(f"> {line}")
        with suppress(BrokenPipeError):  # its standard error and exit status explain it better
            self._stdin.write(f"{line}\n".encode())
        deadline = time.monotonic() + self._timeout
        while b"\n" not in self._unread:
            if self._stdout not in self._open:
                raise self.failure(self._ending())
            if len(self._unread) > LONGEST_ANSWER:
                raise self.failure(_ENDLESS_LINE)
            if (remaining := deadline - time.monotonic()) <= 0:
                raise self.failure(_NO_ANSWER.filled(seconds=self._timeout))
            self._listen(remaining)
        answer, _, self._unread = self._unread.partition(b"\n")
        text = answer.decode(errors="replace").strip()
        self._exchange.append(f"< {text[:200]}")
        return text

    def forget_exchange(self) -> None:
        self._exchange.clear()

    def failure(self, what: Text) -> EngineError:
        """The report has every line sent in this deal, so that they can be fed to the engine again."""
        self._listen(0)
        earlier, latest = self._exchange[:-2], self._exchange[-2:]
        exchange = [line for line in earlier if line != "< ok"] + latest
        report = _REPORT.filled(engine=self._name, what=what, lines=_indented(exchange))
        if stderr_lines := deque(self._stderr_tail.decode(errors="replace").splitlines(), LINES_SHOWN):
            report = _WITH_STDERR.filled(report=report, lines=_indented(stderr_lines))
        return EngineError(report)

    def find_children(self) -> None:
        """The engine may be a script's child. Looking is too slow to do at every reading of the clock."""
        with suppress(psutil.Error):
            self._processes[1:] = self._processes[0].children(recursive=True)

    def cpu_seconds(self) -> float:
        seconds = 0.0
        for process in self._processes:
            with suppress(psutil.Error):  # once it is reaped, its time is among its parent's children
                times = process.cpu_times()
                seconds += times.user + times.system + times.children_user + times.children_system
        return seconds

    def close(self) -> None:
        try:
            with suppress(BrokenPipeError), self._stdin:
                self._stdin.write(b"quit\n")
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(GRACE)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _listen(self, seconds: float) -> None:
        for stream in select.select(self._open, [], [], seconds)[0]:
            if not (data := stream.read(LONGEST_ANSWER)):
                self._open.remove(stream)
            elif stream is self._stdout:
                self._unread += data
            else:
                self._stderr_tail = (self._stderr_tail + data)[-STDERR_KEPT:]

    def _ending(self) -> Text:
        try:
            status = self._process.wait(GRACE)
        except subprocess.TimeoutExpired:
            return _CLOSED
        return (
            _EXITED.filled(status=status) if status >= 0 else _DIED.filled(signal=signal.strsignal(-status))
        )


def _indented(lines: Iterable[str]) -> str:
    return "".join(f"\n  {line}" for line in lines)
