"""running.json: what a `hearts up` is running, for operator commands and for the next `hearts up`."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import DataFolder
from hearts_launcher.supervision import health
from hearts_launcher.supervision.process import Process
from hearts_launcher.supervision.supervisor import Child
from hearts_locales import Message
from hearts_runtime.files import replace_file


@dataclass(frozen=True)
class Entry:
    """One process. The fields' names are the file's keys, which older data folders have too."""

    name: str
    address: str
    target: str = field(repr=False)
    log: str
    restarts: int
    process: Process
    monitor: str | None = None

    @classmethod
    def of(cls, child: Child) -> Self:
        spec = child.spec
        return cls(
            spec.name, spec.address, spec.target, str(child.log), child.restarts, child.process, spec.monitor
        )

    def is_healthy(self) -> bool:
        return self.process.alive and health.fault(self.name, self.target) is None


@dataclass(frozen=True)
class RunningSystem:
    launcher: Process
    database_url: str = field(repr=False)
    entries: list[Entry]
    folder_identity: str | None
    console: str | None = None
    """The address of the operator's console."""

    @classmethod
    def last_written(cls, folder: DataFolder) -> Self | None:
        """None also in a copy of a folder, whose file lists the processes of the original."""
        try:
            saved = json.loads(folder.running.read_text())
            entries = [
                Entry(**entry | {"process": Process(**entry["process"])}) for entry in saved["entries"]
            ]
            launcher = Process(**saved["launcher"])
            running = cls(
                launcher, saved["database_url"], entries, saved.get("folder_identity"), saved.get("console")
            )
            return running if running._belongs_to(folder) else None
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            return None
        except OSError as error:
            message = Message("Cannot read the data folder {folder}: {cause}.")
            raise LaunchError(message.filled(folder=folder.path, cause=error.strerror)) from None

    @classmethod
    def now(cls, folder: DataFolder) -> Self | None:
        running = cls.last_written(folder)
        return running if running and running.launcher.alive else None

    @classmethod
    def find(cls, folder: DataFolder) -> Self:
        if (running := cls.now(folder)) is None:
            message = Message("No `hearts up` is running in {folder}; start one, or name its --data folder.")
            raise LaunchError(message.filled(folder=folder.path))
        return running

    def _belongs_to(self, folder: DataFolder) -> bool:
        if self.folder_identity is None:  # written by release 1
            return Path(self.entries[0].log).parent == folder.logs
        return self.folder_identity == folder.identity()

    def write(self, folder: DataFolder) -> None:
        replace_file(folder.running, json.dumps(asdict(self), indent=2))

    def check(self) -> list[tuple[Entry, bool]]:
        """Asks all at once, since each silent process takes seconds to give up on."""
        with ThreadPoolExecutor() as threads:
            return list(zip(self.entries, threads.map(Entry.is_healthy, self.entries), strict=True))
