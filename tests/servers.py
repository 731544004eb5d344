"""Real PostgreSQL and NATS for the tests, as local processes or in containers."""

import os
import secrets
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Literal, Protocol, TypeVar
from urllib.parse import urlsplit

import psycopg

from hearts_launcher import programs
from hearts_launcher.folder import DataFolder
from hearts_launcher.ports import free_ports
from hearts_launcher.servers.nats import prepare_nats
from hearts_launcher.servers.postgres import prepare_postgres
from hearts_launcher.supervision import health
from hearts_launcher.supervision.process import Process
from hearts_launcher.supervision.supervisor import Child, ProcessSpec, wait_until_healthy
from hearts_launcher.supervision.watchdog import Watchdog

POSTGRES_IMAGE = "postgres:17.6-alpine"
NATS_IMAGE = "nats:2.11.8-alpine"

Name = Literal["postgres", "nats"]
T = TypeVar("T")
RunClient = Callable[[str, str, Sequence[str]], tuple[int, bytes]]
"""Given a program, a database's URL and further arguments, gives the exit status and all that was printed."""


def eventually(condition: Callable[[], T], seconds: float = 90) -> T:
    """The condition's first true value. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the awaited condition never came true"
        time.sleep(0.05)
    return value


class Switch(Protocol):
    def start(self) -> None: ...
    def stop(self) -> None: ...


class Servers:
    def __init__(self, urls: Mapping[Name, str], switches: Mapping[Name, Switch], run: RunClient) -> None:
        self.nats_url = urls["nats"]
        self._urls = urls
        self._switches = switches
        self._run = run
        self._stopped: set[Name] = set()
        for name in urls:
            self._wait_for(name)

    def new_database(self) -> str:
        """The URL of a fresh, empty database."""
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self._urls["postgres"], autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return urlsplit(self._urls["postgres"])._replace(path=f"/{name}").geturl()

    def run_client(self, program: str, database_url: str, *arguments: str) -> None:
        """Runs the server's own `pg_dump` or the like, in a folder where files last between calls."""
        status, output = self._run(program, database_url, arguments)
        assert status == 0, output.decode()

    def stop(self, name: Name) -> None:
        self._switches[name].stop()
        self._stopped.add(name)

    def start(self, name: Name) -> None:
        """At the same address. NATS comes back with no data, since Hearts keeps its streams in memory."""
        if name in self._stopped:
            self._stopped.remove(name)
            self._switches[name].start()
            self._wait_for(name)

    def _wait_for(self, name: Name) -> None:
        # The check runs an event loop of its own, which the thread of an async test would not allow.
        with ThreadPoolExecutor(1) as thread:
            eventually(lambda: thread.submit(health.fault, name, self._urls[name]).result() is None)


class Mortal(Child):
    """A process that can be paused or killed, along with all that it has started."""

    def pause(self) -> None:
        self.process.send(signal.SIGSTOP)  # first, so that it starts no child that would be missed
        for child in self.process.descendants():
            child.send(signal.SIGSTOP)

    def resume(self) -> None:
        for process in self._family():
            process.send(signal.SIGCONT)

    def kill(self) -> None:
        self.pause()  # or the last to die would have time to tidy up
        family = self._family()
        for process in family:
            process.send(signal.SIGKILL)
        eventually(lambda: self.exit_reason() and not any(process.alive for process in family))

    def _family(self) -> list[Process]:
        return [*self.process.descendants(), self.process]


class LocalServers(Servers):
    def __init__(self, processes: Mapping[Name, Mortal], folder: DataFolder, watchdog: Watchdog) -> None:
        urls = {name: process.spec.target for name, process in processes.items()}
        super().__init__(urls, processes, self._run_beside_postgres)
        self.processes = processes
        self.watchdog = watchdog
        self._folder = folder

    def _run_beside_postgres(self, program: str, url: str, arguments: Sequence[str]) -> tuple[int, bytes]:
        postgres = programs.obtain(programs.postgres())
        command = [str(postgres.path.with_name(program)), f"--dbname={url}", *arguments]
        ran = subprocess.run(command, cwd=self._folder.path, env=postgres.environment, capture_output=True)
        return ran.returncode, ran.stdout + ran.stderr


@contextmanager
def local(path: Path) -> Iterator[LocalServers]:
    folder, ports = DataFolder(path), free_ports()
    with folder.claimed(), closing(Watchdog()) as watchdog:
        roles: dict[Name, ProcessSpec] = {
            "postgres": prepare_postgres(folder, next(ports), watchdog),
            "nats": prepare_nats(folder, next(ports)),
        }
        processes = {name: Mortal(role, folder.log(name), watchdog) for name, role in roles.items()}
        wait_until_healthy(list(processes.values()))
        yield LocalServers(processes, folder, watchdog)


@contextmanager
def containers() -> Iterator[Servers]:
    from testcontainers.core.container import DockerContainer

    # Fixed host ports, because the engine would choose new ones at each start.
    postgres_port, nats_port = islice(_claimed := free_ports(), 2)
    password = secrets.token_hex(16)
    postgres = (
        DockerContainer(os.environ.get("HEARTS_POSTGRES_IMAGE") or POSTGRES_IMAGE)
        .with_envs(POSTGRES_USER="hearts", POSTGRES_PASSWORD=password)
        .with_command("-c max_connections=300")
        .with_bind_ports(5432, postgres_port)
    )
    nats = (
        DockerContainer(os.environ.get("HEARTS_NATS_IMAGE") or NATS_IMAGE)
        .with_command(f"--jetstream --user hearts --pass {password}")
        .with_bind_ports(4222, nats_port)
    )

    def run_inside(program: str, url: str, arguments: Sequence[str]) -> tuple[int, bytes]:
        inner_url = f"postgresql://hearts:{password}@127.0.0.1:5432{urlsplit(url).path}"
        command = [program, f"--dbname={inner_url}", *arguments]
        status, output = postgres.get_wrapped_container().exec_run(command, workdir="/tmp")
        return status, output

    with postgres, nats:
        login = f"hearts:{password}@{postgres.get_container_host_ip()}"
        yield Servers(
            {
                "postgres": f"postgresql://{login}:{postgres_port}/hearts",
                "nats": f"nats://{login}:{nats_port}",
            },
            {"postgres": postgres.get_wrapped_container(), "nats": nats.get_wrapped_container()},
            run_inside,
        )
