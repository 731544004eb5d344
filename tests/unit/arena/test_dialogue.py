"""The engine's side of the protocol."""

import pytest

from hearts_arena.protocol.dialogue import Dialogue
from hearts_arena.protocol.outside_engine import lines_for
from hearts_engine.play.cards import CLUBS
from hearts_engine.play.rules import STANDARD, HeartsLead, Moon, Rules
from hearts_engine.play.seat_view import PassView, view_of
from tests.stories import MOON, moments_with_moons

HAND = "2C 5C 9C 3D 8D KD 4S QS AS 2H 7H JH AH"
NO_PASS = f"deal 0 none {HAND}"
PASSED = f"deal 0 left {HAND}; passed 2C QS AS 3C 4C 6C"
ANY_CLUB = "rules any_club_opens=true"
TRICK = f"{NO_PASS}; played 0 2C; played 1 AC; played 2 2D; played 3 3C"


def answers(script):
    """A move is answered with the whole view that the bot would be shown."""
    dialogue = Dialogue(repr)
    return [dialogue.answer(line) for line in script.split(";")]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize(
    "rules",
    [
        STANDARD,
        Rules(50, queen_breaks_hearts=True, points_on_first_trick=True),
        Rules(any_club_opens=True, hearts_lead=HeartsLead.INSTEAD_OF_QUEEN, moon=Moon.SHOOTER_CHOOSES),
        Rules(jack_of_diamonds=True, hearts_lead=HeartsLead.ANY_TIME, moon=Moon.SUBTRACTS, deals=3),
    ],
)
def test_the_lines_for_any_position_give_the_engine_that_very_view(rules, seed):
    dialogue = Dialogue(repr)
    dialogue.answer(" ".join(["rules", *(f"{key}={value}" for key, value in rules.written.items())]))
    for _, _, game in moments_with_moons(seed, rules, deals=3):
        for seat in game.waiting_for:
            view = view_of(game.deal, seat, game.totals, game.deals_played if rules.deals else 0)
            assert {dialogue.answer(line) for line in lines_for(view)} == {"ok"}
            if game.moon_options:
                assert dialogue.answer("moon") == view.best_moon
            else:
                assert dialogue.answer("pass" if isinstance(view, PassView) else "play") == repr(view)


def test_a_standard_game_is_told_in_the_lines_of_the_first_release():
    views = [game.view_of(0) for _, _, game in moments_with_moons(1, STANDARD, deals=2)]

    assert {line.split()[0] for view in views for line in lines_for(view)} == {
        "deal",
        "totals",
        "passed",
        "played",
    }


@pytest.mark.parametrize(("totals", "choice"), [("-5 80 10 11", "adds"), ("60 80 -10 11", "subtracts")])
def test_a_shooter_is_asked_for_its_choice_after_the_last_card(totals, choice):
    plays = [f"played {number % 4} {card}" for number, card in enumerate(MOON.split())]
    start = f"rules moon=shooter_chooses; deal 0 none {CLUBS}; totals {totals}"

    *_, too_early, _, in_time = answers("; ".join([start, *plays[:-1], "moon", plays[-1], "moon"]))

    assert (too_early.startswith("error `moon` follows the last card"), in_time) == (True, choice)


@pytest.mark.parametrize(("hearts_lead", "is_possible"), [("instead_of_queen", True), ("once_broken", False)])
def test_a_seat_that_led_a_heart_instead_of_the_queen_may_play_her_later(hearts_lead, is_possible):
    start = f"rules hearts_lead={hearts_lead}; deal 1 none 5C KC 3D 4D 5D 6D 9D 4S 7S 8S KS 2H 3H"
    plays = [
        f"played {seat} {card}"
        for seat, card in zip(
            "012323012", ["2C", "5C", "AC", "3C", "AH", "2D", "7D", "2H", "QS"], strict=True
        )
    ]

    assert (set(answers("; ".join([start, *plays]))) == {"ok"}) is is_possible


