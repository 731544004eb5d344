"""Small choices that outlast a run of the command, such as whom the player has muted."""

import hashlib
from contextlib import suppress
from pathlib import Path
from shutil import rmtree

from hearts_cli.account.home import home


class Marks:
    """A set of ids, as an empty file for each. In a home that cannot be written, it lasts for this run."""

    def __init__(self, name: str) -> None:
        self._folder = home() / name
        self._unsaved: set[str] = set()

    def __contains__(self, key: str) -> bool:
        with suppress(OSError):
            return key in self._unsaved or self._file(key).exists()
        return False

    def add(self, key: str) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._file(key).touch()
        except OSError:
            self._unsaved.add(key)

    def discard(self, key: str) -> None:
        self._unsaved.discard(key)
        with suppress(OSError):
            self._file(key).unlink()

    def clear(self) -> None:
        self._unsaved.clear()
        rmtree(self._folder, ignore_errors=True)

    def _file(self, key: str) -> Path:
        return self._folder / hashlib.sha256(key.encode()).hexdigest()[:32]
