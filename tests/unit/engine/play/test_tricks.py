"""Leading, following and taking tricks."""

from hearts_engine.commands import PlayCard
from hearts_engine.game.decide import decide
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Rules
from tests.stories import ONE_SUIT_EACH, after_plays, board_after, dealt, game_after, refusal

NO_CLUBS = "2D 3D 4D 5D 6D 7D 8D 2S 3S QS AS 2H AH"
TWELVE_HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
ELEVEN_HEARTS = TWELVE_HEARTS.removeprefix("2H")
QUEEN_DISCARDED = "2C 9C KC AC  3D 5D QS 4D"


def test_the_holder_of_the_two_of_clubs_leads_even_without_a_pass():
    clubs, diamonds, spades, hearts = ONE_SUIT_EACH
    assert dealt((hearts, spades, clubs, diamonds)).waiting_for == (2,)


def test_the_first_lead_is_the_two_of_clubs():
    game = dealt()
    assert refusal(game, play="3C") is Refusal.MUST_LEAD_TWO_OF_CLUBS
    assert refusal(game, play="2C") is None


def test_play_goes_to_the_left():
    assert after_plays(dealt(), "2C").waiting_for == (1,)


def test_the_highest_card_of_the_suit_led_wins_and_leads_next():
    assert game_after("2C 9C KC 5C").waiting_for == (2,)


def test_the_ace_is_high():
    assert game_after("2C AC KC QC").waiting_for == (1,)


def test_no_suit_is_trump():
    assert game_after("2C 3C 4C 5C  2D AS AH 3D").waiting_for == (2,)


def test_a_seat_that_holds_the_suit_led_must_play_it():
    game = game_after("2C", next_hand="9C AD")
    assert refusal(game, play="AD") is Refusal.MUST_FOLLOW_SUIT
    assert refusal(game, play="9C") is None


def test_a_seat_without_the_suit_led_may_play_anything_after_the_first_trick():
    hand = "5C 6C 7C 8C 9C 2S 3S 4S QS 2H 3H AH"
    game = game_after("2C TC JC QC  2D", next_hand=hand)
    assert game.deal.options(0).legal == Cards.parse(hand)


def test_no_heart_and_no_queen_may_be_discarded_on_the_first_trick():
    game = game_after("2C", next_hand=NO_CLUBS)
    assert refusal(game, play="2H") is Refusal.NO_POINTS_ON_FIRST_TRICK
    assert refusal(game, play="QS") is Refusal.NO_POINTS_ON_FIRST_TRICK
    assert refusal(game, play="AS") is None


def test_a_hand_of_nothing_but_penalty_cards_may_play_any_on_the_first_trick():
    game = game_after("2C", next_hand=f"{TWELVE_HEARTS} QS")
    assert refusal(game, play="2H") is None
    assert refusal(game, play="QS") is None


def test_a_heart_may_not_be_led_until_one_has_been_played():
    game = game_after("2C AC 3C 4C", next_hand="4H 7S")
    assert refusal(game, play="4H") is Refusal.HEARTS_NOT_BROKEN


def test_a_discarded_heart_breaks_hearts():
    game = game_after("2C 9C KC AC  3D 5D 2H 4D", next_hand="4H 7S")
    assert refusal(game, play="4H") is None


def test_a_heart_forced_out_on_the_first_trick_breaks_hearts():
    assert after_plays(dealt(), "2C 2D 2S 2H").deal.board.hearts_broken


def test_the_queen_of_spades_does_not_break_hearts():
    game = game_after(QUEEN_DISCARDED, next_hand="4H 7S")
    assert refusal(game, play="4H") is Refusal.HEARTS_NOT_BROKEN


def test_the_queen_of_spades_may_be_led_before_hearts_are_broken():
    assert refusal(game_after("2C AC 3C 4C", next_hand="QS 7D"), play="QS") is None


def test_a_hand_of_only_hearts_may_lead_one_unbroken():
    assert refusal(game_after("2C AC 3C 4C", next_hand=TWELVE_HEARTS), play="2H") is None


def test_a_hand_of_hearts_and_the_queen_must_lead_the_queen():
    game = game_after("2C AC 3C 4C", next_hand=f"{ELEVEN_HEARTS} QS")
    assert game.deal.options(1).legal == Cards.parse("QS")
    assert refusal(game, play="3H") is Refusal.HEARTS_NOT_BROKEN


def test_each_heart_costs_one_point_and_the_queen_thirteen():
    assert board_after("2C 3C 4C 5C  6C 2H QS 3H").points == (0, 0, 0, 15)


def test_under_a_house_rule_the_queen_breaks_hearts():
    game = game_after(QUEEN_DISCARDED, next_hand="4H 7S", rules=Rules(queen_breaks_hearts=True))
    assert refusal(game, play="4H") is None


def test_under_a_house_rule_points_may_fall_on_the_first_trick():
    game = game_after("2C", next_hand=NO_CLUBS, rules=Rules(points_on_first_trick=True))
    assert game.deal.options(1).legal == Cards.parse(NO_CLUBS)


def test_being_out_of_turn_is_told_before_not_holding_the_card():
    assert decide(dealt(), PlayCard(seat=1, turn=0, card=Card.parse("2C"))) is Refusal.NOT_YOUR_TURN


def test_not_holding_the_card_is_told_before_any_rule_of_play():
    assert refusal(dealt(), play="AH") is Refusal.CARD_NOT_HELD


def test_a_card_cannot_be_played_twice():
    assert refusal(after_plays(dealt(), "2C 2D 2S 2H"), play="2C") is Refusal.CARD_NOT_HELD


def test_the_two_of_clubs_is_told_before_the_rules_about_hearts():
    assert refusal(game_after("", next_hand="2C 2H"), play="2H") is Refusal.MUST_LEAD_TWO_OF_CLUBS


def test_following_suit_is_told_before_points_on_the_first_trick():
    assert refusal(game_after("2C", next_hand="9C QS"), play="QS") is Refusal.MUST_FOLLOW_SUIT
