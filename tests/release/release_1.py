"""Release 1's own code, taken from git and run on this interpreter."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

COMMIT = "f8051a8"
SOURCE_ROOTS = ("proto", "engine", "locales", "services", "clients", "clients/web")


class Release1:
    command = (sys.executable, "-P", "-m", "hearts_cli")

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        archive = subprocess.run(
            ["git", "archive", COMMIT], cwd=Path(__file__).parents[2], capture_output=True
        )
        if archive.returncode:
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(f"This checkout lacks release 1, commit {COMMIT}. Try `git fetch --unshallow`.")
        shutil.rmtree(folder)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)  # Python 3.11.4 added it
            files.extractall(folder)

    @property
    def environment(self) -> dict[str, str]:
        """In which `command` and every process that it starts import release 1, not the installed code."""
        path = os.pathsep.join(str(self.folder / root) for root in SOURCE_ROOTS)
        return {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": ""}

    def has_run(self, module: str) -> bool:
        """Python leaves bytecode beside the source that it imports, and git's archive has none."""
        package, _, name = module.replace(".", "/").rpartition("/")
        return any(any(self.folder.glob(f"{root}/{package}/__pycache__/{name}.*")) for root in SOURCE_ROOTS)
