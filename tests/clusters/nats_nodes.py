"""NATS servers of a test's own: a cluster, or one with special settings."""

import json
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

import httpx

from hearts_launcher import programs
from hearts_launcher.ports import LOOPBACK, free_ports
from hearts_launcher.supervision.supervisor import ProcessSpec
from hearts_launcher.supervision.watchdog import Watchdog
from tests.servers import Mortal, eventually


class NatsNodes:
    """They are named "nats", "nats2" and so on."""

    def __init__(self, folder: Path, watchdog: Watchdog, count: int = 3, **settings: object) -> None:
        self._ports = ports = free_ports()
        self._folder = folder
        names = ["nats", *(f"nats{number}" for number in range(2, count + 1))]
        self._monitors = {name: f"{LOOPBACK}:{next(ports)}" for name in names}
        routes = {name: f"{LOOPBACK}:{next(ports)}" for name in names}
        self.login = f"hearts:{secrets.token_hex(8)}"
        user, password = self.login.split(":")
        program, self.processes = programs.obtain(programs.NATS), {}
        for name in names:
            config: dict[str, object] = {
                "server_name": name,
                "listen": (address := f"{LOOPBACK}:{next(ports)}"),
                "http": self._monitors[name],
                "authorization": {"user": user, "password": password},
                "jetstream": {"store_dir": str(self.store_of(name))},
            }
            if count > 1:  # clients learn of no other address, and so cannot go round a proxy
                peers = [f"nats://{route}" for route in routes.values()]
                config["cluster"] = {
                    "name": "test",
                    "listen": routes[name],
                    "routes": peers,
                    "no_advertise": True,
                }
            config = {key: value for key, value in (config | settings).items() if value is not None}
            (file := folder / f"{name}.conf").write_text(json.dumps(config, indent=1))
            command = program.path, "--config", file
            spec = ProcessSpec(
                "nats", name, command, program.environment, address, self.url_at(address), True
            )
            self.processes[name] = Mortal(spec, folder / f"{name}.log", watchdog)
        eventually(lambda: all(map(self.is_healthy, names)))

    @property
    def url(self) -> str:
        return self.url_at(*(node.spec.address for node in self.processes.values()))

    def url_at(self, *addresses: str) -> str:
        return ",".join(f"nats://{self.login}@{address}" for address in addresses)

    def store_of(self, name: str) -> Path:
        return self._folder / name

    def is_healthy(self, name: str) -> bool:
        """It has caught up with the leader of the cluster and of each stream."""
        return self.monitored(name, "/healthz") is not None

    def monitored(self, name: str, path: str) -> Any:
        with suppress(httpx.HTTPError):
            page = httpx.get(f"http://{self._monitors[name]}{path}", trust_env=False, verify=False)
            return page.raise_for_status().json()
        return None
