"""What this user's machine knows of one installation's lists of erasures and bans.

An installation is every data folder that has the same game key: the first, and those restored or copied
from it. The register is kept outside them all, so that it outlasts a folder that is moved or deleted.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import platformdirs
from pydantic import AwareDatetime, BaseModel

from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import DataFolder
from hearts_launcher.keys import keys_in
from hearts_launcher.progress import report
from hearts_locales import Message, TranslatableError
from hearts_runtime.erasure_file import Entry, add_entries, read_entries
from hearts_runtime.files import replace_file

State = Literal["open", "copied", "missed"]
"""A system may be adding to the list; the register has all of it; or a restore could not read it."""

_NOT_KEPT = Message(
    "WARNING: cannot keep the register in {folder}, so a later restore may miss erasures and bans. {cause}"
)
_CANNOT_USE = Message("Cannot use {path}: {cause}.")
_DAMAGED = Message("{path} is damaged. Mend it or remove it.")


class Note(BaseModel, frozen=True):
    state: State
    path: Path
    folder: Path | None
    """The data folder whose system wrote the list."""
    time: AwareDatetime


class Register:
    def __init__(self, game_key: str) -> None:
        self.path = platformdirs.user_state_path("hearts") / "erasures" / _digest(game_key)
        self.copy = self.path / "erasures.jsonl"

    def notes(self) -> Iterator[Note]:
        for file in sorted(self.path.glob("*.json")):
            try:
                yield Note.model_validate(json.loads(file.read_bytes()))
            except ValueError:
                raise LaunchError(_DAMAGED.filled(path=file)) from None

    def note(self, state: State, path: Path, folder: DataFolder | None = None) -> None:
        """A note that a list was missed stays, even if a new list is begun in its place."""
        note = Note(state=state, path=path, folder=folder.path if folder else None, time=datetime.now(UTC))
        text = json.dumps(note.model_dump(), default=str)  # pydantic's JSON refuses a path that is not UTF-8
        usual = self.path / f"{_digest(str(path))}.json"
        with self._writing():
            replace_file(usual.with_suffix(".missed.json") if state == "missed" else usual, text)
            if state == "missed":
                usual.unlink(missing_ok=True)

    def add(self, entries: set[Entry]) -> None:
        with self._writing():
            add_entries(self.copy, entries)

    def copy_list(self, folder: DataFolder) -> None:
        with self._writing():
            if (path := folder.erasure_list()).exists():
                add_entries(self.copy, read_entries(path))
                self.note("copied", path, folder)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """A system can run without the register, so a failure is only reported."""
        try:
            with suppress(OSError):  # the write that follows will say why
                self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            yield
        except OSError as error:
            cause = _CANNOT_USE.filled(path=error.filename or self.path, cause=error.strerror)
            report(_NOT_KEPT.filled(folder=self.path, cause=cause))
        except TranslatableError as error:
            report(_NOT_KEPT.filled(folder=self.path, cause=error))


def note_start(folder: DataFolder) -> None:
    Register(folder.kept_secret("game_key")).note("open", folder.erasure_list(), folder)


def note_stop(folder: DataFolder) -> None:
    """To be called once nothing writes to the folder's list."""
    if game_key := keys_in(folder).get("game_key"):
        Register(game_key).copy_list(folder)


def _digest(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:24]
