"""The table's side of the protocol, under house rules."""

import sys
from contextlib import closing

import pytest

from hearts_arena.errors import EngineError
from hearts_arena.protocol.outside_engine import OutsideEngine
from hearts_engine.play.rules import Moon, Rules
from tests.stories import MOON, after_plays, dealt

SCRIPT = """
import sys
with open(sys.argv[1], "w", buffering=1) as log:
    for line in sys.stdin:
        log.write(line)
        print(sys.argv[2] if line == "moon\\n" else "ok", flush=True)
"""
RULES = Rules(moon=Moon.SHOOTER_CHOOSES, deals=4)


def asked_about_a_moon(log, answer):
    view = after_plays(dealt(rules=RULES), MOON).view_of(0)._replace(totals=(-26, 0, 26, 0), deals_played=2)
    with closing(OutsideEngine([sys.executable, "-c", SCRIPT, str(log), answer], timeout=60)) as engine:
        return engine.choose_moon(view)


def test_an_engine_is_told_the_rules_and_the_score_and_chooses_its_moon(tmp_path):
    assert asked_about_a_moon(tmp_path / "log", "Subtracts, to play on") is Moon.SUBTRACTS

    lines = (tmp_path / "log").read_text().splitlines()
    assert lines[0].endswith(" passing=true moon=shooter_chooses deals=4")
    assert lines[2:4] + lines[55:57] == ["totals -26 0 26 0", "deals_played 2", "played 3 AH", "moon"]


@pytest.mark.parametrize("answer", ["ok", "shooter_chooses"])
def test_any_other_answer_is_the_engines_failure(tmp_path, answer):
    with pytest.raises(EngineError, match="did not answer `moon`"):
        asked_about_a_moon(tmp_path / "log", answer)
