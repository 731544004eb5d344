"""The installed `hearts` command, and real systems started with it."""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import pytest

from tests.noon import zone_at_noon
from tests.servers import eventually

HEARTS = Path(sys.executable).with_name("hearts")

Hearts = Callable[..., subprocess.CompletedProcess[str]]


def environment(*extras: Mapping[str, str] | None) -> dict[str, str]:
    """The developer's own settings and language stay out of the tests."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith(("HEARTS_", "LC_", "LANG"))}
    return (
        kept | {"LANG": "C.UTF-8"} | {key: value for extra in extras if extra for key, value in extra.items()}
    )


class System:
    """A `hearts up`, from the moment it is started."""

    def __init__(
        self,
        data: Path,
        *args: object,
        env: Mapping[str, str] | None = None,
        command: Sequence[str | Path] = (HEARTS,),
    ) -> None:
        self.data = data
        self._command = command
        self._output = data.with_name(f"{data.name}.out")
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*command, "up", "--data", data, "--port", "0", *map(str, args)],
                env=environment(env),
                cwd=data.parent,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    @property
    def output(self) -> str:
        return self._output.read_text()

    @property
    def address(self) -> str:
        return self.wait_for(r"(?m)^ready grpc=(\S+)\n")[1]

    @property
    def web_address(self) -> str:
        return self.wait_for(r"(?m)^Play in a browser: +(\S+)\n")[1]

    @property
    def console_address(self) -> str:
        return self.wait_for(r"(?m)^Operator's console: +(\S+)\n")[1]

    def wait_for(self, pattern: str) -> re.Match[str]:
        eventually(lambda: re.search(pattern, self.output) or self.process.poll() is not None)
        said = re.search(pattern, self.output)
        assert said, self.output
        return said

    def ready(self) -> "System":
        self.wait_for("Ctrl-C stops")
        return self

    def processes(self) -> list[dict[str, Any]]:
        status = [*self._command, "status", "--data", self.data, "--json"]
        return json.loads(subprocess.check_output(status, env=environment()))["processes"]

    def stop(self, number: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(number)
        return self.process.wait()

    def close(self) -> None:
        self.stop()


@pytest.fixture(scope="session")
def system(tmp_path_factory: pytest.TempPathFactory) -> Iterator[System]:
    """Shared by every test that leaves it as it found it."""
    data = tmp_path_factory.mktemp("system") / "data"
    with closing(System(data, env={"HEARTS_TIME_ZONE": zone_at_noon()})) as running:
        yield running.ready()


@pytest.fixture
def up(tmp_path: Path) -> Iterator[Callable[..., System]]:
    """Starts systems of this test's own, in one data folder unless it names another."""
    with ExitStack() as started:

        def start(*args: object, data: Path = tmp_path / "data", **options: Any) -> System:
            return started.enter_context(closing(System(data, *args, **options)))

        yield start


@pytest.fixture
def hearts(request: pytest.FixtureRequest, tmp_path: Path) -> Hearts:
    """Runs the command as a new user, against `system` if the test asked for that too."""
    settings = {"HEARTS_HOME": str(tmp_path / "home"), "HEARTS_DATA": str(tmp_path / "default-data")}
    if "system" in request.fixturenames:
        settings["HEARTS_SERVER"] = request.getfixturevalue("system").address

    def run(
        *args: object,
        input: str | None = None,  # noqa: A002
        env: Mapping[str, str] | None = None,
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [HEARTS, *map(str, args)],
            input=input or "",
            env=environment(settings, env),
            capture_output=True,
            encoding="utf-8",
        )

    return run
