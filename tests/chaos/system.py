"""The processes under test. A watchdog ends them even if the campaign itself is killed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from hearts_launcher.errors import LaunchError
from hearts_launcher.supervision import health
from hearts_launcher.supervision.supervisor import START_SECONDS, ProcessSpec
from hearts_locales import Language, Verbatim
from tests.chaos.plan import SERVICES, TABLES, Plan
from tests.chaos.plants import source_of
from tests.chaos.proxy import Proxy
from tests.integration.cluster import Cluster
from tests.servers import LocalServers, Mortal

# A service that starts while a server is away says so in one plain line, and exits.
_CANNOT_START = ("Cannot use the database", "Cannot reach the NATS", "NATS must be")


class System:
    def __init__(self, servers: LocalServers, folder: Path, plan: Plan) -> None:
        self.servers = servers
        self.processes: dict[str, Mortal] = dict(servers.processes.items())
        self._folder = folder
        self._cluster = Cluster(servers, folder, log_level="info")
        self.database_url: str = self._cluster.settings["database_url"]
        self.operator_key: str = self._cluster.settings["operator_key"]
        self.replicas: list[str] = [self._cluster.addresses[name] for name in TABLES]
        self.database_proxy = Proxy([servers.processes["postgres"].spec.address], Random(plan.seed))
        """Between the table replicas and PostgreSQL."""
        if plan.plants:
            self._cluster.plant(source_of(plan.plants))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.database_proxy.listening():
            try:
                for name in SERVICES:
                    log = self._folder / f"{name}.log"
                    self.processes[name] = Mortal(self._role(name), log, self.servers.watchdog)
                await asyncio.gather(*map(self.until_healthy, SERVICES))
                yield
            finally:
                for name in self.processes.keys() & SERVICES:
                    self.processes[name].kill()

    async def until_healthy(self, name: str) -> None:
        """Starts it again whenever it exits, as a supervisor would."""
        process = self.processes[name]
        try:
            async with asyncio.timeout(START_SECONDS):
                while await asyncio.to_thread(health.fault, process.spec.name, process.spec.target):
                    if process.exit_reason():
                        process.start()
                    await asyncio.sleep(0.05)
        except TimeoutError:
            raise LaunchError(Verbatim(f"{name} did not become ready. See {process.log}")) from None

    def deaths(self) -> list[str]:
        return [
            f"{name} died: {why.say(Language.ENGLISH)}"
            for name, process in self.processes.items()
            if (why := process.exit_reason())
        ]

    def tracebacks(self) -> list[str]:
        """Any line that is not JSON counts as one."""
        return [
            f"{name} logged: {line['exception'].splitlines()[-1]}"
            for name in SERVICES
            for line in self._cluster.log(name)
            if line.get("exception") and not line["exception"].startswith(_CANNOT_START)
        ]

    def _role(self, name: str) -> ProcessSpec:
        url = urlsplit(self.database_url)
        if name in TABLES:
            url = url._replace(netloc=f"{url.username}:{url.password}@{self.database_proxy.address}")
        environment = self._cluster.environment(name, database_url=url.geturl())
        address = self._cluster.addresses[name]
        return ProcessSpec(name.rstrip("2"), name, Cluster.command(name), environment, address, address)
