"""What the table says under house rules, and in a deal that is tried again."""

from dataclasses import replace

import pytest

from hearts.v1.game_pb2 import MoonOption
from hearts_cli.display.house_rules import house_rules
from hearts_cli.play.display import lobby_page, moon_choice, narration, prompts
from hearts_engine.play.rules import CHOICES, NUMBERS, STANDARD, SWITCHES, Rules
from hearts_locales import Language
from hearts_wire.rules import rules_message, scoring_message
from tests.unit.cli.drawing import TURKISH, in_words, scene


def under(rules, **fields):
    return scene(rules=rules_message(rules), scoring=scoring_message(rules.scoring), **fields)


@pytest.mark.parametrize("language", [Language.ENGLISH, TURKISH])
def test_every_house_rule_has_words_of_its_own(language):
    changes = [
        *((rule, not getattr(STANDARD, rule)) for rule in SWITCHES),
        *((rule, 7) for rule in NUMBERS),
        *((rule, value) for rule, values in CHOICES.items() for value in list(values)[1:]),
    ]
    tables = [STANDARD, *(replace(STANDARD, **{rule: value}) for rule, value in changes)]

    said = [house_rules(rules_message(rules), language) for rules in tables]

    assert (said[0], len(set(said))) == ("", len(tables))
    assert said == [house_rules(rules, language) for rules in tables]


def test_the_lobby_and_the_table_name_the_rules_and_how_the_game_ends():
    table = under(Rules(jack_of_diamonds=True, deals=4))
    rules = "House rules: the game is 4 deals; the J♦ is worth -10"
    welcome = in_words(*narration.welcome(table, teaching=False, par=None))

    assert rules in in_words(*lobby_page.welcome(table, "example:1"))
    assert all(each in welcome for each in (rules, "After the last deal", "Deal 1 of 4"))
    assert "reaches" not in welcome


def test_hearts_that_need_no_breaking_are_not_called_broken_or_unbroken():
    table = under(Rules(hearts_lead="any_time"))
    shown = in_words(table.table(), prompts.help_page(table))
    assert "hearts need no breaking" in shown
    assert ("broken" in shown, "cannot be led" in shown) == (False, False)


def test_the_jack_shows_as_points_taken_off():
    table = under(Rules(jack_of_diamonds=True), totals=[-4, 20, 0, 0])
    table.view.deal.tricks.add(leader=0, cards=["JD", "2D", "3D", "2H"], winner=0, points=-9)
    table.view.deal.points[0] = -9
    assert in_words(narration.trick_taken(table, 1)).endswith("you take it -9")
    assert "You -4 -9" in in_words(table.table())


@pytest.mark.parametrize(
    ("rule", "shooter", "moon", "told"),
    [
        ("adds", 0, "adds", "gives 26 points to everyone else."),
        ("subtracts", 2, "subtracts", "takes 26 points off the shooter's total."),
        ("shooter_chooses", 0, "subtracts", "You chose to take 26 points off your total."),
        ("shooter_chooses", 2, "adds", "Pip chose to give 26 points to everyone else."),
    ],
)
def test_a_moon_is_told_as_it_was_scored(rule, shooter, moon, told):
    table = under(Rules(moon=rule), scores=[{"points": [0] * 4, "moon_seat": shooter, "moon": moon}])
    assert told in in_words(*narration.deal_closes(table))


def test_a_game_of_a_fixed_length_can_end_in_a_tie_and_has_no_further_deal():
    totals = [-12, 130, -12, 40]
    outcome = {"ending": "ENDING_FINISHED", "totals": totals, "ranks": [1, 4, 1, 3]}
    table = under(Rules(deals=1), scores=[{"points": totals}], totals=totals, outcome=outcome)

    assert "another deal" not in in_words(*narration.deal_closes(table))
    assert "ends in a tie, at -12. 1. You -12 1. Pip -12 3. Shelly 40" in in_words(*narration.ending(table))


@pytest.mark.parametrize(
    ("totals", "ending"),
    [
        ([30, 106, 36, 46], "with you lowest"),
        ([40, 106, 36, 46], "with Pip lowest"),
        ([36, 99, 36, 46], "in a tie"),
    ],
)
def test_the_shooter_sees_the_totals_after_each_answer_and_whether_it_ends_the_game(totals, ending):
    offered = [
        MoonOption(moon="adds", totals=totals, ends_game=True),
        MoonOption(moon="subtracts", totals=[4, 80, 10, 20]),
    ]
    shown = in_words(moon_choice.options(under(Rules(moon="shooter_chooses")), offered, advised="subtracts"))
    assert shown.endswith(
        f"1 Add 26 to each of the others You {totals[0]} Hops {totals[1]} Pip 36 Shelly 46 → the game ends"
        f"{',' * ending.startswith('with')} {ending} "
        "2★ Subtract 26 from your own total You 4 Hops 80 Pip 10 Shelly 20 → the game goes on"
    )


def test_someone_who_comes_while_another_person_chooses_is_told_what_the_table_waits_for():
    table = under(Rules(moon="shooter_chooses"), phase="PHASE_CHOOSING", turn={"seats": [1]})
    table.view.occupants[1].CopyFrom(type(table.view.occupants[1])(player_id="bo", display_name="Bo"))
    assert in_words(*narration.welcome(table, False, None)).endswith("is choosing how it is scored.")


@pytest.mark.parametrize(
    ("first", "points", "told"),
    [
        ("TC", 1, "12 points fewer than the first time. You chose 2♣ instead of 10♣."),
        ("2C", 14, "1 point more than the first time. You chose 2♣ again."),
        ("TC", 13, "as many points as the first time."),
    ],
)
def test_a_second_try_is_set_beside_the_first(first, points, told):
    origin = {"deal": 5, "trick": 1, "cards": [first], "points": [13, 13, 0, 0], "totals": [40, 30, 20, 14]}
    table = scene(origin=origin)
    welcome = in_words(*narration.welcome(table, False, None), table.score_sheet())
    assert all(each in welcome for each in ("Deal 5, once more", "cost you 13 points", "Before 40 30 20 14"))

    table.view.deal.tricks.add(leader=3, cards=["9C", "2C", "3C", "4C"], winner=3)
    table.view.scores.add(points=[points, 0, 0, 26 - points])
    table.view.outcome.ending = "ENDING_FINISHED"
    shown = in_words(*narration.deal_closes(table), *narration.ending(table))

    assert f"First time 13 13 0 0 This time {points} 0 0 {26 - points}" in shown
    assert told in shown
    assert ("win" in shown, "tie" in shown) == (False, False)
