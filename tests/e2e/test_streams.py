"""The command when a standard stream is full or closed."""

import subprocess

import pytest

from hearts_engine.record import write_record
from tests.e2e.conftest import HEARTS, environment
from tests.stories import MOON, after_plays, dealt

FULL = "The output cannot be written (No space left on device).\n"
CLOSED = "Standard input or output is closed.\n"


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("replay game >/dev/full", FULL),
        ("replay game --json >/dev/full", FULL),
        ("--help >/dev/full", FULL),
        ("replay game >&-", CLOSED),
        ("replay - <&-", "- cannot be read (Bad file descriptor).\n"),
        ("replay missing 2>&-", ""),
        ("replay missing 2>/dev/full", ""),
    ],
)
def test_it_fails_with_one_plain_sentence(tmp_path, command, said):
    game = after_plays(dealt(), MOON)
    (tmp_path / "game").write_text(write_record(game.rules, game.deals))
    shell = ["sh", "-c", f'exec "$0" {command}', HEARTS]
    done = subprocess.run(shell, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (1, "", said)
