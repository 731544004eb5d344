"""Packages from npm that tests need, installed on first use."""

import fcntl
import os
import shutil
import subprocess
from pathlib import Path

import pytest


def require_npm() -> None:
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this test needs npm")


def install_packages(folder: Path) -> None:
    """Those that the folder's package.json names, into its node_modules."""
    require_npm()
    with (folder / "package.json").open() as manifest:
        fcntl.flock(manifest, fcntl.LOCK_EX)  # the test processes share one folder
        installed = folder / "node_modules/.installed"
        if not installed.exists() or installed.stat().st_mtime < os.fstat(manifest.fileno()).st_mtime:
            install = "npm install --no-package-lock --no-audit --no-fund --ignore-scripts --prefer-offline"
            subprocess.run(install.split(), cwd=folder, check=True)
            installed.touch()
