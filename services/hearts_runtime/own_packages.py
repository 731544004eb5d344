"""Importing this makes a process of the server use the server's own copy of the SDK's packages.

The server's wheel keeps them in a folder apart, so that the two wheels share no file. Where both are
installed, other programs get the SDK's copy, which may be of another release and has no `hearts.internal`.
"""

import sys
from pathlib import Path

_PACKAGES = ("hearts", "hearts_client", "hearts_locales")


def _is_the_servers(folder: Path) -> bool:
    has_one = any((folder / package / "py.typed").exists() for package in _PACKAGES)
    return has_one and not any(folder.glob("hearts_client-*.dist-info"))


sys.path.sort(key=lambda folder: not _is_the_servers(Path(folder)))
