"""Starts a service in milliseconds, as a fork of a process that has already imported it.

The service is a real process, with its own environment, signals, log and exit status. The fork server reads
one request a line, as JSON, and answers each with one line.
"""

import importlib
import json
import os
import runpy
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hearts_runtime.process.garbage import importing


class ForkServer:
    def __init__(self, package: str, environment: Mapping[str, str]) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__, package],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._one_at_a_time = threading.Lock()

    def start(self, environment: Mapping[str, str], log: Path, planted: str | None = None) -> "Fork":
        """`planted` is the folder of a plant. It is applied after the imports, and not before as is usual."""
        return Fork(self, self.ask(environment=environment, log=str(log), planted=planted))

    def ask(self, **request: object) -> Any:
        assert self._process.stdout is not None
        with self._one_at_a_time:
            print(json.dumps(request), file=self._process.stdin, flush=True)
            answer = self._process.stdout.readline()
        assert answer, "the fork server has ended; see its standard error"
        return json.loads(answer)

    def close(self) -> None:
        self._process.communicate()


class Fork:
    """As much of `subprocess.Popen` as a cluster needs."""

    def __init__(self, server: ForkServer, pid: int) -> None:
        self.pid = pid
        self._server = server
        self._status: int | None = None

    def poll(self) -> int | None:
        if self._status is None:
            self._status = self._server.ask(status_of=self.pid)
        return self._status

    def wait(self) -> int:
        while (status := self.poll()) is None:
            time.sleep(0.005)
        return status

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, number)


def _serve(package: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # after Ctrl-C, the tests still ask it as they tidy up
    with importing():
        importlib.import_module(f"{package}.main")
    for request in map(json.loads, sys.stdin):
        if "status_of" in request:
            ended, status = os.waitpid(request["status_of"], os.WNOHANG)
            print(json.dumps(os.waitstatus_to_exitcode(status) if ended else None), flush=True)
        elif pid := os.fork():
            print(pid, flush=True)
        else:
            _become(package, **request)
            return


def _become(package: str, environment: dict[str, str], log: str, planted: str | None) -> None:
    with Path(os.devnull).open() as nothing, Path(log).open("a") as output:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
        os.dup2(output.fileno(), sys.stdout.fileno())
        os.dup2(output.fileno(), sys.stderr.fileno())
    os.environ.clear()
    os.environ.update(environment)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if planted:
        sys.path.insert(0, planted)
        runpy.run_path(f"{planted}/sitecustomize.py")
    runpy.run_module(package, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    _serve(sys.argv[1])
