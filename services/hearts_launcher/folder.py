"""The data folder: what lies where, who may read it, and who is using it."""

import fcntl
import os
import secrets
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from hearts_launcher.failure import LaunchError


class DataFolder:
    def __init__(self, path: Path | None = None) -> None:
        chosen = path or os.environ.get("HEARTS_DATA") or platformdirs.user_data_path("hearts") / "server"
        self.path = Path(os.path.realpath(os.path.expanduser(chosen)))  # noqa: PTH111 (Path raises on ~unknown)
        self.postgres = self.path / "postgres"
        self.nats = self.path / "nats"
        self.secrets = self.path / "secrets"
        self.logs = self.path / "logs"
        self.roster = self.path / "running.json"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Holds the folder for one launcher. The kernel lets go of it when that launcher dies."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._close_to_others()
        with os.fdopen(os.open(self.path / "lock", os.O_RDWR | os.O_CREAT, 0o600), "r+") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise LaunchError(
                    f"The data folder {self.path} is in use by another `hearts up` "
                    f"(pid {lock.read() or '?'}); stop that one, or choose another folder with --data."
                ) from None
            lock.truncate()
            print(os.getpid(), end="", file=lock, flush=True)
            for folder in (self.nats, self.secrets, self.logs):
                folder.mkdir(exist_ok=True)
                folder.chmod(0o700)
            yield

    def _close_to_others(self) -> None:
        found = self.path.stat()
        if found.st_uid != os.geteuid() or found.st_mode & stat.S_ISVTX:
            raise LaunchError(
                f"The data folder {self.path} belongs to another user or is shared; "
                "choose one of your own with --data."
            )
        self.path.chmod(0o700)

    def secret(self, name: str) -> str:
        """Made on first use, and the same ever after."""
        path = self.secrets / name
        if not path.exists():
            write_privately(path, secrets.token_hex(32))
        return path.read_text().strip()

    def log(self, label: str) -> Path:
        return self.logs / f"{label}.log"


def write_privately(path: Path, text: str) -> None:
    """All or nothing, and readable by its owner alone."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, prefix=f".{path.name}-", delete=False) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
