"""Adds the packages that the SDK shares with the server, which live elsewhere in the repository."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHARED = {
    "proto": ("hearts/__init__.py", "hearts/py.typed", "hearts/v1"),
    "locales": ("hearts_locales",),
}


class SharedPackagesHook(BuildHookInterface):  # type: ignore[type-arg]  # their number depends on its version
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        is_source_archive = (root / "PKG-INFO").exists()  # which has its own copies
        for folder, names in SHARED.items():
            source = root if is_source_archive else root.parents[1] / folder
            build_data["force_include"] |= {str(source / name): name for name in names}
