"""The API is enough for a client in another language."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from hearts_client import Client

ROOT = Path(__file__).parents[2]


@pytest.fixture
def example(tmp_path):
    """Installed where it has nothing of ours but the public proto files."""
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the Node.js example needs npm")
    for part, left_out in {"examples/node": "node_modules", "proto/hearts/v1": "*.py*"}.items():
        shutil.copytree(ROOT / part, tmp_path / part, ignore=shutil.ignore_patterns(left_out))
    install = "npm install --no-package-lock --no-audit --no-fund --ignore-scripts --prefer-offline"
    subprocess.run(install.split(), cwd=tmp_path / "examples/node", check=True)
    return tmp_path / "examples/node/play.js"


@pytest.fixture
def printed(example, system):
    return subprocess.check_output(["node", example, system.address], text=True).splitlines()


async def test_the_node_example_explains_a_refusal_and_plays_a_whole_game(printed, system):
    heading, refusal, *result = printed

    async with Client(system.address) as spectator:
        game = await spectator.get_view(heading.removeprefix("Game "))

    names = [occupant.display_name for occupant in game.occupants]
    totals = [f"{name}: {total}" for name, total in zip(names, game.totals, strict=True)]
    assert result == [*totals, f"Winner: {names[game.outcome.winner]}"]
    assert max(game.totals) >= 100
    assert refusal == "Refused, REASON_STILL_PASSING: Cards are still being passed."
