"""The lists of erasures and bans that a restore can find, and where it leaves their union."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hearts_launcher.backups.archive import Backup
from hearts_launcher.backups.register import Note, Register
from hearts_launcher.folder import DataFolder, named_erasure_list
from hearts_launcher.keys import keys_in
from hearts_launcher.running import RunningSystem
from hearts_runtime.erasure_file import Entry, add_entries, append_entries, read_entries


@dataclass(frozen=True)
class Found:
    paths: list[Path]
    entries: set[Entry]
    """Their union, with those of the backup's own list."""
    is_newer: bool
    """Whether any of them knows of the time after the backup."""
    missed: list[Path]
    """Lists of the installation that may have had more than those that were read."""
    newly_missed: set[Path]
    """Those of them that no earlier restore has noted."""
    in_use: set[Path]
    """The lists of systems that are running."""
    knows_the_installation: bool


def find(backup: Backup, target: DataFolder, given: Sequence[Path]) -> Found:
    game_key = backup.keys.get("game_key") or keys_in(target).get("game_key")
    register = Register(game_key) if game_key else None
    notes = list(register.notes()) if register else []
    noted = [note.path for note in notes if _exists(note.path) and not _is_taken_over(note, game_key)]
    manifest = backup.manifest
    source = DataFolder(manifest.folder) if manifest and manifest.folder else None
    folders = [each for each in (source, target) if each and _is_open_to_us(each)]
    recorded = [manifest.erasure_list] if manifest and manifest.erasure_list else []
    likely = [*recorded, *(path for each in folders for path in (each.own_erasure_list, each.erasure_list()))]
    likely += filter(None, [named_erasure_list(), *noted, register.copy if register else None])
    lists = {path.resolve(): read_entries(path) for path in (*filter(_exists, likely), *given)}

    # A new installation in the old one's place has a list too, which knows nothing of the old one's players.
    foreign = {each.own_erasure_list for each in folders if _is_another_installation(each, backup)}
    own = {path: entries for path, entries in lists.items() if path not in foreign}
    live = [*recorded, *(each.erasure_list() for each in folders if _is_the_source(each, backup))]
    lost = [note.path for note in notes if note.state == "missed" and note.time > backup.time]
    has_a_copy = register is not None and _exists(register.copy)
    copied = [note.path for note in notes if note.state == "copied" and has_a_copy]
    has_the_source = any((path.resolve() in own or path in copied) and path not in lost for path in live)
    is_newer = has_the_source or any(entry.time > backup.time for each in own.values() for entry in each)
    unread = [note.path for note in notes if note.state != "missed" and note.path not in (*noted, *copied)]
    newly_missed = {*unread, *(path for path in recorded if not has_the_source and path not in lost)}
    missed = sorted({*lost, *newly_missed})
    entries = backup.erasures.union(*lists.values())
    in_use = _lists_in_use([*folders, *(DataFolder(note.folder) for note in notes if note.folder)])
    return Found(list(lists), entries, is_newer, missed, newly_missed, in_use, "game_key" in backup.keys)


def keep(found: Found, target: DataFolder, draft: DataFolder) -> None:
    """The list of a running system is left alone, or its next start would repeat what a copy did."""
    append_entries(draft.own_erasure_list, found.entries)
    named = named_erasure_list()
    outside = named or target.erasure_list()
    is_kept_outside = outside.resolve() != target.own_erasure_list and (named or _exists(outside))
    if is_kept_outside and outside.resolve() not in found.in_use:
        add_entries(outside, found.entries)


def remember(found: Found, target: DataFolder) -> None:
    """For later restores. Services that the operator starts do not note their list themselves."""
    register = Register(target.kept_secret("game_key"))
    register.add(found.entries)
    for path in found.newly_missed:
        register.note("missed", path)
    already_open = [note.path for note in register.notes() if note.state == "open"]
    if (named := named_erasure_list()) and named not in already_open:
        register.note("open", named)


def _lists_in_use(folders: list[DataFolder]) -> set[Path]:
    return {
        each.erasure_list().resolve() for each in filter(_is_open_to_us, folders) if RunningSystem.now(each)
    }


def _is_taken_over(note: Note, game_key: str | None) -> bool:
    """Whether the list is now in another installation's data folder."""
    folder = DataFolder(note.path.parent)
    return note.path == folder.own_erasure_list and keys_in(folder).get("game_key", game_key) != game_key


def _exists(path: Path) -> bool:
    """Not in a folder that is closed to this user, where Path's own test would raise."""
    return os.path.isfile(path)  # noqa: PTH113


def _is_open_to_us(folder: DataFolder) -> bool:
    return os.access(folder.path, os.R_OK | os.X_OK)


def _is_another_installation(folder: DataFolder, backup: Backup) -> bool:
    return "game_key" in backup.keys and keys_in(folder).get("game_key") != backup.keys["game_key"]


def _is_the_source(folder: DataFolder, backup: Backup) -> bool:
    return backup.manifest is not None and folder.identity() == backup.manifest.folder_identity
