"""`hearts up` from start to finish."""

import os
import signal
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from itertools import combinations
from types import FrameType
from typing import TypeAlias

from hearts_ai.hard import cache as compiled_hard
from hearts_launcher import keys, ports, services
from hearts_launcher.backups import register
from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import DataFolder
from hearts_launcher.holding import held
from hearts_launcher.progress import report, reporting_in
from hearts_launcher.running import Entry, RunningSystem
from hearts_launcher.servers.nats import prepare_nats
from hearts_launcher.servers.postgres import prepare_postgres
from hearts_launcher.services import Plan
from hearts_launcher.supervision import health
from hearts_launcher.supervision.process import Process
from hearts_launcher.supervision.supervisor import Child, ProcessSpec, supervise, wait_until_healthy
from hearts_launcher.supervision.watchdog import Watchdog
from hearts_locales import Message
from hearts_runtime.urls import database_url_from

OnReady: TypeAlias = Callable[[list[str], str, str], None]
"""Given the tables' addresses, the web page's and the console's."""


def run(plan: Plan, folder: DataFolder, on_ready: OnReady) -> None:
    """Returns once it was told to stop and every child is gone."""
    _on_stop_signals(signal.default_int_handler)  # any of them interrupts whatever is under way
    try:
        with (
            reporting_in(plan.language),
            suppress(KeyboardInterrupt),
            held(folder),
            ExitStack() as afterwards,
        ):
            afterwards.callback(folder.running.unlink, missing_ok=True)
            keys.require_keys_if_it_has_served(folder, plan)
            _check(plan)
            afterwards.callback(register.note_stop, folder)
            watchdog = afterwards.enter_context(closing(Watchdog()))
            afterwards.callback(_on_stop_signals, signal.SIG_IGN)  # but none interrupts the clean-up
            _launch(plan, folder, watchdog, on_ready)
    except OSError as error:
        message = Message("Cannot use {path}: {cause}.")
        raise LaunchError(message.filled(path=error.filename or folder.path, cause=error.strerror)) from None


def _launch(plan: Plan, folder: DataFolder, watchdog: Watchdog, on_ready: OnReady) -> None:
    public_host = ports.lan_address() if plan.lan else ports.LOOPBACK
    free = (port for port in ports.free_ports() if port not in (plan.port, plan.web_port, plan.console_port))
    plan = replace(plan, console_port=plan.console_port or next(free))
    console = f"http://{ports.LOOPBACK}:{plan.console_port}"
    own_servers = []
    if plan.database_url:
        database_url = database_url_from(plan.database_url)
    else:
        own_servers.append(postgres := prepare_postgres(folder, next(free), watchdog))
        database_url = postgres.target
    if not (nats_url := plan.nats_url):
        own_servers.append(nats := prepare_nats(folder, next(free)))
        nats_url = nats.target

    children: list[Child] = []
    launcher, identity = Process.of(os.getpid()), folder.identity()

    def save_running() -> None:
        RunningSystem(launcher, database_url, list(map(Entry.of, children)), identity, console).write(folder)

    def start(specs: Iterable[ProcessSpec]) -> None:
        for spec in specs:
            children.append(Child(spec, folder.log(spec.label), watchdog))
            save_running()
        wait_until_healthy(children)

    start(own_servers)
    keys.require_keys_if_the_database_is_in_use(folder, plan, database_url)
    *others, gateway = services.specs(plan, folder, database_url, nats_url, public_host, free)
    register.note_start(folder)
    start(others)
    start([gateway])  # which would refuse calls for up to a second if it had not found the tables
    if plan.bots and not compiled_hard.is_filled():
        report(Message("Compiling the Hard bot, once. Only its games, the daily deal and reviews wait."))
    on_ready([spec.address for spec in others if spec.name == "table"], gateway.address, console)
    supervise(children, on_restart=save_running)


def _check(plan: Plan) -> None:
    """Finds the operator's mistakes before anything slow is done."""
    asked = {"--port": plan.port, "--web-port": plan.web_port, "--console-port": plan.console_port}
    for one, other in combinations(asked, 2):
        if asked[one] and asked[one] == asked[other]:
            message = Message("Port {port} cannot be both {one} and {other}.")
            raise LaunchError(message.filled(port=asked[one], one=one, other=other))
    for option, port in asked.items():
        if port:
            is_public = plan.lan and port != plan.console_port
            ports.require_free(ports.EVERY_INTERFACE if is_public else ports.LOOPBACK, port, option)
    for name, title, url in (("postgres", "PostgreSQL", plan.database_url), ("nats", "NATS", plan.nats_url)):
        if url and (fault := health.fault(name, url)):
            message = Message("Cannot use the {server} server that you named: {cause}.")
            raise LaunchError(message.filled(server=title, cause=fault))


def _on_stop_signals(handler: Callable[[int, FrameType | None], object] | signal.Handlers) -> None:
    signal.signal(signal.SIGINT, handler)
    signal.signal(signal.SIGTERM, handler)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, handler)
