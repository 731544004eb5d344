"""Finds PostgreSQL and nats-server: installed, in the cache, or else fetched into it."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from hearts_launcher import sources
from hearts_launcher.failure import LaunchError
from hearts_launcher.progress import say

# Where packages put servers without putting them on PATH, below / or below a fetched tree.
USUAL_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/local/pgsql/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "usr/local/sbin",
    "usr/sbin",
    "bin",
)
COMPLETE = ".complete"

Version = tuple[int, ...]


@dataclass(frozen=True)
class Need:
    title: str
    names: tuple[str, ...]  # the server, then what must lie beside it
    oldest: Version
    too_new: Version
    conda: str
    debian: str
    homebrew: str


@dataclass(frozen=True)
class Program:
    path: Path
    libraries: tuple[Path, ...] = ()

    @property
    def environment(self) -> dict[str, str]:
        """Bare, so that nothing meant for another server (PGDATA, PGPORT, a locale) reaches this one."""
        libraries = ":".join(map(str, self.libraries)) or os.environ.get("LD_LIBRARY_PATH", "")
        return {"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C", "LD_LIBRARY_PATH": libraries}

    def version(self) -> Version:
        """Empty, and so older than any, if the program does not run here."""
        try:
            said = subprocess.check_output(
                [self.path, "--version"], env=self.environment, stderr=subprocess.DEVNULL, timeout=30
            )
        except (OSError, subprocess.SubprocessError):
            return ()
        number = re.search(rb"\d+(\.\d+)*", said)
        return tuple(map(int, number[0].split(b"."))) if number else ()


def postgres(major: int | None = None) -> Need:
    """A database opens only under the major version that made it."""
    names = ("postgres", "initdb")
    if major is None:
        return Need(
            "PostgreSQL 14 or later",
            names,
            (14,),
            (sys.maxsize,),
            "postgresql>=14",
            "postgresql",
            "postgresql",
        )
    return Need(
        f"PostgreSQL {major}",
        names,
        oldest=(major,),
        too_new=(major + 1,),
        conda=f"postgresql={major}",
        debian=f"postgresql-{major}",
        homebrew=f"postgresql@{major}",
    )


NATS = Need(
    "nats-server 2.9 or later",
    ("nats-server",),
    oldest=(2, 9),
    too_new=(sys.maxsize,),
    conda="nats-server>=2.9",
    debian="nats-server",
    homebrew="nats-server",
)


def obtain(need: Need) -> Program:
    cache = platformdirs.user_cache_path("hearts") / "programs"
    try:
        return (
            _first_fit(need, _installed(need))
            or _first_fit(need, _cached(need, cache))
            or _fetch(need, cache)
        )
    except OSError as error:
        raise LaunchError(f"Cannot keep {need.title} in {cache}: {error.strerror}.") from None


def _first_fit(need: Need, candidates: Iterable[Program]) -> Program | None:
    for program in candidates:
        whole = all(os.access(program.path.with_name(name), os.X_OK) for name in need.names)
        if whole and need.oldest <= program.version() < need.too_new:
            return program
    return None


def _installed(need: Need) -> Iterator[Program]:
    for folder in os.get_exec_path():
        # A link on PATH may stand alone; the program that it points to has its companions.
        yield Program(Path(os.path.realpath(Path(folder, need.names[0]))))
    yield from map(Program, _below(Path("/"), need))


def _cached(need: Need, cache: Path) -> Iterator[Program]:
    for mark in sorted(cache.glob(f"*/{COMPLETE}")):
        yield from _fetched(mark.parent, need)


def _fetched(tree: Path, need: Need) -> Iterator[Program]:
    libraries = (*tree.glob("usr/lib/*-linux-*"), *tree.glob("lib/*-linux-*"))
    return (Program(path, libraries) for path in _below(tree, need))


def _below(root: Path, need: Need) -> Iterator[Path]:
    for place in USUAL_PLACES:
        yield from sorted(root.glob(f"{place}/{need.names[0]}"), reverse=True)


def _fetch(need: Need, cache: Path) -> Program:
    with _turn_to_fetch(cache):
        if fetched_meanwhile := _first_fit(need, _cached(need, cache)):
            return fetched_meanwhile
        faults = []
        for origin, source, package in (
            ("conda-forge", sources.conda_forge, need.conda),
            ("Debian's archive", sources.debian, need.debian),
        ):
            say(f"Fetching {need.title} from {origin} into {cache} ...")
            # Packages record their own path, so a tree is marked when whole, not moved into place.
            tree = Path(tempfile.mkdtemp(prefix=f"{need.names[0]}-", dir=cache))
            try:
                source(package, tree)
            except LaunchError as fault:
                faults.append(f"  {origin}: {fault}")
                continue
            if program := _first_fit(need, _fetched(tree, need)):
                (tree / COMPLETE).touch()
                return program
            faults.append(f"  {origin}: its build is too old, or does not run here")
    raise LaunchError(
        f"{need.title} is not installed and could not be fetched: install it with "
        f"`apt install {need.debian}` (Debian, Ubuntu) or `brew install {need.homebrew}` (macOS), "
        f"or put {' and '.join(need.names)} on PATH.\n" + "\n".join(faults)
    )


@contextmanager
def _turn_to_fetch(cache: Path) -> Iterator[None]:
    """One fetch at a time, and each clears away whatever it or an earlier one left unfinished."""
    cache.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (cache / "lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"Waiting for another fetch into {cache} ...")
            fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            yield
        finally:
            for tree in cache.iterdir():
                if tree.is_dir() and not (tree / COMPLETE).exists():
                    shutil.rmtree(tree, ignore_errors=True)


if __name__ == "__main__":
    try:
        obtain(postgres())
        obtain(NATS)
    except LaunchError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
