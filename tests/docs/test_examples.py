"""The manual's examples work, against a real `hearts up`."""

import asyncio
import doctest
import os
import subprocess
from pathlib import Path

import pytest

from hearts.v1.game_pb2 import Rules
from hearts_client import Client
from tests.docs.manual import PAGES, ROOT, Example, examples, name_of
from tests.e2e.conftest import HEARTS, environment, system  # noqa: F401 (a fixture)

LOOSE_MATCH = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES_WITH_EXAMPLES = [page for page in PAGES if examples(page.read_text())]


async def finished_game(address: str) -> str:
    async with Client(address) as client:
        game = await client.create_game(rules=Rules(target_score=1, passing=False))
        async for turn in game.turns():
            await turn.play(turn.legal[0])
        return game.id


@pytest.fixture(scope="module")
def real_values(system) -> dict[str, str]:  # noqa: F811
    """What a reader would put in place of the manual's addresses and its word in capitals."""
    return {
        "127.0.0.1:50051": system.address,
        "http://127.0.0.1:8080": system.web_address.removesuffix("/"),
        "GAME_ID": asyncio.run(finished_game(system.address)),
    }


@pytest.fixture
def terminal(system, tmp_path) -> dict[str, str]:  # noqa: F811
    """The environment of a new user who has activated the virtual environment."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    return environment(
        {
            "PATH": f"{HEARTS.parent}{os.pathsep}{os.environ['PATH']}",
            "HEARTS_SERVER": system.address,
            "HEARTS_DATA": str(system.data),
            "HEARTS_HOME": str(tmp_path / "home"),
            "no_proxy": "127.0.0.1",
        }
    )


@pytest.mark.parametrize("page", PAGES_WITH_EXAMPLES, ids=name_of)
def test_the_examples_run_and_print_what_the_page_shows(page, real_values, terminal, tmp_path):
    markdown = page.read_text()
    for placeholder, value in real_values.items():
        markdown = markdown.replace(placeholder, value)
    steps = examples(markdown)

    # One shell runs the whole page, because an example may use the variables of the one before.
    script = "\n".join(shell_command(example, tmp_path) for example in steps)
    shell = subprocess.run(
        ["timeout", "120", "bash", "-euo", "pipefail", "-c", script],
        cwd=tmp_path,
        env=terminal,
        input="",
        capture_output=True,
        encoding="utf-8",
    )

    assert shell.returncode == 0, shell.stderr
    for example in steps:
        if example.output is not None:
            printed = (tmp_path / f"line-{example.line}.out").read_text()
            matches = doctest.OutputChecker().check_output(example.output, printed, LOOSE_MATCH)
            assert matches, f"The example at line {example.line} printed:\n{printed}"


def shell_command(example: Example, folder: Path) -> str:
    name = f"line-{example.line}"
    (folder / name).write_text(example.code)
    if example.save_as:
        return f"cp {name} {example.save_as}"
    run = "python" if example.language == "python" else "source"
    return f"echo Running the example at line {example.line} >&2; {run} ./{name} > {name}.out"
