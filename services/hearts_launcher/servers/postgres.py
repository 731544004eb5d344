"""Creates or reopens the data folder's PostgreSQL database."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import psutil

from hearts_launcher import programs
from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import DataFolder
from hearts_launcher.ports import LOOPBACK
from hearts_launcher.programs import Program
from hearts_launcher.progress import report
from hearts_launcher.servers.unprivileged import UserSwitch, user_switch_for
from hearts_launcher.supervision import logs
from hearts_launcher.supervision.supervisor import ProcessSpec
from hearts_launcher.supervision.watchdog import Watchdog
from hearts_locales import Message


def prepare_postgres(folder: DataFolder, port: int, watchdog: Watchdog, oldest_major: int = 0) -> ProcessSpec:
    is_new = not folder.postgres.exists()
    program = (
        programs.obtain(programs.postgres(oldest_major, or_later=True))
        if is_new
        else _program_that_made(folder)
    )
    switch = user_switch_for(program.path, folder.path)
    if is_new:
        _create_database(folder, program, switch, watchdog)
    password = _password(folder)
    switch.take_ownership(folder.postgres)
    folder.postgres.chmod(0o700)
    _remove_stale_pid_file(folder.postgres / "postmaster.pid")
    return ProcessSpec(
        name="postgres",
        label="postgres",
        command=(
            *switch.prefix,
            program.path,
            *("-D", folder.postgres),
            f"--listen_addresses={LOOPBACK}",
            f"--port={port}",
            "--unix_socket_directories=",  # a socket's path is too short for some folders
            "--max_connections=300",
        ),
        environment=program.environment,
        address=f"{LOOPBACK}:{port}",
        target=f"postgresql://hearts:{quote(password, safe='')}@{LOOPBACK}:{port}/hearts?sslmode=disable",
        is_server=True,
        password_file=folder.secrets / "postgres",
    )


def _password(folder: DataFolder) -> str:
    try:
        return folder.kept_secret("postgres")
    except LaunchError:
        message = Message("The database's password, {path}, is missing or damaged; put it back.")
        raise LaunchError(message.filled(path=folder.secrets / "postgres")) from None


def _program_that_made(folder: DataFolder) -> Program:
    try:
        major = int((folder.postgres / "PG_VERSION").read_text())
    except (FileNotFoundError, ValueError):
        message = Message("{path} is not a PostgreSQL database; restore or remove it.")
        raise LaunchError(message.filled(path=folder.postgres)) from None
    try:
        return programs.obtain(programs.postgres(major))
    except LaunchError as error:
        message = Message("The database in {folder} needs the version that made it. {advice}")
        raise LaunchError(message.filled(folder=folder.path, advice=error)) from None


def _create_database(folder: DataFolder, program: Program, switch: UserSwitch, watchdog: Watchdog) -> None:
    """Built aside and then moved, so that the folder holds a whole database or none."""
    report(Message("Creating a database in {folder} ...").filled(folder=folder.shown_path))
    for abandoned in folder.path.glob(".postgres-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    draft = Path(tempfile.mkdtemp(prefix=".postgres-", dir=folder.path))
    switch.take_ownership(draft)

    def run(*command: str | Path, stdin: str) -> None:
        log = folder.log("postgres")
        since = logs.size(log)
        step, _ = watchdog.spawn(
            (*switch.prefix, *command), program.environment, log, is_server=True, stdin=f"{stdin}\n"
        )
        if step.wait():
            message = Message("The database could not be created: {cause}. See {log}")
            raise LaunchError(message.filled(cause=logs.cause(log, since), log=log))

    run(
        program.path.with_name("initdb"),
        *("--pgdata", draft, "--encoding=UTF8", "--locale=C"),
        *("--username=hearts", "--auth=scram-sha-256", "--pwfile=/dev/stdin"),
        stdin=folder.secret("postgres"),
    )
    run(
        program.path,
        "--single",
        "-D",
        draft,
        "--exit_on_error=on",
        "postgres",
        stdin="CREATE DATABASE hearts",
    )
    draft.rename(folder.postgres)


def _remove_stale_pid_file(pid_file: Path) -> None:
    """PostgreSQL would not start while the recorded id is alive.

    After a power cut that may be some other program's, and in a copy of a folder it is the original's.
    """
    with suppress(FileNotFoundError, ValueError, psutil.Error):
        pid, served_folder, *_ = os.fsdecode(pid_file.read_bytes()).split("\n")
        owner = psutil.Process(int(pid))
        is_running = owner.name() == "postgres" and owner.status() != psutil.STATUS_ZOMBIE
        if not (is_running and Path(served_folder).exists() and pid_file.parent.samefile(served_folder)):
            pid_file.unlink()
