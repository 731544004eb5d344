"""The manifests, as real Kustomize builds them, and the programs that the tests need."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest
import yaml

from hearts_launcher.errors import LaunchError
from hearts_launcher.programs import Requirement, obtain
from hearts_locales import Verbatim

MANIFESTS = Path(__file__).parents[2] / "deploy/kubernetes"


def fetched(package: str, *names: str) -> Path:
    """The first of the programs, with the others beside it."""
    name = package.partition(">")[0]
    # Any version will do, since Kustomize has no --version to ask.
    wanted = Requirement(Verbatim(name), names, (), (sys.maxsize,), conda=package, debian=name, homebrew=name)
    try:
        return obtain(wanted).path
    except LaunchError as error:
        if os.environ.get("CI"):
            pytest.fail(f"CI must test the manifests. {error}")
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def kustomize() -> Path:
    return fetched("kustomize>=5", "kustomize")


@pytest.fixture(scope="session")
def etcd() -> Path:
    return fetched("etcd>=3.4", "etcd")


@pytest.fixture(scope="session")
def kubernetes() -> Path:
    """The folder of its programs."""
    return fetched("kubernetes>=1.30", "kube-apiserver", "kube-controller-manager", "kubectl").parent


@pytest.fixture(scope="session")
def build(kustomize) -> Callable[[str], list[dict]]:
    return lambda name: list(
        yaml.safe_load_all(subprocess.check_output([kustomize, "build", MANIFESTS / name]))
    )


@pytest.fixture(scope="session", params=["base", "example", "production"])
def manifests(build, request) -> list[dict]:
    return build(request.param)
