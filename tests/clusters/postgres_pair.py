"""A PostgreSQL primary and its standby, and what a failover manager would do to them."""

import shutil
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from hearts_launcher import programs
from hearts_launcher.folder import DataFolder
from hearts_launcher.ports import free_ports
from hearts_launcher.servers.postgres import prepare_postgres
from hearts_launcher.servers.unprivileged import user_switch_for
from hearts_launcher.supervision.watchdog import Watchdog
from tests.servers import Mortal, eventually


class PostgresPair:
    """A commit waits for the standby, unless the pair is not `synchronous`."""

    def __init__(
        self, folder: Path, watchdog: Watchdog, stack: ExitStack, *, synchronous: bool = True
    ) -> None:
        self._ports = ports = free_ports()
        first, second = DataFolder(folder / "postgres"), DataFolder(folder / "postgres2")
        for each in first, second:
            stack.enter_context(each.claimed())
        self.primary = Mortal(prepare_postgres(first, next(ports), watchdog), first.log("postgres"), watchdog)
        eventually(lambda: answer(self.primary, "SELECT 1"))
        answer(self.primary, "ALTER SYSTEM SET wal_keep_size = '256MB'")
        answer(self.primary, "ALTER SYSTEM SET wal_retrieve_retry_interval = '200ms'")
        if synchronous:
            answer(self.primary, "ALTER SYSTEM SET synchronous_standby_names = '*'")
        answer(self.primary, "SELECT pg_reload_conf()")

        shutil.copytree(first.secrets, second.secrets, dirs_exist_ok=True)
        self._copy_to(second)
        self.standby = Mortal(
            prepare_postgres(second, next(ports), watchdog), second.log("postgres"), watchdog
        )
        self._folders = {self.primary: first, self.standby: second}
        self.addresses = [server.spec.address for server in self._folders]
        self.until_in_step()

    @property
    def url(self) -> str:
        return self.url_at(*self.addresses)

    def url_at(self, *addresses: str) -> str:
        url = urlsplit(self.primary.spec.target)
        return url._replace(netloc=f"{url.username}:{url.password}@{','.join(addresses)}").geturl()

    def until_in_step(self) -> None:
        eventually(
            lambda: answer(self.primary, "SELECT 1 FROM pg_stat_replication WHERE state = 'streaming'")
        )

    def switch_over(self) -> None:
        """The primary stops cleanly, and comes back as the other's standby."""
        self.primary.stop()
        self.promote()
        data, primary = self._folders[self.standby].postgres, self.primary.spec.target
        (data / "standby.signal").touch()
        with (data / "postgresql.auto.conf").open("a") as settings:
            print(f"primary_conninfo = '{primary}'", file=settings)
        self.standby.start()
        self.until_in_step()

    def promote(self) -> None:
        assert eventually(lambda: answer(self.standby, "SELECT pg_promote()"))
        self.primary, self.standby = self.standby, self.primary

    def replace_standby(self) -> None:
        """With a fresh copy of the primary, since it may be an old primary that had gone further."""
        if not self.standby.exit_reason():
            self.standby.kill()
        shutil.rmtree((folder := self._folders[self.standby]).postgres)
        self._copy_to(folder)
        self.standby.start()
        self.until_in_step()

    def _copy_to(self, folder: DataFolder) -> None:
        program = programs.obtain(programs.postgres())
        options = "--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-manifest"
        source, copy = f"--dbname={self.primary.spec.target}", f"--pgdata={folder.postgres}"
        command = [str(program.path.with_name("pg_basebackup")), *options, source, copy]
        subprocess.run(command, env=program.environment, check=True)
        user_switch_for(program.path, folder.path).take_ownership(folder.postgres)


def answer(server: Mortal, statement: str) -> object:
    """Its first value; or None, also if the server is away."""
    with (
        suppress(psycopg.OperationalError),
        psycopg.connect(server.spec.target, autocommit=True) as connection,
    ):
        cursor = connection.execute(statement)
        return cursor.description and next(iter(cursor.fetchone() or ()), None)
    return None
