"""Finds a program: installed, in the cache, or else fetched into it."""

import fcntl
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from hearts_launcher.errors import LaunchError
from hearts_launcher.programs import download
from hearts_launcher.programs.requirements import Requirement, Version
from hearts_launcher.progress import report
from hearts_locales import Joined, Message, Text, Verbatim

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

_INSTALL_IT = Message(
    "{program} is not installed and could not be fetched: install it with `apt install {debian}` "
    "(Debian, Ubuntu) or `brew install {homebrew}` (macOS), or put {names} on PATH."
)
_UNFIT = Message("its build is too old, or does not run here")


@dataclass(frozen=True)
class Program:
    path: Path
    libraries: tuple[Path, ...] = ()

    @property
    def environment(self) -> dict[str, str]:
        """Minimal, so that nothing meant for another server (PGDATA, PGPORT, a locale) reaches this one."""
        libraries = ":".join(map(str, self.libraries)) or os.environ.get("LD_LIBRARY_PATH", "")
        return {"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C", "LD_LIBRARY_PATH": libraries}

    def version(self) -> Version:
        """Empty, and so older than any, if the program does not run here."""
        try:
            output = subprocess.check_output(
                [self.path, "--version"], env=self.environment, stderr=subprocess.DEVNULL, timeout=30
            )
        except (OSError, subprocess.SubprocessError):
            return ()
        number = re.search(rb"\d+(\.\d+)*", output)
        return tuple(map(int, number[0].split(b"."))) if number else ()


def obtain(requirement: Requirement) -> Program:
    cache = platformdirs.user_cache_path("hearts") / "programs"
    try:
        return (
            _first_fit(requirement, _installed(requirement))
            or _first_fit(requirement, _cached(requirement, cache))
            or _fetch(requirement, cache)
        )
    except OSError as error:
        message = Message("Cannot keep {program} in {folder}: {cause}.")
        raise LaunchError(
            message.filled(program=requirement.title, folder=cache, cause=error.strerror)
        ) from None


def _first_fit(requirement: Requirement, candidates: Iterable[Program]) -> Program | None:
    for program in candidates:
        whole = all(os.access(program.path.with_name(name), os.X_OK) for name in requirement.names)
        if whole and requirement.oldest <= program.version() < requirement.too_new:
            return program
    return None


def _installed(requirement: Requirement) -> Iterator[Program]:
    for folder in os.get_exec_path():
        # A link on PATH may lack the other programs, which are then beside its target.
        yield Program(Path(os.path.realpath(Path(folder, requirement.names[0]))))
    yield from map(Program, _below(Path("/"), requirement))


def _cached(requirement: Requirement, cache: Path) -> Iterator[Program]:
    for mark in sorted(cache.glob(f"*/{COMPLETE}")):
        yield from _fetched(mark.parent, requirement)


def _fetched(tree: Path, requirement: Requirement) -> Iterator[Program]:
    libraries = (*tree.glob("usr/lib/*-linux-*"), *tree.glob("lib/*-linux-*"))
    return (Program(path, libraries) for path in _below(tree, requirement))


def _below(root: Path, requirement: Requirement) -> Iterator[Path]:
    for place in USUAL_PLACES:
        yield from sorted(root.glob(f"{place}/{requirement.names[0]}"), reverse=True)


def _fetch(requirement: Requirement, cache: Path) -> Program:
    with _fetch_lock(cache):
        if fetched_meanwhile := _first_fit(requirement, _cached(requirement, cache)):
            return fetched_meanwhile
        faults = []
        for origin, source, package in (
            (Verbatim("conda-forge"), download.conda_forge, requirement.conda),
            (Message("Debian's archive"), download.debian, requirement.debian),
        ):
            message = Message("Fetching {program} from {origin} into {folder} ...")
            report(message.filled(program=requirement.title, origin=origin, folder=cache))
            # Packages record their own path, so a tree is marked when whole, not moved into place.
            tree = Path(tempfile.mkdtemp(prefix=f"{requirement.names[0]}-", dir=cache))
            try:
                source(package, tree)
            except LaunchError as fault:
                faults.append(Joined(": ", [origin, fault]))
                continue
            if program := _first_fit(requirement, _fetched(tree, requirement)):
                (tree / COMPLETE).touch()
                return program
            faults.append(Joined(": ", [origin, _UNFIT]))
    advice = _INSTALL_IT.filled(
        program=requirement.title,
        debian=requirement.debian,
        homebrew=requirement.homebrew,
        names=_listed(*requirement.names),
    )
    raise LaunchError(Joined("\n  ", [advice, *faults]))


def _listed(name: str, *others: str) -> Text:
    if not others:
        return Verbatim(name)
    return Message("{first} and {second}", context="programs").filled(first=name, second=_listed(*others))


@contextmanager
def _fetch_lock(cache: Path) -> Iterator[None]:
    """One fetch at a time, and each clears away whatever it or an earlier one left unfinished."""
    cache.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (cache / "lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            report(Message("Waiting for another fetch into {folder} ...").filled(folder=cache))
            fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            yield
        finally:
            for tree in cache.iterdir():
                if tree.is_dir() and not (tree / COMPLETE).exists():
                    shutil.rmtree(tree, ignore_errors=True)
