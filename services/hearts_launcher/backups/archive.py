"""The backup file: a zip archive of a manifest, a dump, and the list of erasures and bans."""

import stat
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Annotated, Literal

from pydantic import AwareDatetime, BaseModel, Field

from hearts_launcher.backups import dumps
from hearts_launcher.errors import LaunchError
from hearts_locales import Message, Text
from hearts_runtime.erasure_file import Entry, as_lines, parse_entries
from hearts_runtime.files import replacing, sync_folder

MANIFEST, DUMP, ERASURES = "hearts-backup.json", "database.dump", "erasures.jsonl"

_ZIP_HEADER_BYTES = 30
_NOT_A_BACKUP = Message(
    "{path} is neither a Hearts backup nor a `pg_dump --format custom` of a Hearts database."
)
_DAMAGED = Message("{path} is damaged or cut short. {cause}")
_BAD_CHECK = Message("Its contents do not match their checksums.")
_UNKNOWN_FORMAT = Message("{path} is a backup in a format that this release does not know.")
_IN_THE_WAY = Message(
    "{path} exists and is not a Hearts backup, so it is left as it is. Choose another name."
)


class Manifest(BaseModel):
    format: Literal["hearts-backup/1"] = "hearts-backup/1"
    time: AwareDatetime
    """Just before the dump began."""
    keys: dict[Annotated[str, Field(pattern=r"^[a-z]+_key$")], str] = Field(repr=False)
    erasure_list: Path | None
    """Where the system goes on keeping its list."""
    folder: Path | None
    folder_identity: str | None


@dataclass(frozen=True)
class Backup:
    open_dump: Callable[[], IO[bytes]]
    major: int
    """Of the PostgreSQL that dumped it."""
    manifest: Manifest | None
    """None for a plain dump."""
    erasures: set[Entry]
    time: datetime
    """For a plain dump, that of its file, which can only be later."""

    @property
    def keys(self) -> dict[str, str]:
        return self.manifest.keys if self.manifest else {}


def require_replaceable(path: Path) -> None:
    with suppress(FileNotFoundError):
        found = path.stat()
        if not (stat.S_ISREG(found.st_mode) and (not found.st_size or _begins_as_a_backup(path))):
            raise LaunchError(_IN_THE_WAY.filled(path=path))


def write(path: Path, manifest: Manifest, database_url: str, erasures: set[Entry]) -> None:
    try:
        with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
            archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
            with archive.open(DUMP, "w", force_zip64=True) as member:
                dumps.dump(database_url, member)
            archive.writestr(ERASURES, as_lines(erasures))
            require_replaceable(path)
        sync_folder(path.resolve().parent)
    except OSError as error:
        message = Message("Cannot write {path}: {cause}.")
        raise LaunchError(message.filled(path=path, cause=error.strerror)) from None


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    """Reads all of it first, so that a bad file is refused before anything is done."""
    with ExitStack() as files:
        if not stat.S_ISREG(path.stat().st_mode):
            raise LaunchError(_NOT_A_BACKUP.filled(path=path))
        yield _archive(path, files) if _begins_as_a_backup(path) else _plain_dump(path, files)


def _begins_as_a_backup(path: Path) -> bool:
    with path.open("rb") as file:
        header, name = file.read(_ZIP_HEADER_BYTES), file.read(len(MANIFEST))
    return header.startswith(b"PK") and name == MANIFEST.encode()


def _archive(path: Path, files: ExitStack) -> Backup:
    try:
        archive = files.enter_context(zipfile.ZipFile(path))
        described, erasures = archive.read(MANIFEST), archive.read(ERASURES)
        major = dumps.major_of(files.enter_context(archive.open(DUMP)))
        if archive.testzip() or major is None:
            raise zipfile.BadZipFile
    except Exception:  # a damaged header makes zipfile raise almost anything
        raise _damaged(path, _BAD_CHECK) from None
    try:
        manifest = Manifest.model_validate_json(described)
    except ValueError:
        raise LaunchError(_UNKNOWN_FORMAT.filled(path=path)) from None
    return Backup(
        lambda: files.enter_context(archive.open(DUMP)),
        major,
        manifest,
        parse_entries(erasures, path),
        manifest.time,
    )


def _plain_dump(path: Path, files: ExitStack) -> Backup:
    def open_dump() -> IO[bytes]:
        return files.enter_context(path.open("rb"))

    if open_dump().read(len(dumps.MAGIC)) != dumps.MAGIC or not (major := dumps.major_of(open_dump())):
        raise LaunchError(_NOT_A_BACKUP.filled(path=path))
    try:
        dumps.read_through(open_dump(), major)
    except dumps.ProgramError as error:
        raise _damaged(path, error) from None
    if not dumps.is_of_hearts(open_dump(), major):
        raise LaunchError(_NOT_A_BACKUP.filled(path=path))
    return Backup(open_dump, major, None, set(), datetime.fromtimestamp(path.stat().st_mtime, UTC))


def _damaged(path: Path, cause: Text) -> LaunchError:
    return LaunchError(_DAMAGED.filled(path=path, cause=cause))
