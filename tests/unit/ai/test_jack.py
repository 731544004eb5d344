"""Easy and Medium go for the jack of diamonds, where it takes ten points off."""

from dataclasses import replace

import pytest

from hearts_ai.blunders import sound_cards
from hearts_ai.bots import choose
from hearts_engine.game.players import Level
from hearts_engine.play.cards import Cards
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seat_view import PassView
from hearts_engine.play.seats import PassDirection
from tests.stories import position
from tests.unit.ai.matches import bot, match

JACK = Rules(jack_of_diamonds=True)
OPENING = "2C AC 3C 4C"
SIDE_CARDS = "5C 6C 7C 8C 2S 3S 4S 3H 4H"


def plays(so_far, hand, rules):
    return choose(position(so_far, hand, rules=rules), Level.MEDIUM, seed=0).cards[0].code


def passes(hand, level, rules, seed=0):
    return Cards.of(choose(PassView(0, rules, PassDirection.LEFT, Cards.parse(hand)), level, seed).cards)


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_the_jack_and_the_cards_that_catch_it_are_not_passed(level):
    hand, diamonds = "2C 5C 9C TC JD KD AD 2S 5S 8S 2H 6H 9H", Cards.parse("JD KD AD")
    assert passes(hand, level, STANDARD) & diamonds
    assert not any(passes(hand, level, JACK, seed) & diamonds for seed in range(10))


def test_a_trick_with_the_jack_is_worth_a_heart():
    trick, hand = f"{OPENING}  5D JD 2H", f"2D 9D AD {SIDE_CARDS}"
    assert (plays(trick, hand, STANDARD), plays(trick, hand, JACK)) == ("9D", "AD")


def test_the_jack_is_cashed_when_it_is_sure_to_win():
    assert plays(f"{OPENING}  5D 6D 7D", f"2D JD AD {SIDE_CARDS}", JACK) == "JD"
    assert plays(f"{OPENING}  AD KD QD 2D", f"3D JD {SIDE_CARDS}", JACK) == "JD"


def test_the_jack_is_not_played_under_a_higher_diamond_or_thrown_away():
    assert plays(f"{OPENING}  AD", f"2D 3D JD {SIDE_CARDS}", JACK) == "3D"
    discard = (f"{OPENING}  9C", "JD 2S 3S 4S 5S 6S 7S 8S 9S 2H 3H 4H")
    assert (plays(*discard, STANDARD), plays(*discard, JACK) != "JD") == ("JD", True)


def test_the_ace_of_diamonds_waits_for_the_jack():
    trick, hand = f"{OPENING}  5D 6D 7D", f"2D 4D AD {SIDE_CARDS}"
    assert (plays(trick, hand, STANDARD), plays(trick, hand, JACK)) == ("AD", "4D")


def test_taking_the_queen_with_the_jack_is_a_matter_of_judgement():
    trick, hand = f"{OPENING}  JD QS 2D", f"3D 4D AD {SIDE_CARDS}"
    assert [str(sound_cards(position(trick, hand, rules=rules))) for rules in (STANDARD, JACK)] == [
        "3D 4D",
        "3D 4D AD",
    ]


def ignoring_the_jack(strategy):
    def choose_without(view, seed):
        rules = replace(view.rules, jack_of_diamonds=False)
        if isinstance(view, PassView):
            return strategy(view._replace(rules=rules), seed)
        return strategy(view._replace(board=view.board._replace(rules=rules)), seed)

    return choose_without


@pytest.mark.strength
@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_a_bot_that_knows_the_jack_beats_itself_ignoring_it(level):
    assert match(bot(level), ignoring_the_jack(bot(level)), pairs=150, rules=JACK).saved.mean > 0.5
