"""The lists of erasures and bans that a restore can find, and where it leaves their union."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hearts_launcher.backups.archive import Backup
from hearts_launcher.folder import DataFolder, named_erasure_list
from hearts_launcher.keys import keys_in
from hearts_runtime.erasure_file import Entry, append_entries, read_entries


@dataclass(frozen=True)
class Found:
    paths: list[Path]
    entries: set[Entry]
    """Their union, with those of the backup's own list."""
    is_newer: bool
    """Whether any of them knows of the time after the backup."""


def find(backup: Backup, target: DataFolder, given: Sequence[Path]) -> Found:
    manifest = backup.manifest
    source = DataFolder(manifest.folder) if manifest and manifest.folder else None
    folders = [each for each in (source, target) if each and os.access(each.path, os.R_OK | os.X_OK)]
    live = [manifest.erasure_list] if manifest and manifest.erasure_list else []
    likely = [*live, *(path for each in folders for path in (each.own_erasure_list, each.erasure_list()))]
    paths = [*filter(_exists, [*likely, *filter(None, [named_erasure_list()])]), *given]
    lists = {path.resolve(): read_entries(path) for path in paths}

    # A new installation in the old one's place has a list too, which knows nothing of the old one's players.
    foreign = {each.own_erasure_list for each in folders if _is_another_installation(each, backup)}
    live += [each.erasure_list() for each in folders if _is_the_source(each, backup)]
    is_newer = any(
        path in map(Path.resolve, live) or any(entry.time > backup.time for entry in entries)
        for path, entries in lists.items()
        if path not in foreign
    )
    return Found(list(lists), backup.erasures.union(*lists.values()), is_newer)


def keep(found: Found, target: DataFolder, draft: DataFolder) -> None:
    """A list outside the folder is appended to, since another system may be writing it."""
    append_entries(draft.own_erasure_list, found.entries)
    named = named_erasure_list()
    outside = named or target.erasure_list()
    if outside.resolve() != target.own_erasure_list and (named or _exists(outside)):
        append_entries(outside, found.entries - (read_entries(outside) if _exists(outside) else set()))


def _exists(path: Path) -> bool:
    """Not in a folder that is closed to this user, where Path's own test would raise."""
    return os.path.isfile(path)  # noqa: PTH113


def _is_another_installation(folder: DataFolder, backup: Backup) -> bool:
    return "game_key" in backup.keys and keys_in(folder).get("game_key") != backup.keys["game_key"]


def _is_the_source(folder: DataFolder, backup: Backup) -> bool:
    return backup.manifest is not None and folder.identity() == backup.manifest.folder_identity
