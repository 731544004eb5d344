"""House rules in `hearts play`, and the shooter's choice."""

import json

import pytest

from tests.e2e.conftest import HEARTS
from tests.stories import MOON, ONE_SUIT_EACH

pytestmark = pytest.mark.usefixtures("system")


def words(text):
    return " ".join(text.replace("│", "").split())


def test_a_preset_that_is_listed_is_played_by_its_name(hearts):
    listed = json.loads(hearts("rules", "--json").stdout)["presets"]
    assert "\nshooters-choice " in hearts("rules").stdout
    game = json.loads(hearts("play", "--rules", listed[1]["name"], "--json").stdout)
    assert game["rules"] == listed[1]["rules"] != listed[0]["rules"]


def test_a_game_under_house_rules_is_told_replayed_and_reviewed_as_it_was_played(hearts):
    rules = ("--rules", "relaxed", "--jack-of-diamonds", "--moon", "subtracts", "--deals", 2)
    shown = words(hearts("play", "--level", "easy", "--auto", "easy", *rules).stdout)
    game_id = shown.split()[-1]
    replay = json.loads(hearts("replay", game_id, "--json").stdout)

    assert all(each in shown for each in ("the J♦ is worth -10", "Deal 2 of 2", "Totals, deal by deal"))
    assert "Hearts are broken" not in shown
    assert f"Total {' '.join(map(str, replay['totals']))}" in shown
    assert [sum(deal["points"]) for deal in replay["deals"]] == [
        -36 if deal["moon"] else 16 for deal in replay["deals"]
    ]
    assert replay["course"] == [replay["deals"][0]["points"], replay["totals"]]
    assert replay == json.loads(
        hearts("replay", "-", "--json", input=hearts("export", game_id).stdout).stdout
    )
    review = words(hearts("review", game_id, "--deal", 2).stdout)
    assert all(each in review for each in ("hearts may be led at any time", "Totals, deal by deal"))


def test_a_hosted_table_has_its_hosts_rules(hearts):
    options = ("--players", 1, "--auto", "easy", "--hearts-lead", "instead_of_queen", "--deals", 1)
    game = json.loads(hearts("play", "--host", *options, "--json").stdout)
    assert (game["finished"], len(game["deals"]), game["rules"]["hearts_lead"]) == (
        True,
        1,
        "instead_of_queen",
    )


@pytest.fixture
def last_trick(tmp_path):
    """The command that goes back to the last card of a moon, whose shooter will not be lowest."""
    deal = {"pass": "none", "hands": list(map(str, ONE_SUIT_EACH)), "plays": MOON, "moon_choice": "adds"}
    record = {
        "format": "hearts-record/2",
        "rules": {"passing": False, "moon": "shooter_chooses"},
        "start": {"totals": [50, 80, 10, 16], "deals_played": 6},
        "deals": [deal],
    }
    (tmp_path / "moon.json").write_text(json.dumps(record))
    return "try-again", tmp_path / "moon.json", "--deal", 1, "--trick", 13


def test_a_shooter_sees_what_each_answer_does_and_may_come_back_to_choose(hearts, last_trick):
    asked = words(hearts(*last_trick, input="\n\nqs\n3\n").stdout)
    assert (
        "1 Add 26 to each of the others You 50 Hops 106 Pip 36 Shelly 42 → the game ends, with Pip" in asked
    )
    assert "2 Subtract 26 from your own total You 24 Hops 80 Pip 10 Shelly 16 Your choice" in asked
    assert asked.count("Type 1 to add") == 3

    resumed = hearts("play", "--resume", "--json", "--lang", "tr", input="DÜŞ\n")
    game = json.loads(resumed.stdout)
    assert game["deals"] == [{"points": [-26, 0, 0, 0], "moon_seat": 0, "moon": "subtracts"}]
    assert (game["totals"], game["origin"]["points_saved"]) == ([24, 80, 10, 16], 26)
    assert "chose to subtract" in hearts("replay", game["game_id"]).stdout


@pytest.mark.parametrize(
    "who", [("--auto", "easy"), ("--auto", "hints"), ("--auto", f"cmd:{HEARTS} engine easy"), ("--teach",)]
)
def test_a_bot_an_engine_and_the_teacher_do_not_end_a_game_that_they_would_lose(hearts, last_trick, who):
    game = json.loads(hearts(*last_trick, *who, "--json", input="\n\n").stdout)
    assert (game["finished"], game["deals"][0]["moon"]) == (True, "subtracts")
