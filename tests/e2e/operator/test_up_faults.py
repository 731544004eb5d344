"""`hearts up` when its children die, and when it dies itself."""

import os
import signal

import psutil
import pytest

from hearts_launcher.supervision.process import Process
from tests.servers import eventually


def family(system):
    return Process.of(system.process.pid).descendants()


def survivors(processes):
    return [process for process in processes if process.alive]


def test_every_child_that_is_killed_comes_back_at_the_same_address(up):
    system = up().ready()
    before = system.processes()
    for process in before:
        os.kill(process["pid"], signal.SIGKILL)

    eventually(lambda: all(process["healthy"] and process["restarts"] for process in system.processes()))
    assert [process["address"] for process in system.processes()] == [
        process["address"] for process in before
    ]
    assert "postgres stopped: it was ended by signal 9" in system.output


@pytest.mark.parametrize("stop_signal", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda s: s.name)
def test_a_stop_signal_leaves_no_process_behind(up, stop_signal):
    system = up().ready()
    everyone = family(system)
    assert system.stop(stop_signal) == 0
    assert survivors(everyone) == []
    assert "Traceback" not in system.output


def test_even_a_killed_launcher_leaves_no_process_behind(up, hearts):
    system = up().ready()
    everyone = family(system)
    system.stop(signal.SIGKILL)
    eventually(lambda: not survivors(everyone))
    assert "No `hearts up` is running" in hearts("status", "--data", system.data).stderr


def test_the_next_start_ends_what_a_launcher_killed_with_its_watchdog_left(up):
    system = up().ready()
    everyone = family(system)
    children = psutil.Process(system.process.pid).children()
    (watchdog,) = (child for child in children if "hearts_launcher.supervision.watchdog" in child.cmdline())
    watchdog.kill()
    system.stop(signal.SIGKILL)
    assert survivors(everyone)

    port = system.address.rpartition(":")[2]
    up("--port", port).ready()
    assert survivors(everyone) == []


@pytest.mark.parametrize("stop_signal", [signal.SIGINT, signal.SIGKILL], ids=lambda s: s.name)
def test_a_start_cut_short_while_creating_the_database_does_not_spoil_the_next(up, stop_signal):
    system = up()
    eventually(lambda: any(system.data.glob(".postgres-*/base")) or (system.data / "postgres").exists())
    system.stop(stop_signal)
    assert all(process["healthy"] for process in up().ready().processes())
