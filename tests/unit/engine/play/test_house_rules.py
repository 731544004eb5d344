"""Each house rule, and the reading of rules that someone has written."""

import pytest
from hypothesis import given

from hearts_engine.play.cards import DECK, NO_CARDS, Cards
from hearts_engine.play.presets import PRESETS, preset_of
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import STANDARD, BadRuleError, HeartsLead, Moon, Rules, UnknownRuleError
from tests.stories import MOON, after_plays, any_rules, board_after, dealt, game_after, refusal

JACK = Cards.parse("JD")
FIRST_TRICK = "2C 9C KC AC"


def test_the_jack_of_diamonds_takes_ten_points_off():
    board = board_after(f"{FIRST_TRICK}  AD JD 2H 3D", Rules(jack_of_diamonds=True))

    assert board.points == (0, 0, 0, -9)


@pytest.mark.parametrize(
    ("moon", "with_the_jack", "without_it"),
    [(Moon.ADDS, (-10, 26, 26, 26), (0, 16, 26, 26)), (Moon.SUBTRACTS, (-36, 0, 0, 0), (-26, -10, 0, 0))],
)
def test_a_moon_needs_no_jack_and_whoever_took_it_keeps_its_points(moon, with_the_jack, without_it):
    rules = Rules(jack_of_diamonds=True, moon=moon)

    assert after_plays(dealt(rules=rules), MOON).totals == with_the_jack
    assert rules.scoring.points((DECK - JACK, JACK, NO_CARDS, NO_CARDS)) == without_it


def test_the_holder_of_the_two_may_open_with_any_club_but_nothing_else():
    game = game_after("", next_hand="2C AC 5D", rules=Rules(any_club_opens=True))

    assert (refusal(game, "AC"), refusal(game, "5D")) == (None, Refusal.MUST_OPEN_WITH_CLUB)


@pytest.mark.parametrize(
    ("hearts_lead", "with_the_queen", "with_a_diamond_too"),
    [
        (HeartsLead.ONCE_BROKEN, "QS", "5D QS"),
        (HeartsLead.INSTEAD_OF_QUEEN, "QS 4H", "5D QS"),
        (HeartsLead.ANY_TIME, "QS 4H", "5D QS 4H"),
    ],
)
def test_when_a_heart_may_be_led(hearts_lead, with_the_queen, with_a_diamond_too):
    board = board_after(FIRST_TRICK, Rules(hearts_lead=hearts_lead))

    assert str(board.options(Cards.parse("QS 4H")).legal) == with_the_queen
    assert str(board.options(Cards.parse("5D QS 4H")).legal) == with_a_diamond_too


def test_hearts_that_need_no_breaking_are_still_barred_from_the_first_trick():
    board = board_after("2C", Rules(hearts_lead=HeartsLead.ANY_TIME))

    assert str(board.options(Cards.parse("5D QS 4H")).legal) == "5D"


@pytest.mark.parametrize(
    ("rules", "totals", "deals_played", "is_over", "winner"),
    [
        (STANDARD, (-30, 100, 5, 5), 9, True, 0),
        (STANDARD, (-100, 99, 5, 5), 9, False, None),
        (STANDARD, (5, 100, 5, 50), 9, False, None),
        (Rules(deals=4), (0, 104, 0, 1), 3, False, None),
        (Rules(deals=4), (9, 8, 7, 80), 4, True, 2),
        (Rules(deals=4), (7, 8, 7, 82), 4, True, None),
    ],
)
def test_when_a_game_is_over_and_who_has_won(rules, totals, deals_played, is_over, winner):
    assert (rules.is_over(totals, deals_played), rules.winner(totals, deals_played)) == (is_over, winner)


@given(any_rules)
def test_written_rules_read_back_and_name_a_later_rule_only_if_it_is_used(rules):
    later = list(rules.written)[4:]

    assert Rules.read(rules.written) == rules
    assert all(getattr(rules, rule) != getattr(STANDARD, rule) for rule in later)


def test_a_choice_may_be_given_as_its_word():
    assert Rules.read({"moon": "subtracts"}).moon is Moon.SUBTRACTS


def test_an_unknown_rule_is_refused_by_name():
    with pytest.raises(UnknownRuleError, match="'ten_of_clubs' is not a rule"):
        Rules.read({"passing": False, "ten_of_clubs": False})


@pytest.mark.parametrize(
    ("rule", "value"),
    [
        *[("deals", value) for value in (0, 101, -1, 4.0, "4", True, [])],
        *[("moon", value) for value in ("", "ADDS", None, True, ["adds"], {})],
        ("hearts_lead", "never"),
        ("jack_of_diamonds", 1),
        ("any_club_opens", None),
        ("target_score", None),
    ],
)
def test_a_value_that_a_rule_cannot_have_is_refused_by_the_rules_name(rule, value):
    with pytest.raises(BadRuleError, match=f"^{rule} must be") as caught:
        Rules.read({rule: value})
    assert caught.value.rule == rule


def test_rules_are_named_only_if_they_equal_a_preset():
    assert next(iter(PRESETS.items())) == ("standard", STANDARD)
    assert [preset_of(rules) for rules in PRESETS.values()] == list(PRESETS)
    assert preset_of(Rules(target_score=50, jack_of_diamonds=True)) is None
