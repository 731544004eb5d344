"""Having a data folder to oneself, and running its database alone."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from hearts_launcher import ports
from hearts_launcher.backups import swap
from hearts_launcher.folder import DataFolder
from hearts_launcher.progress import report
from hearts_launcher.running import Entry, RunningSystem
from hearts_launcher.servers.postgres import prepare_postgres
from hearts_launcher.supervision.process import Process, end
from hearts_launcher.supervision.supervisor import Child, wait_until_healthy
from hearts_launcher.supervision.watchdog import Watchdog
from hearts_locales import Message


@contextmanager
def held(folder: DataFolder) -> Iterator[None]:
    """Claims the folder, and clears up after its last holder if that was killed."""
    with folder.claimed():
        _end_leftovers(folder)
        _end_leftovers(swap.draft_in(folder))
        swap.settle(folder)
        yield


@contextmanager
def database_alone(folder: DataFolder, oldest_major: int = 0) -> Iterator[str]:
    """Runs the PostgreSQL of a held folder, and gives its URL. `oldest_major` is for a new database."""
    free = ports.free_ports()
    try:
        with closing(Watchdog()) as watchdog:
            spec = prepare_postgres(folder, next(free), watchdog, oldest_major)
            server = Child(spec, folder.log(spec.label), watchdog)
            holder = Process.of(os.getpid())
            RunningSystem(holder, spec.target, [Entry.of(server)], folder.identity()).write(folder)
            wait_until_healthy([server])
            yield spec.target
    finally:
        folder.running.unlink(missing_ok=True)


def _end_leftovers(folder: DataFolder) -> None:
    """Processes are left over if the last launcher was killed just now, or its watchdog was too."""
    running = RunningSystem.last_written(folder)
    if running is None or running.launcher.alive:
        return
    if leftovers := [entry.process for entry in running.entries if entry.process.alive]:
        report(Message("Stopping what the last `hearts up` left running ..."))
        end(leftovers)
