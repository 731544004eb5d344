"""What a `hearts up` on this machine uses: PostgreSQL, NATS, the services and itself, with their children."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from statistics import median

import psutil
import psycopg

from hearts_bench.errors import BenchError
from hearts_launcher.running import RunningSystem
from hearts_locales import Message
from hearts_runtime.store.database import with_defaults

_STOPPED = Message("The {name} process stopped during the run.")


class Usage:
    def __init__(self, system: RunningSystem) -> None:
        self._system = system

    def cpu_seconds(self) -> dict[str, float]:
        """By kind of process. A child that has ended counts towards its parent."""
        seconds: dict[str, float] = defaultdict(float)
        for name, process in self._processes():
            with suppress(psutil.NoSuchProcess):
                seconds[name] += sum(process.cpu_times()[:4])
        return dict(seconds)

    def resident_bytes(self) -> Counter[str]:
        resident: Counter[str] = Counter()
        for name, process in self._processes():
            with suppress(psutil.NoSuchProcess):
                resident[name] += process.memory_info().rss
        return resident

    def commit_seconds(self, pause: float) -> float:
        """The least that a durable write takes: one that touches only PostgreSQL's log."""
        seconds = []
        with psycopg.connect(
            with_defaults(self._system.database_url), autocommit=True, prepare_threshold=None
        ) as connection:
            for _ in range(100):
                time.sleep(pause)
                began = time.perf_counter()
                connection.execute("SELECT pg_logical_emit_message(true, 'hearts bench', '')")
                seconds.append(time.perf_counter() - began)
        return median(seconds)

    def _processes(self) -> Iterator[tuple[str, psutil.Process]]:
        """The launcher comes last, with those of its children that are no server and no service."""
        parents = [(entry.name, entry.process) for entry in self._system.entries]
        counted: set[int] = set()
        for name, known in (*parents, ("launcher", self._system.launcher)):
            if not known.alive:
                raise BenchError(_STOPPED.filled(name=name), "UNAVAILABLE")
            parent = psutil.Process(known.pid)
            for process in (parent, *parent.children(recursive=True)):
                if process.pid not in counted:
                    counted.add(process.pid)
                    yield name, process
