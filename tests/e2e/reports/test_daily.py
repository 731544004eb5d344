"""`hearts play --daily` and `hearts daily`."""

import json
import shutil
from datetime import datetime

import pytest

pytestmark = pytest.mark.usefixtures("system")

EVERY_CARD_IN_TURN = "".join(f"{rank}{suit}\n" for suit in "CDSH" for rank in "23456789TJQKA") * 13
"""Typed by a person who tries each card until one may be played."""


def answer(hearts, *args, **options):
    return json.loads(hearts(*args, "--json", **options).stdout)


def test_following_the_hints_gives_two_players_exactly_par_marked_assisted(hearts, tmp_path):
    as_bo = {"HEARTS_HOME": str(tmp_path / "bo")}
    ada = answer(hearts, "play", "--daily", "--auto", "hints")
    refused = hearts("replay", ada["game_id"], env=as_bo)
    assert (refused.returncode, refused.stderr) == (1, "Finish your own attempt at that day's deal first.\n")
    bo = answer(hearts, "play", "--daily", "--auto", "hints", env=as_bo)

    assert ada["game_id"] != bo["game_id"]
    assert ada["totals"] == bo["totals"]
    for game in (ada, bo):
        assert game["totals"][game["seat"]] == game["points"] == game["par"]
        assert (game["assisted"], game["counted"], game["rank"], game["to_par"]) == (True, False, None, 0)
    assert datetime.fromisoformat(ada["next_reset_time"]) < datetime.fromisoformat(ada["cutoff_time"])

    lines = answer(hearts, "daily", "--game", ada["game_id"], env=as_bo)
    assert (lines["parts_at"], lines["par"]["game_id"]) == (None, ada["par_game_id"])
    assert lines["attempt"]["tricks"] == lines["par"]["tricks"]


def test_a_first_attempt_survives_a_warning_is_resumed_counts_and_outlasts_practice(hearts):
    left = hearts("play", "--daily", "--teach", "--json", input="1 2 3\n")
    assert all(each in left.stderr for each in ("This attempt counts", "With a hint this attempt will not"))
    assert not any(each in left.stderr for each in ("★", "someone reaches"))
    assert answer(hearts, "daily", "--compare")["error"]["code"] == "NO_FINISHED_ATTEMPT"

    first = answer(hearts, "play", "--daily", input=EVERY_CARD_IN_TURN)
    assert first["game_id"] == json.loads(left.stdout)["game_id"]
    assert (first["counted"], first["streak"]) == (True, 1)
    assert 1 <= first["rank"] <= first["players"]

    started = answer(hearts, "play", "--daily")
    practice = hearts("play", "--daily", "--resume", "--auto", "easy", "--lang", "tr").stdout
    assert all(each in practice for each in ("alıştırma", "İlk denemen geçerli", started["game_id"]))
    assert "kazand" not in practice, "a daily has no winner"

    assert first["share_text"] in hearts("daily", env={"COLUMNS": "30"}).stdout
    assert answer(hearts, "daily", "--compare")["attempt"]["game_id"] == first["game_id"]
    own_id = answer(hearts, "name")["player_id"]
    beside_it = answer(hearts, "daily", "--game", started["game_id"], "--with", own_id)
    assert (beside_it["attempt"]["game_id"], beside_it["other"]["game_id"]) == (
        started["game_id"],
        first["game_id"],
    )
    assert "not over" not in hearts("replay", first["game_id"]).stdout


def test_a_daily_that_the_command_plays_by_itself_has_no_rank_and_no_streak(hearts):
    played = hearts("play", "--daily", "--auto", "hard").stdout

    day = answer(hearts, "daily")
    assert "Played by a program, it does not count." in played
    assert "This attempt counts" not in played
    assert (day["points"] is None, day["counted"], day["rank"], day["streak"]) == (False, False, None, 0)
    assert "by a program" in hearts("stats").stdout


def test_a_deal_seen_before_erasing_oneself_is_practice_and_the_erased_id_is_not_kept(hearts, tmp_path):
    erased = answer(hearts, "name")["player_id"]
    assert answer(hearts, "play", "--daily")["practice"] is False
    hearts("erase", "--yes")
    shutil.rmtree(tmp_path / "home" / "credentials")

    again = hearts("play", "--daily", "--json")

    assert json.loads(again.stdout)["practice"] is True
    assert "another player has already seen this deal here" in again.stderr
    kept = [(path.name, path.is_file() and path.read_text()) for path in (tmp_path / "home").rglob("*")]
    assert erased not in str(kept)


def test_a_deal_that_a_linked_guest_has_replayed_here_is_practice_after_switching_back(hearts, tmp_path):
    phone = {"HEARTS_HOME": str(tmp_path / "phone")}
    played = answer(hearts, "play", "--daily", "--auto", "easy", env=phone)
    own = answer(hearts, "name")["player_id"]
    hearts("login", "--code", answer(hearts, "link", env=phone)["code"])

    hearts("replay", played["game_id"])
    hearts("profile", "--switch", own)

    assert answer(hearts, "play", "--daily")["practice"] is True


@pytest.mark.parametrize(
    ("options", "code"),
    [(("--daily", "--level", "easy"), "USAGE"), (("--date", "2999-01-01"), "DAY_NOT_REACHED")],
)
def test_a_daily_that_makes_no_sense_is_refused(hearts, options, code):
    assert answer(hearts, "play", *options)["error"]["code"] == code
