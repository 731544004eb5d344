"""The file of erasures and bans: a line of JSON for each. Order and repeats do not matter."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal
from uuid import UUID

from pydantic import AwareDatetime, BaseModel, ValidationError

from hearts_locales import Message
from hearts_runtime.settings import StartupError

Kind = Literal["erase", "ban", "unban"]

UNUSABLE = Message("Cannot use the list of erasures and bans, {path}: {cause}.")
_DAMAGED = Message("Line {line} of {path} is not an erasure or a ban. Mend it or remove it.")


class Entry(BaseModel, frozen=True):
    act: Kind
    player_id: UUID
    account_id: UUID | None = None
    time: AwareDatetime


def read_entries(path: Path) -> set[Entry]:
    try:
        return parse_entries(path.read_bytes(), path)
    except OSError as error:
        raise StartupError(UNUSABLE.filled(path=path, cause=error.strerror)) from None


def parse_entries(content: bytes, path: Path) -> set[Entry]:
    entries = set()
    for number, line in enumerate(content.decode("utf-8-sig", errors="replace").splitlines(), 1):
        try:
            entries |= {Entry.model_validate_json(line)} if line.strip() else set()
        except ValidationError:
            raise StartupError(_DAMAGED.filled(line=number, path=path)) from None
    return entries


def as_lines(entries: Iterable[Entry]) -> bytes:
    in_order = sorted(entries, key=lambda entry: entry.time)
    return "".join(f"{entry.model_dump_json(exclude_none=True)}\n" for entry in in_order).encode()


def add_entries(path: Path, entries: set[Entry]) -> None:
    """Appends those that the file lacks."""
    append_entries(path, entries - read_entries(path) if path.exists() else entries)


def append_entries(path: Path, entries: Iterable[Entry]) -> None:
    """Makes the file if need be."""
    lines = as_lines(entries)
    with open(path, "a+b", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
        size = file.seek(0, os.SEEK_END)
        lacks_its_last_newline = lines and size and os.pread(file.fileno(), 1, size - 1) != b"\n"
        file.write(b"\n" * bool(lacks_its_last_newline) + lines)
        file.flush()
        os.fsync(file.fileno())
