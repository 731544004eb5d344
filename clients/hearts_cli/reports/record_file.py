"""The file that a match's records go to. What it holds is given up only for the first of them."""

import errno
import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from hearts_cli.errors import CommandError
from hearts_locales import Language, Message
from hearts_runtime.files import replace_file

_UNWRITABLE = Message("{path} cannot be written ({cause}).")


class RecordFile:
    def __init__(self, path: Path, language: Language) -> None:
        """Fails at once if the file cannot be written, and changes nothing."""
        self._path, self._language = path, language
        with self._naming_the_file():
            is_new = not os.path.lexists(path)
            if not path.is_fifo():  # whose reader would take this for the end
                path.open("a").close()
            self._holds_old_text = path.is_file() and path.stat().st_size > 0
            if is_new:
                path.unlink()

    def add(self, records: Sequence[str]) -> None:
        text = "".join(f"{record}\n" for record in records)
        with self._naming_the_file():
            if self._holds_old_text:
                self._replace(text)
                self._holds_old_text = False
            else:
                with self._path.open("a", encoding="utf-8") as file:
                    file.write(text)

    def _replace(self, text: str) -> None:
        try:
            replace_file(self._path, text, stat.S_IMODE(self._path.stat().st_mode))
        except OSError as error:
            # The file is ours to write, but its folder is not, or it is mounted by itself.
            if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY):
                raise
            self._path.write_text(text, "utf-8")

    @contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = _UNWRITABLE.say(self._language, path=self._path, cause=error.strerror)
            raise CommandError(message, "FILE_UNWRITABLE") from None
