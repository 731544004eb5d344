"""PgBouncer in transaction mode, with its defaults otherwise."""

import signal
import sys
from pathlib import Path
from urllib.parse import urlsplit

from hearts_launcher import programs
from hearts_launcher.ports import LOOPBACK, free_ports
from hearts_launcher.servers.unprivileged import user_switch_for
from hearts_launcher.supervision.supervisor import ProcessSpec, wait_until_healthy
from hearts_launcher.supervision.watchdog import Watchdog
from hearts_locales import Verbatim
from tests.servers import Mortal

NAME = "pgbouncer"
PGBOUNCER = programs.Requirement(Verbatim("PgBouncer"), (NAME,), (1, 18), (sys.maxsize,), NAME, NAME, NAME)

_SETTINGS = """
[databases]
* = host={server.hostname} port={server.port}
[pgbouncer]
listen_addr = {host}
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = {users}
pool_mode = transaction
default_pool_size = {size}
server_login_retry = 1
"""


class Pooler:
    def __init__(self, database_url: str, folder: Path, watchdog: Watchdog, size: int = 20) -> None:
        self._ports = free_ports()
        self._folder, self._port, self._size = folder, next(self._ports), size
        server, address = urlsplit(database_url), f"{LOOPBACK}:{self._port}"
        self.url = server._replace(netloc=f"{server.username}:{server.password}@{address}").geturl()
        (folder / "users").write_text(f'"{server.username}" "{server.password}"\n')
        program = programs.obtain(PGBOUNCER)
        prefix, settings = user_switch_for(program.path, folder).prefix, self._configure(database_url)
        command: list[str | Path] = [*prefix, program.path, settings]
        spec = ProcessSpec("postgres", "pooler", command, program.environment, address, self.url, True)
        self.process = Mortal(spec, folder / "pooler.log", watchdog)
        wait_until_healthy([self.process])

    def point_at(self, database_url: str) -> None:
        self._configure(database_url)
        self.process.process.send(signal.SIGHUP)

    def _configure(self, database_url: str) -> Path:
        values = {"host": LOOPBACK, "port": self._port, "users": self._folder / "users", "size": self._size}
        (file := self._folder / "pgbouncer.ini").write_text(
            _SETTINGS.format(server=urlsplit(database_url), **values)
        )
        return file
