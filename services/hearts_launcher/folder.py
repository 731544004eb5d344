"""The data folder: its layout, who may read it, and who is using it."""

import fcntl
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from hearts_launcher.errors import LaunchError
from hearts_locales import Message
from hearts_runtime.files import replace_file

KEYS = ("game_key", "token_key", "operator_key")
"""A folder that has been used cannot do without these."""
ALL_KEYS = (*KEYS, "backend_key", "support_key")
SECRETS = (*ALL_KEYS, "postgres", "nats")
_ERASURE_FILES = ("erasures.jsonl", "erasures.path")
_LAYOUT = ("postgres", "nats", "secrets", "logs", "running.json", "lock", *_ERASURE_FILES)
_OF_THE_FILE_SYSTEM = ("lost+found", ".DS_Store")

_FOREIGN = Message(
    "{folder} is not a Hearts data folder: it holds other files, such as {name}. "
    "Choose a new or empty folder with --data."
)
_LOST_SECRET = Message("The secret {path} is missing or damaged; put it back from a backup.")


class DataFolder:
    def __init__(self, path: Path | None = None, *, draft_of: "DataFolder | None" = None) -> None:
        chosen = path or os.environ.get("HEARTS_DATA") or platformdirs.user_data_path("hearts") / "server"
        self.path = Path(os.path.realpath(os.path.expanduser(chosen)))  # noqa: PTH111 (Path raises on ~unknown)
        self.postgres = self.path / "postgres"
        self.nats = self.path / "nats"
        self.secrets = self.path / "secrets"
        self.shown_path: Path = draft_of.path if draft_of else self.path
        """For messages, since a draft is gone by the time that they are read."""
        self.logs = self.shown_path / "logs"
        self.running = self.path / "running.json"
        self.own_erasure_list, self._erasure_list_path = (self.path / name for name in _ERASURE_FILES)

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Holds the folder for one launcher. The kernel releases the lock when that launcher dies."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._require_ours()
        self.path.chmod(0o700)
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

    def _require_ours(self) -> None:
        found = self.path.stat()
        if found.st_uid != os.geteuid() or found.st_mode & stat.S_ISVTX:
            message = Message(
                "The data folder {folder} belongs to another user or is shared; choose one of your own "
                "with --data."
            )
            raise LaunchError(message.filled(folder=self.path))
        if not self._was_made_by_hearts() and (foreign := min(self._foreign_files(), default=None)):
            raise LaunchError(_FOREIGN.filled(folder=self.path, name=foreign.relative_to(self.path)))

    def _was_made_by_hearts(self) -> bool:
        """Then its owner may keep other files in it. A backup need not have the lock or the logs."""
        our_folders = sum(folder.is_dir() for folder in (self.postgres, self.nats, self.secrets, self.logs))
        if _holds_a_pid(self.path / "lock") and our_folders > 1:
            return True
        has_only_our_names = all(path.name in _LAYOUT for path in self.path.iterdir())
        return self.has_a_key() and (has_only_our_names or self._has_a_database())

    def _has_a_database(self) -> bool:
        return (self.postgres / "PG_VERSION").exists()

    def _foreign_files(self) -> Iterator[Path]:
        """All that is neither from a backup nor from a first start that was cut short."""
        for path in self.path.iterdir():
            if path == self.secrets and path.is_dir():
                yield from (file for file in path.iterdir() if file.name not in SECRETS)
            elif path in (self.nats, self.logs) and path.is_dir():
                yield from path.iterdir()
            elif path == self.postgres and self._has_a_database():
                self.kept_secret("postgres")  # without it, this may be anybody's database
            elif path.name == "lock" and path.is_file() and (_holds_a_pid(path) or not path.stat().st_size):
                continue
            elif path.name not in (*_ERASURE_FILES, *_OF_THE_FILE_SYSTEM):
                yield path

    def identity(self) -> str:
        """It stays the same when the folder is renamed, and no copy has it."""
        found = self.path.stat()
        return f"{found.st_dev}:{found.st_ino}"

    def has_a_key(self) -> bool:
        return any((self.secrets / name).exists() for name in KEYS)

    def secret(self, name: str) -> str:
        """Generated on first use, and kept in the folder."""
        if not os.path.lexists(path := self.secrets / name):
            replace_file(path, secrets.token_hex(32))
        return self.kept_secret(name)

    def kept_secret(self, name: str) -> str:
        """For a secret that something already depends on, so that a new one will not do."""
        path = self.secrets / name
        with suppress(FileNotFoundError, UnicodeError):
            if (secret := path.read_text("utf-8-sig").strip()) and secret.isprintable():
                return secret
        raise LaunchError(_LOST_SECRET.filled(path=path))

    def erasure_list(self) -> Path:
        """Where the last `hearts up` kept the list of erasures and bans."""
        with suppress(FileNotFoundError):
            return Path(os.fsdecode(self._erasure_list_path.read_bytes()))
        return self.own_erasure_list

    def choose_erasure_list(self) -> Path:
        """The operator's choice is noted, since a backup or a restore may be run from another shell."""
        if named := named_erasure_list():
            replace_file(self._erasure_list_path, str(named))
        else:
            self._erasure_list_path.unlink(missing_ok=True)
        return self.erasure_list()

    def log(self, label: str) -> Path:
        return self.logs / f"{label}.log"


def named_erasure_list() -> Path | None:
    return Path(named).absolute() if (named := os.environ.get("HEARTS_ERASURE_LIST")) else None


def _holds_a_pid(lock: Path) -> bool:
    return lock.is_file() and lock.stat().st_size < 20 and lock.read_bytes().isdigit()
