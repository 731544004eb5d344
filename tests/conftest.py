import signal
from collections.abc import Iterator

import hypothesis
import pytest

from tests.servers import Servers, containers, local

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=50
)
hypothesis.settings.load_profile("seeded")

# A shell's `&` starts us with SIGINT ignored, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--servers",
        choices=("local", "containers"),
        default="local",
        help="run PostgreSQL and NATS as local processes (the default) or in containers",
    )


@pytest.fixture(scope="session")
def servers(pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Servers]:
    in_containers = pytestconfig.getoption("--servers") == "containers"
    with containers() if in_containers else local(tmp_path_factory.mktemp("servers")) as running:
        yield running
