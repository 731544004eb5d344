"""`pg_dump` and `pg_restore`. They work through pipes, so they give up if this process dies."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

import psycopg
from psycopg import Connection
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import TupleRow

from hearts_launcher import programs
from hearts_launcher.errors import LaunchError, quoted_cause
from hearts_locales import Message
from hearts_runtime.store.database import with_defaults

MAGIC = b"PGDMP"
SCHEMAS = ("hearts", "hearts_scoring")

_POOLED = Message(
    "That address is a pooler's, whose other clients would be left with the settings of pg_dump or "
    "pg_restore. Set HEARTS_DATABASE_URL to PostgreSQL's own address for this command."
)
_FAILED = Message("{program} failed: {cause}.")


class ProgramError(LaunchError):
    """`pg_dump` or `pg_restore` ran, and failed."""


def major_of(dump: IO[bytes]) -> int | None:
    """The version of the `pg_dump` that made it, which is the oldest that is sure to read it."""
    # The header's last texts are the server's version and pg_dump's, each after its length in four bytes.
    versions = re.findall(rb"[^\0]\0\0\0([1-9]\d)(?:\.\d|devel|beta|rc)", dump.read(400))
    return int(versions[1]) if len(versions) > 1 else None


def has_hearts(url: str) -> bool:
    with _connected(url) as database:
        found = database.execute("SELECT 1 FROM pg_namespace WHERE nspname = ANY(%s)", [list(SCHEMAS)])
        return found.fetchone() is not None


def dump(url: str, into: IO[bytes]) -> None:
    """Of one moment, whatever is written meanwhile."""
    schemas = (f"--schema={schema}" for schema in SCHEMAS)
    with _running(
        "pg_dump", _server_major(url), url, "--format=custom", *schemas, stdout=subprocess.PIPE
    ) as run:
        assert run.stdout is not None
        shutil.copyfileobj(run.stdout, into)


def read_through(source: IO[bytes], major: int) -> None:
    """Fails if any of it cannot be read."""
    _feed(source, major, None, f"--file={os.devnull}")


def is_of_hearts(source: IO[bytes], major: int) -> bool:
    with tempfile.TemporaryFile() as contents:
        _feed(source, major, None, "--list", stdout=contents)
        contents.seek(0)
        listed = contents.read()
    return all(entry in listed for entry in (b" SCHEMA - hearts ", b" TABLE DATA hearts migrations "))


def load(source: IO[bytes], major: int, url: str) -> None:
    """All or nothing."""
    options = "--no-owner", "--no-privileges", "--no-tablespaces", "--single-transaction"
    _feed(source, max(major, _server_major(url)), url, *options)
    with _connected(url) as database:
        database.execute("DELETE FROM hearts.replicas")  # or a migration could take them to be running
        database.execute("ANALYZE")  # a dump has no statistics for the planner


@contextmanager
def _connected(url: str) -> Iterator[Connection[TupleRow]]:
    with psycopg.connect(with_defaults(url)) as database:
        # A pooler gives its clients ids of its own.
        if database.execute("SELECT pg_backend_pid()").fetchone() != (database.info.backend_pid,):
            raise LaunchError(_POOLED)
        yield database


def _server_major(url: str) -> int:
    with _connected(url) as database:
        return database.info.server_version // 10_000


def _feed(
    source: IO[bytes], major: int, url: str | None, *options: str, stdout: IO[bytes] | None = None
) -> None:
    with _running("pg_restore", major, url, *options, stdin=subprocess.PIPE, stdout=stdout) as run:
        assert run.stdin is not None
        with suppress(BrokenPipeError), run.stdin:  # it has read enough, or will say why not
            shutil.copyfileobj(source, run.stdin)


@contextmanager
def _running(
    name: str,
    major: int,
    url: str | None,
    *options: str,
    stdin: int = subprocess.DEVNULL,
    stdout: IO[bytes] | int | None,
) -> Iterator[subprocess.Popen[bytes]]:
    # A later version writes settings that an earlier server refuses, so it will do only without a server.
    clients = programs.obtain(programs.postgres_clients(major, or_later=url is None))
    command, environment = [str(clients.path.with_name(name)), *options], os.environ | clients.environment
    if url:
        parts = {
            key: str(value) for key, value in conninfo_to_dict(with_defaults(url, tcp_user_timeout=0)).items()
        }
        if password := parts.pop("password", None):  # other users can read a command line
            environment["PGPASSWORD"] = password
        command += ["--no-password", f"--dbname={make_conninfo('', **parts)}"]
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(command, env=environment, stdin=stdin, stdout=stdout, stderr=errors) as process:
            yield process
        if process.returncode:
            errors.seek(0)
            cause = re.search(r"error: (.+)", errors.read().decode(errors="replace"))
            raise ProgramError(_FAILED.filled(program=name, cause=quoted_cause(cause[1] if cause else "")))
