import os
import signal
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import hypothesis
import pytest

from tests.servers import Servers, containers, local

SLOWEST_FIRST = ("containers", "chaos", "release", "web", "e2e", "clusters", "integration")
SLOWEST_FIRST += ("unit/ai/test_bots.py", "unit/training", "unit/ai")

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=50
)
hypothesis.settings.load_profile("seeded")

# A shell's `&` starts us with SIGINT ignored, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # and likewise under nohup


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--servers",
        choices=("local", "containers"),
        default="local",
        help="run PostgreSQL and NATS as local processes (the default) or in containers",
    )


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    return (collection_path.name == "containers" and config.getoption("--servers") != "containers") or None


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Short files come last, so that the workers finish together."""
    items.sort(key=lambda item: [not item.nodeid.startswith(f"tests/{path}") for path in SLOWEST_FIRST])


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("--servers") == "containers":
        from docker.errors import DockerException
        from testcontainers.core.docker_client import DockerClient

        try:
            with closing(DockerClient().client) as engine:
                engine.ping()
        except (DockerException, OSError):
            pytest.exit("No Docker engine answers: start one, or name it in DOCKER_HOST.", returncode=1)


@pytest.fixture(scope="session", autouse=True)
def _own_state_folder(tmp_path_factory: pytest.TempPathFactory) -> None:
    """Keeps the tests' systems out of the developer's register of erasures."""
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(scope="session")
def servers(pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Servers]:
    in_containers = pytestconfig.getoption("--servers") == "containers"
    with containers() if in_containers else local(tmp_path_factory.mktemp("servers")) as running:
        yield running
