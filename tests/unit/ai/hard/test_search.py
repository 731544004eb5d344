"""What Hard samples and chooses. Nothing here depends on the fine detail of its weights."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given

from hearts_ai.hard import search, state
from hearts_ai.hard.sampler import Sampler
from hearts_ai.reading import Reading
from hearts_engine.game.state import Phase
from hearts_engine.play.board import Board
from hearts_engine.play.cards import QUEEN_OF_SPADES, SPADES, Cards, parse_cards
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seat_view import PassView, PlayView, view_of
from hearts_engine.play.seats import SEATS, PassDirection
from tests.stories import house_rules, position, seeds, some_moment

OPENING = "2C AC 3C 4C"
LAST_HEART_TO_SEAT_2 = (
    f"{OPENING}  KC 2H 5C 6C  AH 3H 4H 5H  KH 6H 7H 8H  QH 9H TH 7C  QS KS 2S 3S  KD JH",
    "3D AD 8C 9C 4S 5S 6S",
)


def sampled(view, number=2000):
    """Each world's hands by seat, and its likelihood."""
    worlds, likelihoods = Sampler(view, np.random.default_rng(1)).worlds(number)
    return [[Cards(int(world[state.HAND + seat])) for seat in SEATS] for world in worlds], likelihoods


def chance_of_holding_the_queen(view, seat):
    worlds, likelihoods = sampled(view)
    return np.average([QUEEN_OF_SPADES in hands[seat] for hands in worlds], weights=likelihoods)


def choice(view):
    return str(Cards.of(search.choose(view, seed=1)))


@given(seeds, house_rules)
def test_a_sampled_deal_fits_the_cards_seen_the_voids_shown_and_the_pass(seed, rules):
    game = some_moment(seed, rules)
    view = view_of(game.deal, game.waiting_for[0])

    worlds, likelihoods = sampled(view, 20)

    assert all(likelihoods > 0)
    for hands in worlds:
        assert hands[view.seat] == view.hand
        assert list(map(len, hands)) == list(map(len, game.deal.hands))
        assert sum(hand.mask for hand in hands) == sum(hand.mask for hand in game.deal.hands)
        if game.phase is Phase.PLAYING:
            assert all(hands[seat] <= Reading(view).may_hold[seat] for seat in SEATS if seat != view.seat)


def test_without_a_pass_every_arrangement_that_fits_is_dealt_equally_often():
    view = position(*LAST_HEART_TO_SEAT_2)
    places = Counter(
        (card, seat) for hands in sampled(view, 6000)[0] for seat in (1, 2, 3) for card in hands[seat]
    )

    for first, second in (parse_cards("2D QD"), parse_cards("7S AS"), parse_cards("TC QC")):
        for seat in (1, 2, 3):
            assert places[first, seat] == pytest.approx(places[second, seat], abs=220)


def test_seats_that_did_not_drop_the_queen_under_an_ace_are_thought_less_likely_to_have_her():
    view = position(f"{OPENING}  AS 2S 3S", "4S 5S 5D 6D 7D 8D 9D 3H 4H 5H 6H 7H")

    leader, *followers = (chance_of_holding_the_queen(view, seat) for seat in (1, 2, 3))

    assert leader > 2 * max(followers)


def test_a_seat_that_passed_low_diamonds_is_taken_to_have_few_left():
    hand, received = Cards.parse("2C 5C 9C 2D 4D 6D 3S 7S 9S 2H 5H 8H JH"), Cards.parse("2D 4D 6D")
    view = PlayView(
        0, Board.opened_by(0, STANDARD), PassDirection.LEFT, hand, Cards.parse("AC KC QH"), received
    )
    diamonds = min(received).suit.cards

    worlds, _ = sampled(view)

    giver, across = (np.mean([len(hands[seat] & diamonds) for hands in worlds]) for seat in (3, 2))
    assert giver < across - 1


def test_a_view_that_no_deal_fits_is_an_error():
    everyone_out_of_clubs = position("2C 2D 3D 4D", "3C 5D 6D 7D 8D 9D 2H 3H 4H 5H 6H 7H")

    with pytest.raises(ValueError, match="no deal fits"):
        search.choose(everyone_out_of_clubs, seed=1)


def test_a_bare_queen_is_passed():
    hand = Cards.parse("2C 4C 6C 9C 3D 5D 7D TD QS 2H 4H 6H 9H")

    assert "QS" in choice(PassView(0, STANDARD, PassDirection.RIGHT, hand))


def test_low_spades_are_led_to_smoke_out_the_queen():
    view = position(OPENING, "9C JC 8D TD QD 7S 9S TS JS 2H 5H 9H")

    assert Cards.parse(choice(view)) <= SPADES


def test_a_hand_of_winners_keeps_them_and_goes_for_the_moon():
    hand = Cards.parse("2C 3C 2D QD KD AD KS AS TH JH QH KH AH")
    view = PassView(0, STANDARD, PassDirection.LEFT, hand)

    cards = search.choose(view, seed=1)

    assert all(card.rank < 13 for card in cards)
    assert search.forecast(view, cards, seed=1).own_moon > 0.5


def test_a_point_is_taken_to_keep_a_losing_game_from_ending():
    assert choice(position(*LAST_HEART_TO_SEAT_2)) == "3D"
    assert choice(position(*LAST_HEART_TO_SEAT_2, totals=(40, 20, 86, 60))) == "AD"
    assert choice(position(*LAST_HEART_TO_SEAT_2, totals=(20, 20, 86, 60))) == "3D"


def test_a_card_is_judged_by_what_it_costs_but_not_against_a_seat_that_plays_for_the_game():
    ace, three = parse_cards("AD"), parse_cards("3D")

    alone = search.judge(position(*LAST_HEART_TO_SEAT_2), ace, seed=1)
    in_a_game = search.judge(position(*LAST_HEART_TO_SEAT_2, totals=(40, 20, 86, 60)), three, seed=1)

    assert (alone.best, alone.points_lost, alone.is_clear) == (three, pytest.approx(1), True)
    assert (in_a_game.best, in_a_game.is_clear) == (ace, False)


def test_a_seat_that_passed_the_queen_knows_where_she_is():
    hand = Cards.parse("2C 5C 9C 2D 4D 6D 3S 7S 9S 2H 5H 8H JH")
    given, received = Cards.parse("QS AC KC"), Cards.parse("2D 4D 6D")
    view = PlayView(0, Board.opened_by(0, STANDARD), PassDirection.ACROSS, hand, given, received)

    assert chance_of_holding_the_queen(view, seat=2) == 1
