"""How the fast code is compiled, and where the result is kept."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.caching import UserProvidedCacheLocator

from hearts_engine.play import cards

Function = TypeVar("Function", bound=Callable[..., Any])


def _digest(folder: Path, *others: Path) -> str:
    """numba notices a change to a function's own file, but not to the files of the functions it calls."""
    sources = [*sorted(folder.glob("*.py")), *others]
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]


class _ByContent(UserProvidedCacheLocator):
    """numba would file compiled code by its source's path, and so compile anew for each copy of Hearts."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return _digest(Path(py_file).parent)


def _cache_folder() -> str:
    """A folder that numba can write to, since it will not even read from another. Empty if there is none."""
    digest = _digest(Path(__file__).parent, Path(cards.__file__))
    folder = platformdirs.user_cache_path("hearts") / "bots" / digest
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return str(folder)
    with suppress(OSError):
        return str(_writable_copy(folder))
    return ""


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


_CACHE = numba.config.CACHE_DIR = _cache_folder()
if _CACHE:
    numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.{_ByContent.__name__}"
_INNER: dict[str, Any] = {
    "error_model": "numpy",
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "_nrt": False,  # no reference counting, and so no allocation
}


def kernel(function: Function) -> Function:
    """Compiled code that Python calls. Other threads run meanwhile.

    It is compiled anew when its own folder or this package changes, so it may call no other compiled code.
    """
    return cast(Function, numba.njit(function, cache=bool(_CACHE), nogil=True, error_model="numpy"))


def inner(function: Function) -> Function:
    """Compiled code that only other compiled code may call."""
    return cast(Function, numba.njit(function, **_INNER))


def inline(function: Function) -> Function:
    """As `inner`, and copied into each caller, where its constant arguments fold away."""
    return cast(Function, numba.njit(function, forceinline=True, **_INNER))
