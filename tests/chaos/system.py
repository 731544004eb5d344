"""The processes under test. A watchdog ends them even if the campaign itself is killed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing
from itertools import chain
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any

from hearts_launcher.errors import LaunchError
from hearts_launcher.supervision import health
from hearts_launcher.supervision.supervisor import START_SECONDS, ProcessSpec
from hearts_launcher.supervision.watchdog import Watchdog
from hearts_locales import Language, Verbatim
from tests.chaos.plan import NATS, SERVICES, STORE, TABLES, Plan
from tests.chaos.plants import source_of
from tests.chaos.proxy import Proxy
from tests.clusters.nats_nodes import NatsNodes
from tests.clusters.pooler import Pooler
from tests.clusters.postgres_pair import PostgresPair, answer
from tests.integration.cluster import Cluster
from tests.servers import Mortal

# A service that starts while a server is away says so in one plain line, and exits.
_CANNOT_START = ("Cannot use the database", "Cannot reach the NATS", "NATS must be")


class System:
    """The second table replica goes through the pooler. The other services name both PostgreSQL servers."""

    def __init__(self, folder: Path, plan: Plan, stack: ExitStack) -> None:
        self._folder = folder
        self._watchdog = stack.enter_context(closing(Watchdog()))
        self.nats = NatsNodes(folder, self._watchdog)
        self.postgres = PostgresPair(folder, self._watchdog, stack)
        self.pooler = Pooler(self.postgres.primary.spec.target, folder, self._watchdog)
        self.database_url = self.postgres.url
        self._services: dict[str, Mortal] = {}
        servers: Any = SimpleNamespace(new_database=lambda: self.database_url, nats_url=self.nats.url)
        self._cluster = Cluster(
            servers, folder, log_level="info", compact_after_days=0, reviews_per_minute=600
        )
        self.operator_key: str = self._cluster.settings["operator_key"]
        self.replicas: list[str] = [self._cluster.addresses[name] for name in TABLES]

        def proxies(*addresses: str) -> list[Proxy]:
            return [Proxy([address], Random(plan.seed)) for address in addresses]

        nodes = [node.spec.address for node in self.nats.processes.values()]
        self.ways_to_nats = {name: proxies(*nodes) for name in SERVICES}
        self.ways_to_postgres = {name: proxies(*self.postgres.addresses) for name in SERVICES}
        self.ways_to_postgres[TABLES[1]] = proxies(self.pooler.process.spec.address)
        if plan.plants:
            self._cluster.plant(source_of(plan.plants))

    @property
    def processes(self) -> dict[str, Mortal]:
        store = self.postgres.primary, self.postgres.standby, self.pooler.process
        return self._services | self.nats.processes | dict(zip(STORE, store, strict=True))

    @property
    def writers_proxy(self) -> Proxy:
        """Between the first table replica and the primary."""
        return self.ways_to_postgres[TABLES[0]][
            self.postgres.addresses.index(self.postgres.primary.spec.address)
        ]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for proxy in chain(*self.ways_to_nats.values(), *self.ways_to_postgres.values()):
                await stack.enter_async_context(proxy.listening())
            try:
                for name in SERVICES:
                    self._services[name] = Mortal(
                        self._role(name), self._folder / f"{name}.log", self._watchdog
                    )
                await asyncio.gather(*map(self.until_healthy, SERVICES))
                yield
            finally:
                for service in self._services.values():
                    service.kill()

    async def until_healthy(self, name: str) -> None:
        """Starts it again whenever it exits, as a supervisor would."""
        process = self.processes[name]
        try:
            async with asyncio.timeout(START_SECONDS):
                while not await asyncio.to_thread(self._is_healthy, name):
                    if process.exit_reason():
                        process.start()
                    await asyncio.sleep(0.1)
        except TimeoutError:
            raise LaunchError(Verbatim(f"{name} did not become ready. See {process.log}")) from None

    def _is_healthy(self, name: str) -> bool:
        process = self.processes[name]
        if name in NATS:
            return self.nats.monitored(name, "/varz") is not None
        if name in STORE:
            return bool(answer(process, "SELECT 1"))
        return health.fault(process.spec.name, process.spec.target) is None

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
        environment = self._cluster.environment(
            name,
            database_url=self.postgres.url_at(*(proxy.address for proxy in self.ways_to_postgres[name])),
            nats_url=self.nats.url_at(*(proxy.address for proxy in self.ways_to_nats[name])),
        )
        address = self._cluster.addresses[name]
        return ProcessSpec(name.rstrip("2"), name, Cluster.command(name), environment, address, address)
