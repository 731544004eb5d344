"""How the fast code is compiled."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import UserProvidedCacheLocator

from hearts_ai.hard import cache

Function = TypeVar("Function", bound=Callable[..., Any])


class _ByContent(UserProvidedCacheLocator):
    """numba would file compiled code by its source's path, and so compile anew for each copy of Hearts."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return cache.digest(Path(py_file).parent)


_CACHE = numba.config.CACHE_DIR = cache.writable_folder()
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
