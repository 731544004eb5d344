"""The engine's side of the protocol."""

import pytest

from hearts_arena.protocol.dialogue import Dialogue
from hearts_arena.protocol.outside_engine import lines_for
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seat_view import PassView, view_of
from tests.stories import moments

HAND = "2C 5C 9C 3D 8D KD 4S QS AS 2H 7H JH AH"
NO_PASS = f"deal 0 none {HAND}"
PASSED = f"deal 0 left {HAND}; passed 2C QS AS 3C 4C 6C"
TRICK = f"{NO_PASS}; played 0 2C; played 1 AC; played 2 2D; played 3 3C"


def answers(script):
    """A move is answered with the whole view that the bot would be shown."""
    dialogue = Dialogue(repr)
    return [dialogue.answer(line) for line in script.split(";")]


@pytest.mark.parametrize("rules", [STANDARD, Rules(50, queen_breaks_hearts=True, points_on_first_trick=True)])
def test_the_lines_for_any_position_give_the_engine_that_very_view(rules):
    dialogue = Dialogue(repr)
    dialogue.answer(" ".join(["rules", *(f"{key}={getattr(rules, key)}" for key in Rules.__slots__)]))
    for _, _, game in moments(1, rules, deals=6):
        for seat in game.waiting_for:
            view = view_of(game.deal, seat, game.totals)
            assert {dialogue.answer(line) for line in lines_for(view)} == {"ok"}
            assert dialogue.answer("pass" if isinstance(view, PassView) else "play") == repr(view)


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
