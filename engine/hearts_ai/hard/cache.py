"""Where the compiled code is kept. Asking does not load numba."""

import hashlib
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from hearts_engine.play import cards


def is_filled() -> bool:
    """Whether Hard has been compiled to the end. The playouts come last."""
    return any(_usual_folder().glob("*/playouts.play_outs-*.nbi"))


def digest(folder: Path, *others: Path) -> str:
    """numba notices a change to a function's own file, but not to the files of the functions it calls."""
    sources = [*sorted(folder.glob("*.py")), *others]
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]


def writable_folder() -> str:
    """A folder that numba can write to, since it will not even read from another. Empty if there is none."""
    folder = _usual_folder()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return str(folder)
    with suppress(OSError):
        return str(_writable_copy(folder))
    return ""


def _usual_folder() -> Path:
    version = digest(Path(__file__).parent, Path(cards.__file__))
    return platformdirs.user_cache_path("hearts") / "bots" / version


def _writable_copy(folder: Path) -> Path:
    """One for all of a user's processes, so that what the first has to compile, the others load."""
    copy = Path(tempfile.gettempdir(), f"hearts-bots-{os.getuid()}-{folder.name}")
    if not copy.exists():
        with tempfile.TemporaryDirectory() as draft:
            for file in folder.glob("*/*") if os.access(folder, os.R_OK) else ():
                Path(draft, file.parent.name).mkdir(exist_ok=True)
                shutil.copyfile(file, Path(draft, file.parent.name, file.name))
            with suppress(OSError):  # another process was quicker
                Path(draft).rename(copy)
    status = copy.lstat()
    if status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise PermissionError(f"Another user could have put code in {copy}.")
    return copy
