"""The manual's examples work, against a real `hearts up`."""

import asyncio
import doctest
import os
import shlex
import subprocess
from pathlib import Path

import pytest

from hearts.v1.game_pb2 import Rules
from hearts_client import Client
from tests.docs.manual import PAGES, ROOT, Example, examples, name_of
from tests.e2e.conftest import HEARTS, environment, system  # noqa: F401 (a fixture)
from tests.npm import require_npm
from tests.typescript.project import project  # noqa: F401 (a fixture)

REPOSITORY = "https://git.example.com/hearts.git"
TSC = "node_modules/.bin/tsc --strict --module nodenext --target es2022 --types node"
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


@pytest.fixture(scope="module")
def repository(tmp_path_factory) -> str:
    """The URL of a repository that has the checkout's files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository") / "hearts.git"
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run([*git, "init", "--quiet", "--bare", folder], check=True)
    for command in ("add --all", "commit --quiet --message Snapshot"):
        subprocess.run(
            [*git, "--git-dir", folder, "--work-tree", ROOT, *command.split()], cwd=ROOT, check=True
        )
    return folder.as_uri()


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
            "npm_config_audit": "false",
            "npm_config_prefer_offline": "true",
            "no_proxy": "127.0.0.1",
        }
    )


@pytest.mark.parametrize("page", PAGES_WITH_EXAMPLES, ids=name_of)
def test_the_examples_run_and_print_what_the_page_shows(page, real_values, terminal, tmp_path, request):
    markdown = page.read_text()
    for placeholder, value in real_values.items():
        markdown = markdown.replace(placeholder, value)
    if any(REPOSITORY in example.code for example in examples(markdown)):
        markdown = markdown.replace(REPOSITORY, request.getfixturevalue("repository"))
    steps = examples(markdown)
    if any("npm install" in example.code for example in steps):
        require_npm()
    if any(example.language == "ts" and not example.save_as for example in steps):
        (tmp_path / "node_modules").symlink_to(request.getfixturevalue("project").folder / "node_modules")

    # One shell runs the whole page, because an example may use the variables of the one before.
    script = "\n".join(shell_command(example, tmp_path) for example in steps)
    shell = subprocess.run(
        ["timeout", "200", "bash", "-euo", "pipefail", "-c", script],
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
    """Paths are absolute, since an example may change the directory."""
    file = folder / f"line-{example.line}"
    file.write_text(example.code)
    name = shlex.quote(str(file))
    if example.save_as:
        return f"cp {name} {example.save_as}"
    run = {
        "sh": f"source {name}",
        "python": f"python {name}",
        "ts": f"cp {name} {name}.mts; {TSC} {name}.mts >&2; node {name}.mjs",
    }[example.language]
    return f"echo Running the example at line {example.line} >&2; {run} > {name}.out"
