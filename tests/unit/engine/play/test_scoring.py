"""A board takes the cards' values and the moon from its rules' scoring."""

from hypothesis import given

from hearts_engine.play.board import Board
from hearts_engine.play.cards import DECK, HEARTS, NO_CARDS, Cards
from hearts_engine.play.rules import STANDARD
from tests.stories import MOON, any_rules, board_after, moments, seeds
from tests.unit.engine.play.scorings import BONUS_CARD, OTHER_SCORING, WITH_OTHER_SCORING

EVERY_HEART_TO_SEAT_0 = "AH 2H 3H 4H  KH 5H 6H 7H  QH 8H 9H TH  AC JH 2C 3C"


def test_the_standard_deck_is_worth_26_in_the_hearts_and_the_queen():
    assert STANDARD.scoring.value(DECK) == STANDARD.scoring.most_points == 26
    assert STANDARD.scoring.penalty_cards == STANDARD.scoring.point_cards == HEARTS | Cards.parse("QS")


def test_a_trick_costs_what_the_scoring_says():
    board = board_after("2C 3C 4C 5C  6C 2H QS 3H  AD JD 2D 3D", WITH_OTHER_SCORING)

    assert board.taken == board.points == (0, 0, 0, 2 + 5 + 2 - 10)


def test_26_points_are_no_moon_while_a_penalty_card_is_missing():
    board = board_after(EVERY_HEART_TO_SEAT_0, WITH_OTHER_SCORING)

    assert (board.shooter, board.points) == (None, (26, 0, 0, 0))


def test_a_moon_costs_what_the_scoring_says_and_leaves_a_bonus_standing():
    board = board_after(MOON, WITH_OTHER_SCORING)

    assert (board.shooter, board.taken, board.points) == (0, (21, 0, 0, 0), (-10, 40, 40, 40))


def test_a_moon_needs_no_bonus_card():
    bonus = Cards.of([BONUS_CARD])

    assert OTHER_SCORING.points((NO_CARDS, DECK - bonus, bonus, NO_CARDS)) == (40, 0, 30, 40)


def test_a_deal_is_settled_only_once_the_bonus_card_is_taken_too():
    every_penalty = f"{EVERY_HEART_TO_SEAT_0}  AS QS 2S 3S"

    assert board_after(every_penalty).is_settled
    assert not board_after(every_penalty, WITH_OTHER_SCORING).is_settled
    assert board_after(f"{every_penalty}  AD JD 2D 3D", WITH_OTHER_SCORING).is_settled


def test_only_penalty_cards_are_barred_from_the_first_trick():
    options = board_after("2C", WITH_OTHER_SCORING).options(Cards.parse("JD 5S QS 2H"))

    assert options.legal == Cards.parse("JD 5S")


@given(seeds, any_rules)
def test_a_board_built_a_trick_at_a_time_equals_one_built_card_by_card(seed, rules):
    for _, _, game in moments(seed, rules):
        if board := game.deal.board:
            first_leader = (*board.tricks, board.trick)[0].leader
            assert Board.after_plays(first_leader, rules, board.cards) == board
