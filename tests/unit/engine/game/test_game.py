"""Dealing, scoring, turns and the end of a game."""

import pytest

from hearts_engine.commands import PlayCard, StartDeal
from hearts_engine.events import CardPlayed, DealEnded, Ending, GameCreated, GameEnded, Standings
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Level, Occupant
from hearts_engine.game.state import Phase
from hearts_engine.play.cards import DECK, NO_CARDS, Card, Cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Rules
from hearts_engine.play.seats import PassDirection
from tests.stories import MOON, ONE_SUIT_EACH, after, after_plays, board_after, dealt, new_game, playing

CLUBS, DIAMONDS, SPADES, HEARTS = ONE_SUIT_EACH
TWO_OF_CLUBS = Card.parse("2C")


def after_a_moon_by_seat_0(totals=(0, 0, 0, 0), **rules):
    return after_plays(dealt(rules=Rules(**rules))._replace(totals=totals), MOON)


def test_shooting_the_moon_costs_every_other_seat_26():
    game = after_a_moon_by_seat_0()
    assert game.totals == (0, 26, 26, 26)
    assert game.deal.board.shooter == 0


def test_25_points_are_no_moon():
    one_heart = Cards.parse("2H")
    board = board_after("")._replace(won=(DECK - one_heart, one_heart, NO_CARDS, NO_CARDS))
    assert (board.points, board.shooter) == ((25, 1, 0, 0), None)


def test_the_game_goes_on_at_99():
    game = after_a_moon_by_seat_0(totals=(10, 73, 0, 0))
    assert (game.totals, game.phase, game.winner) == ((10, 99, 26, 26), Phase.DEALING, None)


def test_the_game_ends_at_100_and_the_lowest_total_wins():
    game = after_a_moon_by_seat_0(totals=(30, 74, 3, 9))
    assert (game.totals, game.phase, game.winner) == ((30, 100, 29, 35), Phase.ENDED, 2)
    assert game.waiting_for == ()


def test_a_shared_lowest_total_brings_another_deal():
    game = after_a_moon_by_seat_0(totals=(26, 90, 0, 9))
    assert (game.totals, game.phase, game.winner) == ((26, 116, 26, 35), Phase.DEALING, None)


def test_the_game_ends_once_the_tie_is_broken():
    tied = after_a_moon_by_seat_0(totals=(26, 90, 0, 9), passing=False)
    game = after_plays(after(tied, StartDeal(PassDirection.NONE, ONE_SUIT_EACH)), MOON)
    assert (game.totals, game.winner) == ((26, 142, 52, 61), 0)


def test_a_tie_above_the_lowest_does_not_matter():
    assert after_a_moon_by_seat_0(totals=(0, 80, 80, 80)).winner == 0


def test_under_a_house_rule_the_game_ends_at_another_score():
    assert after_a_moon_by_seat_0(target_score=26).winner == 0
    assert after_a_moon_by_seat_0(target_score=27).winner is None


@pytest.mark.parametrize(
    "rule", [{"target_score": 0}, {"target_score": 1001}, {"target_score": True}, {"passing": "no"}]
)
def test_a_house_rule_out_of_range_is_named(rule):
    with pytest.raises(ValueError, match=next(iter(rule))):
        Rules(**rule)


def test_the_last_card_ends_the_deal_and_then_the_game():
    game = after_plays(dealt(rules=Rules(target_score=5)), MOON.removesuffix("AH"))
    assert game.phase is Phase.PLAYING
    assert decide(game, playing(game, "AH")) == [
        CardPlayed(3, Card.parse("AH")),
        DealEnded((0, 26, 26, 26), shooter=0),
        GameEnded(0, Ending.FINISHED, Standings(ranks=(1, 2, 2, 2))),
    ]


def test_nothing_is_accepted_once_the_game_is_over():
    game = after_a_moon_by_seat_0(target_score=5)
    assert decide(game, StartDeal(PassDirection.LEFT, ONE_SUIT_EACH)) is Refusal.GAME_OVER
    assert decide(game, PlayCard(0, 0, TWO_OF_CLUBS)) is Refusal.GAME_OVER


def test_no_move_is_accepted_before_the_first_deal():
    assert decide(new_game(), PlayCard(0, 0, TWO_OF_CLUBS)) is Refusal.GAME_NOT_STARTED


def test_a_move_for_a_past_turn_is_refused_before_its_seat_or_card_is_looked_at():
    game = after_plays(dealt(), "2C")
    assert decide(game, PlayCard(0, 0, TWO_OF_CLUBS)) is Refusal.TURN_OVER


def test_a_move_for_a_future_turn_is_refused():
    assert decide(dealt(), PlayCard(0, 1, TWO_OF_CLUBS)) is Refusal.TURN_NOT_REACHED


def test_between_deals_the_next_turn_has_not_come():
    game = after_a_moon_by_seat_0()
    assert decide(game, PlayCard(0, game.turn, TWO_OF_CLUBS)) is Refusal.TURN_NOT_REACHED


def test_a_deal_waits_for_the_one_before():
    assert decide(dealt(), StartDeal(PassDirection.LEFT, ONE_SUIT_EACH)) is Refusal.DEAL_UNFINISHED


def test_a_later_deal_keeps_to_the_cycle_of_passes():
    game = after_a_moon_by_seat_0()
    assert decide(game, StartDeal(PassDirection.RIGHT, ONE_SUIT_EACH)) is Refusal.WRONG_PASS_DIRECTION
    assert len(after(game, StartDeal(PassDirection.LEFT, ONE_SUIT_EACH)).deals) == 2


@pytest.mark.parametrize(
    "hands",
    [
        (CLUBS, DIAMONDS, SPADES),
        (CLUBS, DIAMONDS, SPADES, SPADES),
        (CLUBS.without(TWO_OF_CLUBS), DIAMONDS | Cards.parse("2C"), SPADES, HEARTS),
    ],
    ids=["three hands", "cards twice", "twelve and fourteen"],
)
def test_a_deal_gives_each_seat_thirteen_of_the_52(hands):
    assert decide(new_game(), StartDeal(PassDirection.LEFT, hands)) is Refusal.INVALID_HANDS


def test_a_player_is_found_in_their_seat():
    bot = Occupant(bot=Level.EASY)
    game = fold([GameCreated(occupants=(bot, bot, Occupant("ada"), bot))])
    assert (game.seat_of("ada"), game.seat_of("grace")) == (2, None)
