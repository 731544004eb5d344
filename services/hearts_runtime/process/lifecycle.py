"""The life of a service's process: settings, logs, start, and a clean stop on a signal."""

import asyncio
import resource
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from typing import TypeVar

import structlog
import uvloop

from hearts_locales import language_of_the_locale
from hearts_runtime.migrations import migrate
from hearts_runtime.process.tasks import end
from hearts_runtime.secret_files import read_secret_files
from hearts_runtime.settings import DatabaseSettings, ProcessSettings, StartupError, from_environment
from hearts_runtime.store.database import Database
from hearts_runtime.telemetry.logs import configure_logs
from hearts_runtime.telemetry.monitor import Monitor, Probes
from hearts_runtime.unknown_settings import UnknownSettingError, refuse_unknown_settings

log = structlog.get_logger()

S = TypeVar("S", bound=ProcessSettings)


def run(name: str, kind: type[S], running: Callable[[S], AbstractAsyncContextManager[Probes]]) -> None:
    """Holds `running` open until SIGTERM or SIGINT. If it cannot start, says why and exits with 1."""

    async def until_stopped(settings: S) -> None:
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with AsyncExitStack() as stack:
            monitor = Monitor()
            stack.enter_context(monitor.serving(settings.monitor_listen))
            starting = asyncio.create_task(stack.enter_async_context(running(settings)))
            stopped = asyncio.create_task(stop.wait())
            await asyncio.wait([starting, stopped], return_when=asyncio.FIRST_COMPLETED)
            await end(starting)  # a signal does not wait for a slow start
            monitor.probes = None if starting.cancelled() else starting.result()
            await stopped
            monitor.probes = None
            log.info("stopping")
        log.info("stopped")

    read_secret_files()
    try:
        refuse_unknown_settings()
        settings = from_environment(kind)
        configure_logs(name, settings)
        allow_many_connections()
        uvloop.run(until_stopped(settings))
    except (StartupError, UnknownSettingError) as error:
        sys.exit(error.say(language_of_the_locale()))


def allow_many_connections() -> None:
    """Each is an open file, and many systems start a process with room for only 1,024."""
    with suppress(ValueError, OSError):
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


@asynccontextmanager
async def migrated_database(settings: DatabaseSettings) -> AsyncIterator[Database]:
    url = settings.database_url.get_secret_value()
    for name in await migrate(url, apply=settings.migrate):
        log.info("applied a migration", migration=name)
    async with Database(url).opened() as database:
        yield database
