"""Readies PostgreSQL and NATS in a data folder: on loopback, and closed to anyone without its secrets."""

import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

from hearts_launcher import logs, programs
from hearts_launcher.failure import LaunchError
from hearts_launcher.folder import DataFolder, write_privately
from hearts_launcher.ports import LOOPBACK
from hearts_launcher.programs import Program
from hearts_launcher.progress import say
from hearts_launcher.reaper import Reaper
from hearts_launcher.supervisor import Role
from hearts_launcher.unprivileged import Guise, guise_for


def postgres(folder: DataFolder, port: int, reaper: Reaper) -> Role:
    is_new = not folder.postgres.exists()
    program = programs.obtain(programs.postgres()) if is_new else _program_that_made(folder)
    guise = guise_for(program.path, folder.path)
    if is_new:
        _create_database(folder, program, guise, reaper)
    elif not (folder.secrets / "postgres").exists():
        raise LaunchError(f"The database's password, {folder.secrets / 'postgres'}, is missing; put it back.")
    guise.adopt(folder.postgres)
    folder.postgres.chmod(0o700)
    _forget_dead_server(folder.postgres / "postmaster.pid")
    return Role(
        name="postgres",
        label="postgres",
        command=(
            *guise.prefix,
            program.path,
            *("-D", folder.postgres),
            f"--listen_addresses={LOOPBACK}",
            f"--port={port}",
            "--unix_socket_directories=",  # a socket's path is too short for some folders
            "--max_connections=300",
        ),
        environment=program.environment,
        address=f"{LOOPBACK}:{port}",
        target=f"postgresql://hearts:{folder.secret('postgres')}@{LOOPBACK}:{port}/hearts?sslmode=disable",
        is_server=True,
    )


def _program_that_made(folder: DataFolder) -> Program:
    try:
        major = int((folder.postgres / "PG_VERSION").read_text())
    except (FileNotFoundError, ValueError):
        raise LaunchError(f"{folder.postgres} is not a PostgreSQL database; restore or remove it.") from None
    try:
        return programs.obtain(programs.postgres(major))
    except LaunchError as error:
        raise LaunchError(f"The database in {folder.path} needs the version that made it. {error}") from None


def _create_database(folder: DataFolder, program: Program, guise: Guise, reaper: Reaper) -> None:
    """Built aside and then moved, so that the folder holds a whole database or none."""
    say(f"Creating a database in {folder.path} ...")
    for abandoned in folder.path.glob(".postgres-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    draft = Path(tempfile.mkdtemp(prefix=".postgres-", dir=folder.path))
    guise.adopt(draft)

    def run(*command: str | Path, stdin: str) -> None:
        log = folder.log("postgres")
        since = logs.size(log)
        step, _ = reaper.spawn(
            (*guise.prefix, *command), program.environment, log, is_server=True, stdin=f"{stdin}\n"
        )
        if step.wait():
            raise LaunchError(f"The database could not be created: {logs.cause(log, since)}. See {log}")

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


def _forget_dead_server(pid_file: Path) -> None:
    """After a power cut the recorded id may be some other program's, and PostgreSQL would defer to it."""
    with suppress(FileNotFoundError, ValueError, psutil.Error):
        owner = psutil.Process(int(pid_file.read_text().partition("\n")[0]))
        if owner.name() != "postgres" or owner.status() == psutil.STATUS_ZOMBIE:
            pid_file.unlink()


def nats(folder: DataFolder, port: int) -> Role:
    program = programs.obtain(programs.NATS)
    password = folder.secret("nats")
    config = folder.nats / "server.conf"
    # In the file, because a reload on SIGHUP forgets a flag's JetStream.
    settings = {
        "listen": f"{LOOPBACK}:{port}",
        "authorization": {"user": "hearts", "password": password},
        "jetstream": {"store_dir": str(folder.nats)},
    }
    write_privately(config, json.dumps(settings, ensure_ascii=False, indent=2) + "\n")
    return Role(
        name="nats",
        label="nats",
        command=(program.path, "--config", config),
        environment=program.environment,
        address=f"{LOOPBACK}:{port}",
        target=f"nats://hearts:{password}@{LOOPBACK}:{port}",
        is_server=True,
    )
