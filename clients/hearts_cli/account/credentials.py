"""The players that this user has been, kept under HEARTS_HOME."""

import asyncio
import fcntl
import json
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import quote

from hearts_cli.account.alias import credentials_folder
from hearts_runtime.files import replace_file

_THIS_MACHINE = ("127.0.0.1", "[::1]", "0.0.0.0")
_CREDENTIAL = re.compile(r"(?<![\w-])[\w-]{43}(?![\w-])", re.ASCII)


class Credentials:
    """The credentials for one host, one to a line and the last chosen first.

    A server may change its port, and a port its server. So the SDK has a server prove which one it issued.
    """

    def __init__(self, address: str, suffix: str = ".txt") -> None:
        host, _, _ = address.lower().removeprefix("tls://").rpartition(":")
        self.path = (
            credentials_folder() / f"{quote('localhost' if host in _THIS_MACHINE else host, '')}{suffix}"
        )

    def kept(self) -> list[str]:
        return _CREDENTIAL.findall(self._text())

    def damaged_line(self) -> int | None:
        """The first that holds something other than credentials. Even with none, the file has a newline."""
        if not (text := self._text()):
            return 1
        lines = enumerate(_CREDENTIAL.sub("", text).splitlines(), 1)
        return next((number for number, rest in lines if rest.strip()), None)

    def keep(self, credential: str) -> None:
        """Needs the lock. Puts it first. The others stay: the server that knows one may be back tomorrow."""
        self._write(f"{credential}\n{self._text().replace(credential, '')}")

    def forget(self, credential: str) -> None:
        """Needs the lock."""
        if credential in (text := self._text()):
            self._write(text.replace(credential, ""))

    def _text(self) -> str:
        """However an editor saved it."""
        try:
            data = self.path.read_bytes()
        except FileNotFoundError:
            return "\n"
        return data.decode(json.detect_encoding(data), errors="replace").replace("\ufeff", "")

    def _write(self, text: str) -> None:
        replace_file(self.path, "\n".join(line for line in text.splitlines() if line.strip()) + "\n")

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[None]:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = os.open(self.path.with_suffix(".lock"), os.O_CREAT | os.O_WRONLY, 0o600)
        try:
            while not _takes(lock):  # noqa: ASYNC110 (a thread blocked on the lock would be deaf to Ctrl-C)
                await asyncio.sleep(0.05)
            yield
        finally:
            os.close(lock)


def _takes(lock: int) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
