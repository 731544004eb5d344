"""From a review, or the list of mistakes, to another try."""

import json
import re
import shlex

import pytest

from hearts_cli.display.cards import face
from hearts_engine.play.cards import Card

pytestmark = pytest.mark.usefixtures("system")

HIGHEST_FIRST = "".join(f"{number}\n" for number in range(13, 0, -1))
"""Typed over and over, it plays a deal badly."""


@pytest.fixture
def game_id(hearts):
    played = hearts(
        "play", "--level", "easy", "--deals", 3, "--json", input=f"1 2 3\n{HIGHEST_FIRST * 14}" * 3
    )
    game = json.loads(played.stdout)
    assert game["finished"]
    return game["game_id"]


def command_in(page, name):
    return shlex.split(re.search(f"(?m)^  \\S+ ({name} .*)$", page)[1])


def test_the_list_of_mistakes_leads_to_the_position_and_on_to_a_try_that_is_compared(hearts, game_id):
    found = json.loads(hearts("mistakes", "--json").stdout)
    example = found["kinds"][0]["examples"][0]
    assert (found["games"], found["deals"], example["game_id"]) == (1, 3, game_id)

    position = hearts(*command_in(hearts("mistakes").stdout, "review")).stdout
    assert example["advice"]["message"] in " ".join(position.split())

    advised = " ".join(example["advice"]["cards"])
    tried = hearts(*command_in(position, "try-again"), "--json", input=f"{advised}\n{HIGHEST_FIRST * 14}")
    game, shown = json.loads(tried.stdout), " ".join(tried.stderr.replace("│", "").split())
    first = json.loads(hearts("replay", game_id, "--json").stdout)["deals"][example["deal"] - 1]["points"]
    assert (game["finished"], game["origin"]["points"]) == (True, first)
    assert game["origin"]["points_saved"] == first[0] - game["deals"][0]["points"][0]
    assert f"First time {' '.join(map(str, first))} This time" in shown
    assert f"instead of {' '.join(face(Card.parse(code)) for code in example['cards'])}." in shown

    again = json.loads(hearts(*command_in(tried.stderr, "play"), "--json").stdout)
    assert (again["finished"], again["origin"]) == (False, game["origin"] | {"points_saved": None})
    assert json.loads(hearts("stats", "--json").stdout)["games"] == 1

    worst = json.loads(hearts("review", game_id, "--json").stdout)["mistakes"][0]
    origin = json.loads(hearts("try-again", game_id, "--json").stdout)["origin"]
    assert (origin["deal"], origin["trick"], origin["cards"]) == (
        worst["deal"],
        worst["trick"],
        worst["cards"],
    )


def test_what_cannot_be_tried_again_is_refused_with_the_reason(hearts, tmp_path):
    game_id = json.loads(hearts("play", "--auto", "easy", "--no-passing", "--deals", 1, "--json").stdout)[
        "game_id"
    ]
    two = tmp_path / "two.jsonl"
    two.write_text(hearts("export", game_id).stdout * 2)

    def refusal(*line):
        return json.loads(hearts(*line, "--json").stdout)["error"]["code"]

    assert refusal("try-again", game_id, "--deal", 2, "--trick", 1) == "DEAL_NOT_FINISHED"
    assert refusal("try-again", game_id, "--deal", 1, "--trick", 0) == "NO_SUCH_DECISION"
    assert refusal("review", game_id, "--deal", 1, "--trick", 13) == "NO_SUCH_DECISION"
    assert refusal("try-again", game_id, "--trick", 1) == "USAGE"
    assert refusal("try-again", "00000000-0000-4000-8000-000000000000") == "GAME_NOT_FOUND"
    assert refusal("try-again", two, "--deal", 1, "--trick", 1) == "NO_SUCH_RECORD"

    tried = hearts("try-again", two, "--record", 2, "--seat", 3, "--deal", 1, "--trick", 5, "--json")
    assert json.loads(tried.stdout)["seat"] == 3
    assert "no game to look at yet" in hearts("mistakes").stdout
