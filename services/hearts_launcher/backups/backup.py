"""Takes a backup of a running system, a stopped folder, or a database of the operator's own."""

import os
from datetime import UTC, datetime
from pathlib import Path

from hearts_launcher.backups import archive, dumps
from hearts_launcher.backups.archive import Manifest
from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import ALL_KEYS, DataFolder, named_erasure_list
from hearts_launcher.holding import database_alone, held
from hearts_launcher.keys import keys_in
from hearts_launcher.running import RunningSystem
from hearts_locales import Message
from hearts_runtime.erasure_file import Entry, parse_entries

_NO_DATABASE = Message(
    "There is no database in {folder}. Name the data folder with --data, or set HEARTS_DATABASE_URL."
)
_NOTHING_STORED = Message("Hearts has stored nothing in that database, so there is nothing to back up.")


def back_up(path: Path, data: Path | None, database_url: str | None) -> Manifest:
    """A folder named with --data comes first, then HEARTS_DATABASE_URL, then the default folder."""
    archive.require_replaceable(path)
    folder = DataFolder(data)
    is_meant = data is not None or not database_url
    running = RunningSystem.now(folder)
    if running and (is_meant or running.database_url == database_url):
        return _write(path, running.database_url, folder)
    if is_meant and folder.postgres.exists():
        with held(folder), database_alone(folder) as url:
            return _write(path, url, folder)
    if not database_url:
        raise LaunchError(_NO_DATABASE.filled(folder=folder.path))
    has_the_keys = folder.has_a_key() and not (running or folder.postgres.exists())
    if data is not None and not has_the_keys:
        raise LaunchError(Message("There are no keys in {folder}.").filled(folder=folder.path))
    is_set = data is None and "game_key" in _keys_in_the_environment()
    return _write(path, database_url, folder if has_the_keys and not is_set else None)


def _write(path: Path, database_url: str, folder: DataFolder | None) -> Manifest:
    """Without a folder, the keys and the list are those that the environment names."""
    if not dumps.has_hearts(database_url):
        raise LaunchError(_NOTHING_STORED)
    live_list = folder.erasure_list() if folder else named_erasure_list()
    manifest = Manifest(
        time=datetime.now(UTC),
        keys=keys_in(folder) if folder else _keys_in_the_environment(),
        erasure_list=live_list,
        folder=folder.path if folder else None,
        folder_identity=folder.identity() if folder else None,
    )
    archive.write(path, manifest, database_url, _entries_in(live_list))
    return manifest


def _keys_in_the_environment() -> dict[str, str]:
    return {name: key for name in ALL_KEYS if (key := os.environ.get(f"HEARTS_{name.upper()}"))}


def _entries_in(live_list: Path | None) -> set[Entry]:
    if not (live_list and live_list.exists()):
        return set()
    whole_lines, _, _half_written = live_list.read_bytes().rpartition(b"\n")
    return parse_entries(whole_lines, live_list)
