"""`hearts engine`, and an outside engine at a live table."""

import json
import shlex
import sys
from pathlib import Path

import psutil
import pytest

from hearts.v1.game_pb2 import Rules
from hearts_client import Client
from hearts_engine.play.cards import Cards

HAND = "2C 5C 9C 3D 8D KD 4S QS AS 2H 7H JH AH"


def outside(folder, fault="none"):
    script = Path(__file__).with_name("faulty_engine.py")
    return "cmd:" + shlex.join([sys.executable, str(script), str(folder), fault])


def heard(folder):
    """The lines that each outside engine was sent."""
    return [log.read_text().splitlines() for log in folder.glob("*.heard")]


def survivors(folder):
    pids = {int(pid) for log in folder.glob("*.heard") for pid in log.stem.split("-")}
    assert pids
    alive = (each for each in psutil.process_iter(["status"]) if each.info["status"] != psutil.STATUS_ZOMBIE)
    return pids & {each.pid for each in alive}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_each_line_gets_one_answer_and_a_question_asked_again_gets_the_same(hearts, level):
    lines = f"deal 0 left {HAND}\npass\nnonsense\npass\npassed QS AS AH 3C 4C 6C\nplay\nquit\nplay\n"
    result = hearts("engine", level, "--seed", 7, input=lines)
    dealt, passed, error, again, exchanged, played = result.stdout.splitlines()

    assert (result.returncode, result.stderr, dealt, exchanged, again) == (0, "", "ok", "ok", passed)
    assert error.startswith("error ")
    assert len(Cards.parse(passed[:8]) & Cards.parse(HAND)) == 3
    assert (played[:3], played[-1]) == ("2C ", "."), "a sentence follows the card"
    assert hearts("engine", level, "--seed", 7, input=lines).stdout == result.stdout


async def test_an_engine_takes_over_in_mid_deal_and_hears_the_rules_the_totals_and_every_card(
    hearts, system, tmp_path
):
    async with Client(system.address) as client:
        game = await client.create_game(rules=Rules(target_score=27, queen_breaks_hearts=True))
        async for turn in game.turns():
            if len(game.view.deal.tricks) == 3:
                break
            await (turn.pass_cards(turn.legal[:3]) if turn.passing else turn.play(turn.legal[0]))
        kept = tmp_path / "home" / "credentials" / "localhost.txt"
        kept.parent.mkdir(parents=True)
        kept.write_text(client.credential)

    played = json.loads(hearts("play", "--resume", "--auto", outside(tmp_path), "--json").stdout)

    [lines] = heard(tmp_path)
    assert (played["game_id"], played["finished"], played["assisted"]) == (game.id, True, False)
    assert lines[0].startswith("rules target_score=27 queen_breaks_hearts=true")
    assert "totals " + " ".join(map(str, played["deals"][0]["points"])) in lines
    assert sum(line.startswith("played ") for line in lines) == 52 * len(played["deals"])
    assert not survivors(tmp_path)


@pytest.mark.usefixtures("system")
def test_an_engine_that_hangs_at_a_live_table_is_ended_and_the_game_is_kept(hearts, tmp_path):
    result = hearts("play", "--auto", outside(tmp_path, "hang"), "--timeout", 5)
    assert (result.returncode, survivors(tmp_path)) == (1, set())
    assert "gave no answer in 5 s" in result.stderr
    assert "play --resume" in result.stdout
