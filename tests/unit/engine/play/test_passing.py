"""The pass before a deal."""

import pytest

from hearts_engine.commands import PassCards, PlayCard, StartDeal
from hearts_engine.events import CardsPassed, PassesExchanged
from hearts_engine.game.decide import decide
from hearts_engine.game.players import Author, Level
from hearts_engine.game.state import Phase
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Rules
from hearts_engine.play.seat_view import PassView, view_of
from hearts_engine.play.seats import PassDirection
from tests.stories import ONE_SUIT_EACH, after, dealt, new_game, passing

LEFT, RIGHT, ACROSS, NONE = PassDirection
PASSES = ("2C 3C 4C", "2D 3D 4D", "2S 3S 4S", "2H 3H 4H")


def passed_by(*seats, direction=LEFT):
    game = dealt(direction=direction)
    return after(game, *(passing(game, seat, PASSES[seat]) for seat in seats))


@pytest.mark.parametrize(("direction", "receiver"), [(LEFT, 1), (RIGHT, 3), (ACROSS, 2)])
def test_the_seat_that_is_passed_the_two_of_clubs_leads(direction, receiver):
    game = passed_by(0, 1, 2, 3, direction=direction)
    assert game.deal.received(receiver) == Cards.parse("2C 3C 4C")
    assert game.waiting_for == (receiver,)


def test_the_cards_passed_leave_the_hand_and_those_received_join_it():
    hand = passed_by(0, 1, 2, 3).deal.hands[0]
    assert str(hand) == "5C 6C 7C 8C 9C TC JC QC KC AC 2H 3H 4H"


def test_nobody_receives_until_all_have_picked():
    game = passed_by(0, 2, 3)
    assert game.waiting_for == (1,)
    assert not game.deal.received(1)
    assert view_of(game.deal, 1) == PassView(1, game.rules, LEFT, ONE_SUIT_EACH[1])


def test_the_last_pass_sets_off_the_exchange():
    game = passed_by(3, 0, 2)
    assert decide(game, passing(game, 1, "2D 3D 4D")) == [
        CardsPassed(1, Cards.parse("2D 3D 4D")),
        PassesExchanged(),
    ]


def test_the_four_passes_share_one_turn_and_count_as_four_moves():
    assert passed_by(2, 0, 3).turn == 0
    assert passed_by(2, 0, 3, 1).turn == 4


def test_a_pass_remembers_the_bot_that_chose_it():
    bot = Author(Level.EASY, "7")
    [event] = decide(passed_by(), PassCards(0, 0, tuple(Cards.parse("2C 3C 4C")), bot))
    assert event.author == bot


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("", Refusal.PASS_NEEDS_THREE_CARDS),
        ("2C 3C", Refusal.PASS_NEEDS_THREE_CARDS),
        ("2C 3C 4C 5C", Refusal.PASS_NEEDS_THREE_CARDS),
        ("2C 3C 4C 4C", Refusal.PASS_NEEDS_THREE_CARDS),
        ("2C 3C 3C", Refusal.CARD_REPEATED),
        ("2C AH AH", Refusal.CARD_REPEATED),
        ("2C 3C AH", Refusal.CARD_NOT_HELD),
    ],
)
def test_a_pass_is_three_different_cards_from_the_hand(cards, reason):
    game = passed_by()
    assert decide(game, passing(game, 0, cards)) is reason


@pytest.mark.parametrize("cards", ["5C 6C 7C", "5C"])
def test_a_seat_passes_only_once(cards):
    game = passed_by(0)
    assert decide(game, passing(game, 0, cards)) is Refusal.ALREADY_PASSED
    assert game.deal.options(0) == (Cards(), Refusal.ALREADY_PASSED)


def test_no_card_is_played_during_the_pass():
    assert decide(passed_by(1, 2), PlayCard(0, 0, Card.parse("2C"))) is Refusal.STILL_PASSING


@pytest.mark.parametrize("game", [dealt(direction=NONE), passed_by(0, 1, 2, 3)], ids=["no pass", "exchanged"])
def test_no_cards_are_passed_during_the_tricks(game):
    assert decide(game, passing(game, 0, "5C 6C 7C")) is Refusal.NOT_PASSING


def test_the_direction_goes_left_right_across_none_and_starts_over():
    assert new_game().next_direction is LEFT
    following = [dealt(direction=direction).next_direction for direction in (LEFT, RIGHT, ACROSS, NONE)]
    assert following == [RIGHT, ACROSS, NONE, LEFT]


def test_under_a_house_rule_nobody_ever_passes():
    rules = Rules(passing=False)
    assert decide(new_game(rules), StartDeal(LEFT, ONE_SUIT_EACH)) is Refusal.WRONG_PASS_DIRECTION
    assert dealt(rules=rules).phase is Phase.PLAYING
    assert dealt(rules=rules).next_direction is NONE
