"""The guests that this user has been, kept under HEARTS_HOME."""

import asyncio
import fcntl
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote

import platformdirs

_THIS_MACHINE = ("127.0.0.1", "[::1]", "0.0.0.0")


class Credentials:
    """The credentials for one host, one to a line and newest first. As with cookies, the port is ignored."""

    def __init__(self, address: str) -> None:
        home = Path(os.environ.get("HEARTS_HOME") or platformdirs.user_config_dir("hearts")).expanduser()
        host, _, _ = address.lower().removeprefix("tls://").rpartition(":")
        self.path = home / "credentials" / f"{quote('localhost' if host in _THIS_MACHINE else host, '')}.txt"

    def kept(self) -> list[str]:
        try:
            return self.path.read_text(encoding="utf-8", errors="replace").split()
        except FileNotFoundError:
            return []

    def keep(self, credential: str) -> None:
        """Needs the lock. The others stay: the server that knows one may be back tomorrow."""
        self._write([credential, *self.kept()])

    def forget(self, credential: str) -> None:
        """Needs the lock."""
        self._write([each for each in self.kept() if each != credential])

    def _write(self, credentials: list[str]) -> None:
        draft = self.path.with_suffix(".new")
        with open(draft, "w", encoding="utf-8", opener=_for_owner_only) as file:
            print(*credentials, sep="\n", file=file, flush=True)
            os.fsync(file.fileno())
        draft.replace(self.path)

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[None]:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = _for_owner_only(str(self.path.with_suffix(".lock")), os.O_CREAT | os.O_WRONLY)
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


def _for_owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
