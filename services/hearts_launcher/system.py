"""`hearts up` from start to finish."""

import os
import signal
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from types import FrameType
from typing import TypeAlias

from hearts_launcher import health, ports, servers, services
from hearts_launcher.failure import LaunchError
from hearts_launcher.folder import DataFolder
from hearts_launcher.processes import Process, end
from hearts_launcher.progress import say
from hearts_launcher.reaper import Reaper
from hearts_launcher.roster import Entry, Roster
from hearts_launcher.services import Plan
from hearts_launcher.supervisor import Child, Role, supervise, wait_until_healthy

OnReady: TypeAlias = Callable[[list[str], str], None]
"""Given the tables' addresses, and the web page's."""


def run(plan: Plan, folder: DataFolder, on_ready: OnReady) -> None:
    """Returns once it was told to stop and every child is gone."""
    _on_farewell(signal.default_int_handler)  # any of them interrupts whatever is under way
    try:
        with suppress(KeyboardInterrupt), folder.claimed(), ExitStack() as afterwards:
            _end_leftovers(folder)
            afterwards.callback(folder.roster.unlink, missing_ok=True)
            _check(plan)
            reaper = afterwards.enter_context(closing(Reaper()))
            afterwards.callback(_on_farewell, signal.SIG_IGN)  # but none interrupts the clean-up
            _launch(plan, folder, reaper, on_ready)
    except OSError as error:
        raise LaunchError(f"Cannot use {error.filename or folder.path}: {error.strerror}.") from None


def _launch(plan: Plan, folder: DataFolder, reaper: Reaper, on_ready: OnReady) -> None:
    public_host = ports.lan_address() if plan.lan else ports.LOOPBACK
    free = (port for port in ports.free_ports() if port not in (plan.port, plan.web_port))
    own_servers = []
    if not (database_url := plan.database_url or ""):
        own_servers.append(postgres := servers.postgres(folder, next(free), reaper))
        database_url = postgres.target
    if not (nats_url := plan.nats_url):
        own_servers.append(nats := servers.nats(folder, next(free)))
        nats_url = nats.target

    children: list[Child] = []

    def record() -> None:
        Roster(Process.of(os.getpid()), database_url, list(map(Entry.of, children))).write(folder)

    def start(roles: Iterable[Role]) -> None:
        for role in roles:
            children.append(Child(role, folder.log(role.label), reaper))
            record()
        wait_until_healthy(children)

    start(own_servers)
    start(services.roles(plan, folder, database_url, nats_url, public_host, free))
    *others, gateway = (child.role for child in children)
    on_ready([role.address for role in others if role.name == "table"], gateway.address)
    supervise(children, on_restart=record)


def _check(plan: Plan) -> None:
    """What the operator can have got wrong, before anything slow is done."""
    if plan.port and plan.port == plan.web_port:
        raise LaunchError(f"Port {plan.port} cannot be both --port and --web-port.")
    for option, port in (("--port", plan.port), ("--web-port", plan.web_port)):
        if port:
            ports.require_free(ports.EVERY_INTERFACE if plan.lan else ports.LOOPBACK, port, option)
    for name, title, url in (("postgres", "PostgreSQL", plan.database_url), ("nats", "NATS", plan.nats_url)):
        if url and (fault := health.fault(name, url)):
            raise LaunchError(f"Cannot use the {title} server that you named: {fault}.")


def _end_leftovers(folder: DataFolder) -> None:
    """There are some if the last launcher was killed a moment ago, or its reaper with it."""
    roster = Roster.last_written(folder)
    # A copy of a running system's folder lists processes that are not ours to end.
    if roster is None or roster.launcher.alive:
        return
    if leftovers := [entry.process for entry in roster.entries if entry.process.alive]:
        say("Stopping what the last `hearts up` left running ...")
        end(leftovers)


def _on_farewell(handler: Callable[[int, FrameType | None], object] | signal.Handlers) -> None:
    signal.signal(signal.SIGINT, handler)
    signal.signal(signal.SIGTERM, handler)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, handler)
