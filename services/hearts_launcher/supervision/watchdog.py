"""Starts processes that cannot outlive the launcher, even if it is killed outright.

The watchdog is a small process of its own. It is told of each child over a pipe, and when the pipe
closes, for whatever reason, it ends those that are left.
"""

import json
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from hearts_launcher.supervision.process import Process, end

# Waits until the watchdog knows of the child, then runs the command under the same process id.
GATE = ("/bin/sh", "-c", 'read -r _ && exec "$@"', "hearts")


class Watchdog:
    def __init__(self) -> None:
        self._children: list[Process] = []
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )

    def spawn(
        self,
        command: Sequence[str | Path],
        environment: Mapping[str, str],
        log: Path,
        *,
        is_server: bool,
        stdin: str = "",
    ) -> tuple[subprocess.Popen[bytes], Process]:
        log.touch(mode=0o600)
        with log.open("ab") as output:
            child = subprocess.Popen(
                [*GATE, *command],
                env=environment,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                cwd="/" if is_server else None,  # a server may have no right to our working directory
                umask=0o077,
                start_new_session=True,  # Ctrl-C reaches only the launcher, which stops them in order
            )
        process = Process.of(child.pid, is_server=is_server)
        self._children = [*(known for known in self._children if known.alive), process]
        assert self._process.stdin is not None
        assert child.stdin is not None
        with suppress(BrokenPipeError):  # without its watchdog the launcher still ends its children itself
            self._process.stdin.write(json.dumps(list(map(astuple, self._children))).encode() + b"\n")
        with suppress(BrokenPipeError), child.stdin as gate:
            gate.write(f"\n{stdin}".encode())
        return child, process

    def close(self) -> None:
        end(self._children)
        self._process.communicate()


def _watch() -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    children = []
    for line in sys.stdin:
        with suppress(ValueError):  # the launcher died in mid-line
            children = [Process(*fields) for fields in json.loads(line)]
    end(children)


if __name__ == "__main__":
    _watch()
