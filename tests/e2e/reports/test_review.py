"""`hearts review`."""

import json

import pytest

from hearts_cli.display.cards import face
from hearts_engine.play.cards import Card


@pytest.fixture
def careless(hearts, tmp_path):
    """A record of a game that was played at random."""
    saved = tmp_path / "game.json"
    hearts("arena", "random", "random", "--games", 2, "--seed", 1, "--records", saved)
    saved.write_text(saved.read_text().splitlines()[0], encoding="utf-16")
    return saved


@pytest.mark.usefixtures("system")
def test_the_costliest_mistake_comes_first_with_its_position_and_its_reason(hearts, careless):
    options = ("--seat", 2, "--deal", 2)
    review = json.loads(hearts("review", careless, *options, "--json").stdout)
    worst = review["mistakes"][0]
    assert review["seat"] == 2
    assert worst["points_lost"] == max(each["points_lost"] for each in review["decisions"] if each["mistake"])

    page = " ".join(hearts("review", careless, *options).stdout.split())
    first = page.split("#1 ")[1].split("#2 ")[0]
    assert first.startswith("Deal 2, ")
    assert f"{worst['points_lost']:.1f} ± " in first
    hand, chosen = first.split("Hand")[1].split("Chose")
    assert all(face(Card.parse(code)) in hand for code in worst["cards"] + worst["advice"]["cards"])
    assert worst["advice"]["message"] in chosen


@pytest.mark.usefixtures("system")
def test_a_stored_game_is_reviewed_from_the_players_seat_in_either_language(hearts):
    game_id = json.loads(hearts("play", "--auto", "easy", "--target-score", 27, "--json").stdout)["game_id"]
    review = json.loads(hearts("review", game_id, "--deal", 2, "--json").stdout)
    assert (review["game_id"], review["seat"]) == (game_id, 0)
    assert {decision["deal"] for decision in review["decisions"]} == {2}
    assert hearts("review", game_id, "--deal", 2, "--lang", "tr").stdout.startswith("İnceleme: Sen")


@pytest.mark.usefixtures("system")
def test_a_bad_record_gets_the_error_that_replay_gives_and_spoils_no_other(hearts, careless):
    records = "{oops\n" + careless.read_text(encoding="utf-16")
    result = hearts("review", "-", "--deal", 1, "--json", input=records)
    bad, good = result.stdout.splitlines()
    assert (result.returncode, bad) == (
        1,
        hearts("replay", "-", "--json", input=records).stdout.splitlines()[0],
    )
    assert json.loads(good)["decisions"]


@pytest.mark.usefixtures("system")
def test_a_deal_that_was_never_played_is_refused_in_a_sentence(hearts, careless):
    result = hearts("review", careless, "--deal", 99)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
