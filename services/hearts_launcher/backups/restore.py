"""Restores a backup into a data folder that is new or stopped."""

import asyncio
import shutil
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Generic, TypeVar

from hearts_launcher.backups import archive, dumps, erasure_lists, swap
from hearts_launcher.backups.archive import Backup
from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import ALL_KEYS, KEYS, SECRETS, DataFolder
from hearts_launcher.holding import database_alone, held
from hearts_launcher.keys import keys_in
from hearts_launcher.running import RunningSystem
from hearts_locales import Message
from hearts_runtime.files import replace_file
from hearts_runtime.migrations import migrate

T = TypeVar("T")

_RUNNING = Message(
    "A system is running in {folder} (pid {pid}). Stop it first, or restore into a new folder with --data."
)
_NOT_EMPTY = Message(
    "The database in HEARTS_DATABASE_URL holds Hearts's data already. Create an empty one and name that."
)
_TWO_DATABASES = Message(
    "HEARTS_DATABASE_URL is set, but {folder} has a database of its own. Name that folder with --data to "
    "restore into it, or a new folder for the keys to restore into HEARTS_DATABASE_URL."
)


@dataclass(frozen=True)
class Restored(Generic[T]):
    folder: DataFolder
    is_external: bool
    """Whether the database is the one in HEARTS_DATABASE_URL."""
    backup_time: datetime | None
    migrations: list[str]
    lists: erasure_lists.Found
    applied: T
    new_keys: list[str]
    """Those that the system had, and that neither the backup nor the folder could give."""
    set_aside: Path | None


def restore(
    path: Path,
    data: Path | None,
    database_url: str | None,
    lists: Sequence[Path],
    apply_lists: Callable[[str, list[Path]], Awaitable[T]],
) -> Restored[T]:
    """HEARTS_DATABASE_URL is used unless --data names a folder with a database of its own."""
    folder = DataFolder(data)
    if running := RunningSystem.now(folder):
        raise LaunchError(_RUNNING.filled(folder=folder.path, pid=running.launcher.pid))
    if database_url and folder.postgres.exists():
        if data is None:
            raise LaunchError(_TWO_DATABASES.filled(folder=folder.path))
        database_url = None
    if database_url and dumps.has_hearts(database_url):
        raise LaunchError(_NOT_EMPTY)

    with archive.opened(path) as backup, _drafting(folder) as draft:
        found = erasure_lists.find(backup, folder, lists)
        erasure_lists.keep(found, folder, draft)
        new_keys = _put_keys(backup, folder, draft)

        def bring_up_to_date(url: str, union: Path) -> tuple[list[str], T]:
            async def steps() -> tuple[list[str], T]:
                return await migrate(url), await apply_lists(url, [union])

            return asyncio.run(steps())

        if database_url:
            dumps.load(backup.open_dump(), backup.major, database_url)
            # From here on, `hearts up` would do the rest by itself.
            set_aside = swap.commit(folder)
            erasure_lists.remember(found, folder)
            migrations, applied = bring_up_to_date(database_url, folder.own_erasure_list)
        else:
            with database_alone(draft, backup.major) as url:
                dumps.load(backup.open_dump(), backup.major, url)
                migrations, applied = bring_up_to_date(url, draft.own_erasure_list)
            set_aside = swap.commit(folder)
            erasure_lists.remember(found, folder)
    time = backup.manifest.time if backup.manifest else None
    return Restored(folder, bool(database_url), time, migrations, found, applied, new_keys, set_aside)


@contextmanager
def _drafting(folder: DataFolder) -> Iterator[DataFolder]:
    """After a failure the folder is as it was, or gone if it was new."""
    is_new = not folder.path.exists()
    with held(folder):
        try:
            with (draft := swap.draft_in(folder)).claimed():
                yield draft
        finally:
            swap.settle(folder)
            if is_new and not folder.has_a_key():
                shutil.rmtree(folder.path)


def _put_keys(backup: Backup, folder: DataFolder, draft: DataFolder) -> list[str]:
    """In the same installation the folder's keys stay, since one that was changed may have leaked."""
    own = keys_in(folder)
    is_the_same = own.get("game_key") == backup.keys.get("game_key")
    keys = backup.keys | own if is_the_same else own | backup.keys
    shutil.copytree(
        folder.secrets, draft.secrets, symlinks=True, ignore=lambda *_: SECRETS, dirs_exist_ok=True
    )
    for name in ALL_KEYS:
        replace_file(draft.secrets / name, keys.get(name) or draft.secret(name))
    return [name for name in KEYS if name not in keys]
