"""Mistakes: in a review, and by kind over a player's last games."""

import re

import pytest

from hearts.v1.advice_pb2 import ReviewedDecision
from hearts.v1.table_service_pb2 import ListMistakesResponse, ReviewGameResponse
from hearts_cli.reports.games import decisions
from hearts_cli.reports.games.replay import Replay
from hearts_cli.reports.games.review_page import ReviewPage
from hearts_cli.reports.mistakes_page import MistakesPage
from hearts_engine.play.rules import Rules
from hearts_locales import Language
from tests.stories import MOON, after_plays, dealt
from tests.unit.cli.drawing import in_words


def mistake(trick, **fields):
    advice = {"cards": ["AC"], "message": f"Why not in trick {trick}."}
    known = {"cards": ["KC"], "advice": advice, "points_lost": trick, "mistake": True}
    return ReviewedDecision(deal=1, trick=trick, **known | fields)


def test_a_review_compares_the_cards_of_every_mistake_and_says_how_to_try_it_again():
    habit = {"kind": "RISKY_LEAD", "kind_title": "A risky lead", "kind_tip": "Lead low."}
    judged = [*(mistake(trick, **habit) for trick in range(2, 7)), mistake(7, mistake=False)]
    review = ReviewGameResponse(decisions=judged, mistakes=judged[4:1:-1])
    game = Replay.of_a_record(after_plays(dealt(rules=Rules(jack_of_diamonds=True)), MOON))

    page = ReviewPage(
        review, game, list("ABCD"), "Hops", Language.ENGLISH, lambda each: f"again {each.trick}"
    )
    shown = in_words(page)

    found = re.findall(r"#(\d) Deal 1, trick (\d).*?Why not in trick (\d).*?again (\d)", shown)
    assert found == [(str(number), *[str(7 - number)] * 3) for number in range(1, 6)]
    assert all(each in shown for each in ("the J♦ is worth -10", "A risky lead. Lead low."))


@pytest.mark.parametrize(
    ("fields", "cost"),
    [
        ({"points_lost": 4.26, "standard_error": 0.5}, "4.3 ± 0.5 points lost"),
        ({"points_lost": 0, "chance_lost": 0.4}, "40 in 100 chances of winning lost"),
        ({"mistake": False}, "no mistake"),
    ],
)
def test_a_decision_costs_points_or_the_game_or_nothing_that_stands_out_from_the_noise(fields, cost):
    assert decisions.cost(mistake(3, **fields), Language.ENGLISH) == cost


def listed(in_full=False, **found):
    return in_words(MistakesPage(ListMistakesResponse(**found), in_full, "example:1", Language.ENGLISH))


def test_with_nothing_to_list_it_says_whether_games_or_mistakes_are_lacking():
    assert "no game to look at yet" in listed()
    assert re.search("your last game, 9 deals .* no clear mistake", listed(games=1, deals=9))


@pytest.mark.parametrize(("in_full", "examples"), [(False, 6), (True, 12)])
def test_every_kind_is_counted_and_its_examples_lead_to_the_review_and_to_another_try(
    in_full, examples, monkeypatch
):
    monkeypatch.setattr("sys.argv", ["/hearts"])  # a long path would be cropped with its line
    some = [{"game_id": "g", "decision": mistake(trick)} for trick in (5, 4, 0)]
    kinds = [
        {
            "title": f"Habit{n}",
            "tip": "A tip.",
            "count": 9 - n,
            "games": 2,
            "points_lost": 20,
            "examples": some,
        }
        for n in range(4)
    ]

    shown = listed(in_full, games=3, deals=30, kinds=kinds)

    assert "Habit0 9 2 20.0 Habit1 8 2 20.0 Habit2 7 2 20.0 Habit3 6 2 20.0" in shown
    for command in ("review", "try-again"):
        assert len(re.findall(rf"{command} g --deal 1 --trick \d --server example:1", shown)) == examples
    assert ("--all" in shown) != in_full
