"""Puts restored data in the place of a folder's own, as one step however it is interrupted.

The new data is built in a draft, which is dropped unless it is committed. Committing is one rename. If the
moves that follow it are cut short, the folder's next holder finishes them.
"""

import shutil
from datetime import UTC, datetime
from pathlib import Path

from hearts_launcher.folder import DataFolder
from hearts_runtime.files import sync_folder

_COMMITTED, _ASIDE = ".restored-", "before-restore-"


def draft_in(folder: DataFolder) -> DataFolder:
    return DataFolder(folder.path / ".restoring", draft_of=folder)


def commit(folder: DataFolder) -> Path | None:
    """Gives the folder into which the old data went, if there was any. It is a data folder too."""
    draft, time = draft_in(folder), f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    sync_folder(draft.secrets)
    sync_folder(draft.path)
    draft.path.rename(folder.path / f"{_COMMITTED}{time}")
    sync_folder(folder.path)
    settle(folder)
    aside = folder.path / f"{_ASIDE}{time}"
    return aside if aside.exists() else None


def settle(folder: DataFolder) -> None:
    """Drops a draft, and moves a committed one into place."""
    if (draft := draft_in(folder).path).exists():
        shutil.rmtree(draft)
    for committed in folder.path.glob(f"{_COMMITTED}*"):
        aside = folder.path / committed.name.replace(_COMMITTED, _ASIDE)
        for place in (folder.postgres, folder.secrets, folder.own_erasure_list):
            if (new := committed / place.name).exists():
                _set_aside(place, aside)
                new.replace(place)
        sync_folder(folder.path)
        shutil.rmtree(committed)


def _set_aside(path: Path, aside: Path) -> None:
    if path.is_symlink() or path.is_file() or (path.is_dir() and any(path.iterdir())):
        aside.mkdir(mode=0o700, exist_ok=True)
        path.rename(aside / path.name)
