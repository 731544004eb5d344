"""Hints in `hearts play`."""

import json
import re

import pytest

pytestmark = pytest.mark.usefixtures("system")


def test_teach_says_that_it_is_practice_and_marks_three_cards_which_enter_passes(hearts):
    result = hearts("play", "--level", "hard", "--teach", "--json", input="\n")
    shown = result.stderr
    faces, numbers, advised = re.search(r"(.*)\n(.*)\n★ Hops: (.*?)\. \w", shown).groups()

    marked = [
        face.strip("[]") for face, number in zip(faces.split(), numbers.split(), strict=True) if "★" in number
    ]
    assert marked == advised.split()
    assert len(marked) == 3
    assert f"You passed to Hops: {advised}" in shown
    assert shown.index("practice") < shown.index("★ Hops")
    assert "play --resume --teach" in shown
    assert json.loads(result.stdout)["assisted"]


def test_the_first_hint_only_warns_and_asking_again_takes_it(hearts):
    warned = hearts("play", "--json", input="hint\n")
    assert "makes this game practice" in warned.stderr
    assert ("★" in warned.stderr, json.loads(warned.stdout)["assisted"]) == (False, False)

    helped = hearts("play", "--resume", "--json", "--lang", "tr", input="ipucu\nİPUCU\n")
    assert ("★ Hops" in helped.stderr, json.loads(helped.stdout)["assisted"]) == (True, True)

    resumed = hearts("play", "--resume", input="hint\n").stdout
    assert all(each in resumed for each in ("A practice game", "★ Hops"))


def test_a_game_played_from_hints_is_practice_at_its_end_and_never_a_win(hearts):
    shown = hearts("play", "--level", "easy", "--auto", "hints").stdout
    assert "A practice game" in shown.split("Total")[-1]

    counted = json.loads(hearts("stats", "--json").stdout)
    assert (counted["wins"], [game["assisted"] for game in counted["recent"]]) == (0, [True])
    assert "practice" in hearts("stats").stdout


def test_the_lesson_is_played_by_pressing_enter_and_ends_with_no_winner_and_a_first_game(hearts):
    shown = " ".join(hearts("play", "--lesson", input="\n" * 14).stdout.split())
    told = ["points are bad", "following suit", "That was the lesson", "play --level easy --teach"]
    assert sorted(told, key=shown.index) == told
    assert "wins with" not in shown


def test_the_lesson_explains_the_rules_in_order_even_on_turns_with_one_card(hearts):
    shown = " ".join(hearts("play", "--lesson", "--auto", "hints").stdout.split())
    rules = [
        "points are bad",
        "“trick”",
        "“leads”",
        "“breaking hearts”",
        "This is the last trick",
        "One last rule",
    ]
    assert sorted(rules, key=shown.index) == rules
