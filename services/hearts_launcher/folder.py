"""The data folder: its layout, who may read it, and who is using it."""

import fcntl
import os
import secrets
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from hearts_launcher.errors import LaunchError
from hearts_locales import Message


class DataFolder:
    def __init__(self, path: Path | None = None) -> None:
        chosen = path or os.environ.get("HEARTS_DATA") or platformdirs.user_data_path("hearts") / "server"
        self.path = Path(os.path.realpath(os.path.expanduser(chosen)))  # noqa: PTH111 (Path raises on ~unknown)
        self.postgres = self.path / "postgres"
        self.nats = self.path / "nats"
        self.secrets = self.path / "secrets"
        self.logs = self.path / "logs"
        self.running = self.path / "running.json"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Holds the folder for one launcher. The kernel releases the lock when that launcher dies."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._make_private()
        with os.fdopen(os.open(self.path / "lock", os.O_RDWR | os.O_CREAT, 0o600), "r+") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                message = Message(
                    "The data folder {folder} is in use by another `hearts up` (pid {pid}); stop that one, or"
                    " choose another folder with --data."
                )
                raise LaunchError(message.filled(folder=self.path, pid=lock.read() or "?")) from None
            lock.truncate()
            print(os.getpid(), end="", file=lock, flush=True)
            for folder in (self.nats, self.secrets, self.logs):
                folder.mkdir(exist_ok=True)
                folder.chmod(0o700)
            yield

    def _make_private(self) -> None:
        found = self.path.stat()
        if found.st_uid != os.geteuid() or found.st_mode & stat.S_ISVTX:
            message = Message(
                "The data folder {folder} belongs to another user or is shared; choose one of your own "
                "with --data."
            )
            raise LaunchError(message.filled(folder=self.path))
        self.path.chmod(0o700)

    def secret(self, name: str) -> str:
        """Generated on first use, and kept in the folder."""
        path = self.secrets / name
        if not path.exists():
            write_privately(path, secrets.token_hex(32))
        return path.read_text().strip()

    def log(self, label: str) -> Path:
        return self.logs / f"{label}.log"


def write_privately(path: Path, text: str) -> None:
    """Writes atomically, to a file that only its owner can read."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, prefix=f".{path.name}-", delete=False) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
