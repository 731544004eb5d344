"""The manifests, as real Kustomize builds them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from hearts_launcher.errors import LaunchError
from hearts_launcher.programs import Requirement, obtain
from hearts_locales import Verbatim

MANIFESTS = Path(__file__).parents[2] / "deploy/kubernetes"

KUSTOMIZE = Requirement(
    Verbatim("Kustomize 5 or later"),
    ("kustomize",),
    oldest=(),  # it has no --version to ask
    too_new=(sys.maxsize,),
    conda="kustomize>=5",
    debian="kustomize",
    homebrew="kustomize",
)


@pytest.fixture(scope="session")
def kustomize() -> Path:
    try:
        return obtain(KUSTOMIZE).path
    except LaunchError as error:
        if os.environ.get("CI"):
            pytest.fail(f"CI must build the manifests. {error}")
        pytest.skip(str(error))


@pytest.fixture(scope="session", params=["base", "example"])
def manifests(kustomize, request) -> list[dict]:
    return list(yaml.safe_load_all(subprocess.check_output([kustomize, "build", MANIFESTS / request.param])))