@pytest.mark.parametrize(
    ("before", "line", "complaint"),
    [
        (NO_PASS, "", "the commands are"),
        (NO_PASS, "play 2C", "the form is"),
        (NO_PASS, f"deal 4 none {HAND}", "a seat is"),
        (NO_PASS, f"deal 1 up {HAND}", "a pass is"),
        (NO_PASS, f"deal 1 none {HAND.replace('5C', '2C')}", "named twice"),
        (NO_PASS, f"deal 1 none {HAND.replace('5C', '1C')}", "not a card"),
        (NO_PASS, "totals 1 2 3 -4", "a total is"),
        (NO_PASS, "rules jack=true", "not a rule"),
        (NO_PASS, "rules passing=maybe", "true or false"),
        (
            NO_PASS,
            "rules moon=doubles",
            "moon must be one of adds, subtracts, shooter_chooses, not 'doubles'",
        ),
        (NO_PASS, "rules deals=0", "deals must be a whole number from 1 to 100"),
        (NO_PASS, "moon", "the shooter does not choose"),
        (NO_PASS, "deals_played -1", "from 0 to 9999"),
        (f"rules deals=4; {NO_PASS}", "deals_played 4", "from 0 to 3"),
        (f"rules moon=subtracts; {NO_PASS}", "totals 1 2 3 --4", "from -9999 to 9999"),
        (f"{ANY_CLUB}; {NO_PASS}", "played 0 3D", "start with a club"),
        (f"{ANY_CLUB}; {NO_PASS}", "played 1 3C", "holds 2C leads"),
        (f"{ANY_CLUB}; {PASSED}", "played 2 7C", "holds 2C leads"),
        (f"{ANY_CLUB}; {NO_PASS.replace('2C', '3C')}; played 1 7C", "played 2 2C", "cannot hold 2C"),
        (NO_PASS, "pass", "no pass"),
        (NO_PASS, "played 0 5C", "start with the two of clubs"),
        (NO_PASS, "played 1 2C", "cannot hold 2C"),
        (f"rules passing=false; {NO_PASS}", f"deal 0 left {HAND}", "a pass is one of: none"),
        (f"deal 0 left {HAND}", "play", "`passed` must come first"),
        (f"deal 0 left {HAND}", "passed 2C 5C 3C 4D 5D 6D", "cannot give 3C"),
        (f"deal 0 left {HAND}", "passed 2C 5C 9C 2C 5D 6D", "cannot receive 2C"),
        (PASSED, "pass", "the pass is over"),
        (PASSED, "play", "holds 2C leads"),
        (PASSED, "played 2 2C", "cannot hold 2C"),
        (f"{PASSED}; played 1 2C; played 2 7C; played 3 8C", "played 0 3D", "trick began with"),
        (f"{NO_PASS}; played 0 2C", "played 1 3H", "no deal of the unseen cards"),
        (TRICK, "play", "seat 1's turn"),
        (TRICK, "played 1 3C", "has been played"),
        (f"{TRICK}; played 1 KC", "played 2 4C", "cannot hold 4C"),
    ],
)
def test_a_bad_line_gets_an_error_and_changes_nothing(before, line, complaint):
    after = "pass; play; played 1 2C; played 1 4C; played 2 4D"
    told = answers(f"{before}; {line}; {after}")
    error = told.pop(before.count(";") + 1)
    assert error.startswith("error ")
    assert complaint in error
    assert told == answers(f"{before}; {after}")


def test_nothing_can_be_asked_before_a_deal():
    assert set(answers("pass; play; totals 0 0 0 0; played 0 2C")) == {"error `deal` must come first"}


def test_rules_hold_from_the_next_deal():
    told = answers(f"{NO_PASS}; rules target_score=50; play; {NO_PASS}; play")
    assert ("target_score=100" in told[2], "target_score=50" in told[4]) == (True, True)


def test_cards_are_read_in_any_spelling():
    spelled = "DEAL 0 None c2,5♣,9c 3♦️ d8 kd 4♠ sq as 2♥ 7h hj ah\r\n"
    assert answers(f"{spelled}; play") == answers(f"{NO_PASS}; play")
