"""What a `hearts up` is running, written down for operator commands and for the next `hearts up`."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from typing import Self

from hearts_launcher import health
from hearts_launcher.failure import LaunchError
from hearts_launcher.folder import DataFolder, write_privately
from hearts_launcher.processes import Process
from hearts_launcher.supervisor import Child


@dataclass(frozen=True)
class Entry:
    name: str
    address: str
    target: str = field(repr=False)
    log: str
    restarts: int
    process: Process
    monitor: str | None = None

    @classmethod
    def of(cls, child: Child) -> Self:
        role = child.role
        return cls(
            role.name, role.address, role.target, str(child.log), child.restarts, child.process, role.monitor
        )

    def is_healthy(self) -> bool:
        return self.process.alive and health.fault(self.name, self.target) is None


@dataclass(frozen=True)
class Roster:
    launcher: Process
    database_url: str = field(repr=False)
    entries: list[Entry]

    @classmethod
    def last_written(cls, folder: DataFolder) -> Self | None:
        try:
            saved = json.loads(folder.roster.read_text())
            entries = [
                Entry(**entry | {"process": Process(**entry["process"])}) for entry in saved["entries"]
            ]
            return cls(Process(**saved["launcher"]), saved["database_url"], entries)
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            return None
        except OSError as error:
            raise LaunchError(f"Cannot read the data folder {folder.path}: {error.strerror}.") from None

    @classmethod
    def running(cls, folder: DataFolder) -> Self:
        roster = cls.last_written(folder)
        if roster is None or not roster.launcher.alive:
            raise LaunchError(
                f"No `hearts up` is running in {folder.path}; start one, or name its --data folder."
            )
        return roster

    def write(self, folder: DataFolder) -> None:
        write_privately(folder.roster, json.dumps(asdict(self), indent=2))

    def check(self) -> list[tuple[Entry, bool]]:
        """Asks all at once, since each silent process takes seconds to give up on."""
        with ThreadPoolExecutor() as threads:
            return list(zip(self.entries, threads.map(Entry.is_healthy, self.entries), strict=True))
