"""What `hearts admin backup` and `hearts admin restore` report."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from hearts_launcher.backups.archive import Manifest
from hearts_launcher.backups.restore import Restored
from hearts_launcher.folder import named_erasure_list
from hearts_locales import Language, Message, Text
from hearts_table.moderation.erasure_list import Applied

_BACKED_UP = Message("Backed up {source} to {file}.")
_NAMED_DATABASE = Message("the database in HEARTS_DATABASE_URL")
_HAS_KEYS = Message("The file holds the keys and the players' data, so keep it private.")
_NO_GAME_KEY = Message("WARNING: the backup has no game key. Set HEARTS_GAME_KEY and take it again.")
_KEEP_THE_LIST = Message("Later erasures and bans go to {path}. Keep a copy of that file on another disk.")
_NO_LIST = Message(
    "WARNING: HEARTS_ERASURE_LIST is not set, so a restore will not know where later erasures and bans are."
)

_RESTORED = Message("Restored {file} into {target}.")
_MIGRATED = Message("Applied {migrations}.")
_KEYS_ARE_IN = Message("The keys are in {folder}.")
_READ_LIST = Message("Read the list of erasures and bans in {path}.")
_REPEATED = Message("Repeated since the backup: erasures {erasures}, bans {bans}, lifted bans {unbans}.")
_SET_ASIDE = Message("What the folder held before is now in {folder}. Delete that once all is well.")
_NEW_KEYS = Message(
    "WARNING: the backup lacks keys, so these are new: {names}. If you kept the old ones, copy them over "
    "those in {folder} before you start."
)
_NO_NEWER_LIST = Message(
    "WARNING: no list of erasures and bans that is newer than the backup was found. Anyone who was erased or "
    "banned after the backup is back. If you have the old system's erasures.jsonl, add its lines to "
    "{path} before you start, or restore again with --list FILE."
)
_MISSED = Message(
    "WARNING: a restore could not read the list in {path}, so erasures and bans that only it had may not "
    "be in force. If you have a copy that was not read just now, restore again with --list FILE."
)
_NO_INSTALLATION = Message(
    "WARNING: the backup has no game key, so other systems that were restored from it cannot be found. "
    "Give their lists of erasures and bans with --list FILE."
)
_START = Message("Start it with: {command}")


def backup_json(file: Path, manifest: Manifest) -> dict[str, object]:
    return {
        "file": str(file.absolute()),
        "bytes": file.stat().st_size,
        "time": manifest.time.isoformat(),
        "data": _text(manifest.folder),
        "keys": list(manifest.keys),
        "erasure_list": _text(manifest.erasure_list),
    }


def backup_lines(file: Path, manifest: Manifest, language: Language) -> Iterator[str]:
    yield _BACKED_UP.say(language, source=manifest.folder or _NAMED_DATABASE, file=file)
    yield (_HAS_KEYS if "game_key" in manifest.keys else _NO_GAME_KEY).say(language)
    yield (_KEEP_THE_LIST if manifest.erasure_list else _NO_LIST).say(language, path=manifest.erasure_list)


def restore_json(file: Path, restored: Restored[Applied], language: Language) -> dict[str, object]:
    applied = restored.applied
    return {
        "file": str(file.absolute()),
        "data": str(restored.folder.path),
        "external_database": restored.is_external,
        "backup_time": restored.backup_time.isoformat() if restored.backup_time else None,
        "migrations": restored.migrations,
        "lists": list(map(str, restored.lists.paths)),
        "newer_list_found": restored.lists.is_newer,
        "missed_lists": list(map(str, restored.lists.missed)),
        "repeated": {"erasures": applied.erasures, "bans": applied.bans, "unbans": applied.unbans},
        "new_keys": restored.new_keys,
        "set_aside": _text(restored.set_aside),
        "warnings": [warning.say(language) for warning in _warnings(restored)],
    }


def restore_lines(file: Path, restored: Restored[Applied], language: Language) -> Iterator[str]:
    folder, applied = restored.folder, restored.applied
    yield _RESTORED.say(language, file=file, target=_NAMED_DATABASE if restored.is_external else folder.path)
    if restored.is_external:
        yield _KEYS_ARE_IN.say(language, folder=folder.secrets)
    if restored.migrations:
        yield _MIGRATED.say(language, migrations=", ".join(restored.migrations))
    yield from (_READ_LIST.say(language, path=path) for path in restored.lists.paths)
    yield _REPEATED.say(language, erasures=applied.erasures, bans=applied.bans, unbans=applied.unbans)
    if restored.set_aside:
        yield _SET_ASIDE.say(language, folder=restored.set_aside)
    yield _START.say(language, command=shlex.join(["hearts", "up", "--data", str(folder.path)]))
    yield from (f"\n{warning.say(language)}" for warning in _warnings(restored))


def _warnings(restored: Restored[Applied]) -> Iterator[Text]:
    if restored.new_keys:
        yield _NEW_KEYS.filled(names=", ".join(restored.new_keys), folder=restored.folder.secrets)
    if not restored.lists.is_newer:
        yield _NO_NEWER_LIST.filled(path=named_erasure_list() or restored.folder.erasure_list())
    elif not restored.lists.knows_the_installation:
        yield _NO_INSTALLATION.filled()
    yield from (_MISSED.filled(path=path) for path in restored.lists.missed)


def _text(path: Path | None) -> str | None:
    return str(path) if path else None
