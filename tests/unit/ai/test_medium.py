"""A club player's habits."""

import pytest

from hearts_ai.bots import choose
from hearts_arena.moon_hunter import hunt
from hearts_engine.game.players import Level
from hearts_engine.play.cards import Cards
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seat_view import PassView
from hearts_engine.play.seats import PassDirection
from tests.stories import position
from tests.unit.ai.matches import bot, match

OPENING = "2C AC 3C 4C"
"""Seat 1 has the lead."""
FIVE_HEARTS_TO_SEAT_1 = f"{OPENING}  KC 2H 5C 6C  AH 3H 4H 5H"


def passes(hand):
    view = PassView(0, STANDARD, PassDirection.LEFT, Cards.parse(hand))
    return str(Cards.of(choose(view, Level.MEDIUM, seed=0).cards))


def plays(so_far, hand, rules=STANDARD):
    [card] = choose(position(so_far, hand, rules=rules), Level.MEDIUM, seed=0).cards
    return card.code


def test_it_passes_high_spades_that_have_too_few_guards():
    assert passes("2C 5C 8C 3D 6D 9D 4S QS KS AS 2H 5H 7H") == "QS KS AS"


def test_it_keeps_a_well_guarded_queen_and_passes_high_hearts():
    assert passes("2C 5C 3D 2S 4S 6S 8S 9S JS QS QH KH AH") == "QH KH AH"


def test_it_passes_a_short_suit_to_make_a_void():
    assert passes("2C 3C 5C 7C 8D 9D JD 2S 5S JS 2H 4H 6H") == "8D 9D JD"


def test_it_keeps_a_guarded_high_heart_to_stop_a_moon():
    assert "H" not in passes("2C 3C 5C 7C 4D 6D 9D 2S 5S 2H 3H 4H QH")


def test_it_sheds_its_highest_club_on_the_first_trick():
    assert plays("2C", "3C KC 2D 3D 4D 5D 2S 3S 4S 2H 3H 4H 5H") == "KC"


def test_it_ducks_a_first_trick_that_a_house_rule_has_made_dangerous():
    clubs = "3C 4C 5C 6C 7C 8C TC JC KC AC"
    assert plays("2C 9C", f"{clubs} 2D 3D 4D") == "AC"
    assert plays("2C 9C", f"{clubs} 2D 3D 4D", Rules(points_on_first_trick=True)) == "8C"


def test_it_ducks_a_trick_with_points_with_its_highest_losing_card():
    assert plays(f"{OPENING}  9C 2H", "5C 8C KC 2D 3D 4D 2S 3S 4S 3H 4H 5H") == "8C"


def test_it_takes_a_clean_trick_with_a_high_card_when_it_plays_last():
    assert plays(f"{OPENING}  9D 2D 3D", "4D AD 5C 6C 7C 8C 2S 3S 4S 3H 4H 5H") == "AD"


def test_it_ducks_when_a_seat_behind_has_shown_a_void():
    hand = "3D KD 5C 6C 7C 8C 2S 3S 3H 4H 5H"
    assert plays(f"{OPENING}  AD 2D 4D 5D  9D 6D", hand) == "KD"
    assert plays(f"{OPENING}  AD 2D 4D 9S  9D 6D", hand) == "3D"


def test_it_keeps_the_king_of_spades_from_a_queen_that_may_lie_behind():
    assert plays(f"{OPENING}  2S", "5S 9S KS 5C 6C 7C 2D 3D 4D 3H 4H 5H") == "9S"


def test_it_discards_the_queen_then_the_spades_that_catch_her_then_high_hearts():
    rest = "5C 6C 7C 8C 9C TC 2S 3H AH"
    assert plays(f"{OPENING}  9D", f"{rest} 3S QS AS") == "QS"
    assert plays(f"{OPENING}  9D", f"{rest} 3S 4S AS") == "AS"
    assert plays(f"{OPENING}  9D", f"{rest} 3S 4S 5S") == "AH"


def test_it_leads_spades_to_smoke_out_the_queen():
    assert plays(OPENING, "5C 6C 7C 2D 3D 4D 5S 8S JS 3H 4H 5H").endswith("S")


def test_it_leads_no_spade_when_it_has_the_queen_or_a_bare_ace_to_guard():
    assert not plays(OPENING, "5C 6C 7C 2D 3D 4D 2S 3S QS 3H 4H 5H").endswith("S")
    assert not plays(OPENING, "5C 6C 7C 2D 3D 4D 2S 3S AS 3H 4H 5H").endswith("S")


def test_it_takes_a_heart_to_stop_a_moon():
    assert plays(f"{FIVE_HEARTS_TO_SEAT_1}  JH 6H 7H", "8H KH 7C 8C 2D 3D 4D 2S 3S 4S") == "KH"


def test_it_keeps_its_stoppers_while_a_shooter_is_winning():
    assert plays(f"{FIVE_HEARTS_TO_SEAT_1}  KH", "6H QH 2D 3D 4D 5D 6D 2S 3S 4S") == "6H"
    assert plays(f"{FIVE_HEARTS_TO_SEAT_1}  QC", "6H QH 2D 3D 4D 5D KD 2S 3S 4S") not in ("6H", "QH", "KD")


def test_it_shoots_the_moon_when_every_trick_left_is_sure():
    assert plays(f"{OPENING}  QS 2S 3S", "4S 9S TS JS KS AS JH QH KH AH KC AD") == "KS"


def test_it_leads_no_suit_that_nobody_else_holds_while_it_has_a_way_out():
    diamonds_drawn = f"{OPENING}  AD 2D 3D 4D  KD 5D 6D 7D  QD 8D 9D 2H"
    assert plays(diamonds_drawn, "TD JD 2S 3S 4S 5S 6S QS AH") in ("2S", "3S", "4S", "5S", "6S")


def test_it_would_sooner_lead_such_a_suit_than_the_queen_into_lower_spades():
    rounds = "AD 2D 3D 4D  KD 5D 6D 7D  QD 8D 9D 2H  KC 5C 6C 7C  QC 8C 9C 3H  AH 4H 5H 6H  KH 7H 8H 9H"
    assert plays(f"{OPENING}  {rounds}", "TC JC TD JD QS") != "QS"


def test_it_keeps_its_high_cards_from_a_seat_that_passed_it_low_hearts():
    view = position(f"{OPENING}  KD", "5C 6C 7C KC 2S 3S 4S 2H 3H 4H 5H AH")._replace(
        direction=PassDirection.LEFT, given=Cards.parse("9D TD JD")
    )
    warned, unwarned = (view._replace(received=Cards.parse(cards)) for cards in ("2H 3H 4H", "KC 4S AH"))
    assert choose(unwarned, Level.MEDIUM, seed=0).cards[0].code == "AH"
    assert choose(warned, Level.MEDIUM, seed=0).cards[0].code not in ("AH", "KC")


def test_it_gives_a_third_seat_a_heart_to_end_a_moon():
    assert plays(f"{FIVE_HEARTS_TO_SEAT_1}  2D AD", "7C 8C 9C QC 2S 3S 4S KS 6H 7H") in ("6H", "7H")


@pytest.mark.strength
def test_a_player_who_always_goes_for_the_moon_seldom_makes_it():
    assert match(hunt, bot(Level.MEDIUM), pairs=200, alone=True).sides[0].moon_share < 0.13


@pytest.mark.strength
def test_that_player_often_makes_it_against_beginners():
    assert match(hunt, bot(Level.EASY), pairs=100, alone=True).sides[0].moon_share > 0.15
