"""A project outside the checkout, which has installed the packed TypeScript SDK as its users do."""

import fcntl
import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import pytest

from hearts_launcher.folder import DataFolder
from tests.e2e.conftest import System, environment
from tests.npm import install_packages, require_npm

HERE = Path(__file__).parent
SDK = HERE.parents[1] / "clients/typescript"
NOT_SOURCE = shutil.ignore_patterns("node_modules", "dist", "*.py", "__pycache__")


class Project(NamedTuple):
    """It has this folder's TypeScript files, each with its JavaScript beside it."""

    folder: Path

    def run(self, *command: object, env: Mapping[str, str] | None = None) -> subprocess.CompletedProcess[str]:
        tools = {"PATH": f"{self.folder / 'node_modules/.bin'}{os.pathsep}{os.environ['PATH']}"}
        return subprocess.run(
            ["timeout", "200", *map(str, command)],
            cwd=self.folder,
            env=environment(tools, env),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def run_tests(self, name: str, env: Mapping[str, str]) -> None:
        """Runs a file of `node:test` tests. Node must then exit by itself, so nothing may be left open."""
        ran = self.run("node", "--test-reporter=spec", Path(name).with_suffix(".js"), env=env)
        assert ran.returncode == 0, ran.stdout


def settings_of(system: System) -> dict[str, str]:
    """What system.ts reads."""
    return {
        "GATEWAY": system.web_address.removesuffix("/"),
        "OPERATOR_KEY": DataFolder(system.data).secret("operator_key"),
    }


@pytest.fixture(scope="session")
def project(tmp_path_factory: pytest.TempPathFactory) -> Project:
    """Made once in a run, by whichever of its processes is first."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder = shared / "typescript-project"
    with (shared / "typescript.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            _make(tmp_path_factory.mktemp("typescript")).rename(folder)
    return Project(folder)


def _make(place: Path) -> Path:
    sdk = shutil.copytree(SDK, place / "sdk", ignore=NOT_SOURCE)
    folder = shutil.copytree(HERE, place / "project", ignore=NOT_SOURCE)
    require_npm()
    subprocess.run(["npm", "pack", "--prefer-offline", "--pack-destination", folder], cwd=sdk, check=True)
    shutil.rmtree(sdk)
    (packed,) = folder.glob("hearts-client-*.tgz")
    subprocess.run(
        ["npm", "pkg", "set", f"dependencies.hearts-client=file:{packed.name}"], cwd=folder, check=True
    )
    install_packages(folder)
    Project(folder).run("tsc", "--noCheck").check_returncode()  # test_package.py checks the types
    return folder
