"""The services as separate processes, with a database and NATS subjects of their own."""

import atexit
import json
import os
import secrets
import signal
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import psutil
import psycopg

from hearts_engine.events import Event
from hearts_launcher.ports import free_ports
from hearts_launcher.supervision.process import Process
from hearts_runtime.store.codec import decode
from tests.integration.fork_server import Fork, ForkServer
from tests.integration.plants import plant
from tests.servers import Servers, eventually


def _package_of(name: str) -> str:
    return f"hearts_{name.rstrip('0123456789')}"


def _outer_environment() -> dict[str, str]:
    return {key: value for key, value in os.environ.items() if not key.startswith("HEARTS_")}


@cache
def _fork_server(name: str) -> ForkServer:
    """Each replica has its own, so that replicas differ in how they hash, as real ones do."""
    server = ForkServer(_package_of(name), _outer_environment())
    atexit.register(server.close)
    return server


class Cluster:
    """A process is named for its service, with a number for a further replica: "table", "table2"."""

    def __init__(self, servers: Servers, folder: Path, **settings):
        self.servers = servers
        self._folder = folder
        self._variables: dict[str, str] = {}
        self._has_fault = False
        self._processes: dict[str, subprocess.Popen | Fork] = {}
        ports = free_ports()
        self.addresses = defaultdict(lambda: f"127.0.0.1:{next(ports)}")
        self.address = self.addresses["table"]
        self.settings = {
            "database_url": servers.new_database(),
            "nats_url": servers.nats_url,
            "nats_prefix": f"test{secrets.token_hex(4)}",
            "token_key": secrets.token_hex(32),
            "game_key": secrets.token_hex(32),
            "operator_key": secrets.token_hex(32),
            "backend_key": secrets.token_hex(32),
            "support_key": secrets.token_hex(32),
            "scoring_address": self.addresses["scoring"],
            "table_address": self.address,
            "log_level": "debug",
            "commands_per_minute": 1_000_000,  # the tests poll
        } | settings

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill(*self._processes)
        faults = [
            line["exception"] for name in self.addresses for line in self.log(name) if "exception" in line
        ]
        assert not faults, "\n".join(faults)

    @property
    def web_address(self) -> str:
        return f"http://{self.addresses['gateway']}"

    def environment(self, name: str, **settings) -> dict[str, str]:
        settings = (
            self.settings
            | {"listen": self.addresses[name]}
            | {"monitor_listen": self.addresses[f"{name} monitor"]}
            | settings
        )
        own = {f"HEARTS_{key.upper()}": str(value) for key, value in settings.items()}
        return _outer_environment() | self._variables | own

    @staticmethod
    def command(name: str) -> list[str]:
        return [sys.executable, "-m", _package_of(name)]

    def start(self, *names: str, **settings) -> None:
        """Waits until each is serving. They start together, but a gateway last, to find the tables."""
        if "gateway" in names and len(names) > 1:
            self.start(*(name for name in names if name != "gateway"), **settings)
            names = ("gateway",)
        starts = {name: len(self.logged(name, "serving")) for name in names}
        for name in names:
            self.launch(name, **settings)
        for name in names:
            eventually(lambda name=name: self._has_started(name, starts[name]))

    def launch(self, name: str, **settings) -> None:
        environment, log = self.environment(name, **settings), self._log_file(name)
        if self._has_fault:  # in a fork, it would miss the names that modules have already imported
            with log.open("a") as output:
                self._processes[name] = subprocess.Popen(self.command(name), env=environment, stderr=output)
        else:
            planted_clock = self._variables.get("PYTHONPATH")
            self._processes[name] = _fork_server(name).start(environment, log, planted_clock)

    def stop(self, *names: str) -> list[int]:
        """With SIGTERM. Gives the exit statuses."""
        return self.end(names, signal.SIGTERM)

    def kill(self, *names: str) -> None:
        self.end(names, signal.SIGKILL)

    def signal(self, name: str, number: int) -> None:
        self._processes[name].send_signal(number)

    def children(self, name: str) -> list[psutil.Process]:
        """Those that do its work, so not the one that `multiprocessing` starts to tidy up after it."""
        working = []
        for child in psutil.Process(self._processes[name].pid).children():
            with suppress(psutil.NoSuchProcess):
                if "--multiprocessing-fork" in child.cmdline():
                    working.append(child)
        return working

    def resident_bytes(self, name: str) -> int:
        return psutil.Process(self._processes[name].pid).memory_info().rss

    def descendants(self, name: str) -> list[Process]:
        return Process.of(self._processes[name].pid).descendants()

    def plant(self, source: str) -> None:
        """Python that each process started from now on runs first, to go wrong in some way."""
        self._variables = plant(self._folder, source)
        self._has_fault = True

    def set_clock(self, at: datetime) -> None:
        """The services' time of day runs on from `at`. Call it first before they start, then at any time."""
        offset = self._folder / "clock-offset"
        (draft := offset.with_suffix(".new")).write_text(str((at - datetime.now(UTC)).total_seconds()))
        draft.replace(offset)
        source = f"""
            import sys
            from datetime import UTC, datetime, timedelta
            from email.utils import format_datetime
            from pathlib import Path
            from hearts_runtime import clock
            offset = Path({str(offset)!r})
            clock.now = lambda: datetime.now(UTC) + timedelta(seconds=float(offset.read_text()))
            if server := sys.modules.get("uvicorn.server"):  # the page sets its clock by the Date header
                server.formatdate = lambda *_, **__: format_datetime(clock.now(), usegmt=True)
        """
        self._variables = plant(self._folder, source)
        self._has_fault = False

    def events(self, game) -> list[Event]:
        rows = self.sql("SELECT data FROM hearts.events WHERE stream_id = %s ORDER BY version", game.game_id)
        return [decode(data) for (data,) in rows]

    def log(self, name: str) -> list[dict]:
        """Every line must be JSON."""
        text = self._log_file(name).read_text() if self._log_file(name).exists() else ""
        return [
            json.loads(line) if line.startswith("{") else {"exception": line}
            for line in text.split("\n")[:-1]
        ]

    def logged(self, name: str, event: str) -> list[dict]:
        return [line for line in self.log(name) if line.get("event") == event]

    def connection(self) -> psycopg.Connection:
        return psycopg.connect(self.settings["database_url"], autocommit=True)

    def append_unknown_event(self, game_id: str) -> None:
        """As a later version of the table service might."""
        self.sql(
            "WITH head AS (UPDATE hearts.streams SET version = version + 1 WHERE stream_id = %s RETURNING *)"
            " INSERT INTO hearts.events SELECT stream_id, version, now(), %s FROM head",
            game_id,
            b"\xfa\x3f\x00",  # an empty message in field 1023
        )

    def sql(self, query: str, *values) -> list[tuple]:
        with self.connection() as connection:
            cursor = connection.execute(query, values or None)
            return cursor.fetchall() if cursor.description else []

    def waiting_for_locks(self) -> list[int]:
        """PostgreSQL's processes."""
        waits = "wait_event_type = 'Lock' AND datname = current_database()"
        return [pid for (pid,) in self.sql(f"SELECT pid FROM pg_stat_activity WHERE {waits}")]

    def _has_started(self, name: str, earlier_starts: int) -> bool:
        assert self._processes[name].poll() is None, self._log_file(name).read_text()
        return len(self.logged(name, "serving")) > earlier_starts

    def end(self, names, number: int) -> list[int]:
        processes = [self._processes.pop(name) for name in names]
        for process in processes:
            process.send_signal(number)
        return [process.wait() for process in processes]

    def _log_file(self, name: str) -> Path:
        return self._folder / f"{name}.log"
