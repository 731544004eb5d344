"""What Hard samples and chooses. Nothing here depends on the fine detail of its weights."""

import math
from itertools import combinations, product
from random import Random

import numpy as np
import pytest
from hypothesis import given

from hearts_ai import easy
from hearts_ai.hard import judging, search, state
from hearts_ai.hard.compiler import kernel
from hearts_ai.hard.evidence import likelihood
from hearts_ai.hard.sampler import CHAINS, Sampler
from hearts_ai.reading import Reading
from hearts_engine.game.players import Style
from hearts_engine.game.state import Phase
from hearts_engine.play.board import Board
from hearts_engine.play.cards import QUEEN_OF_SPADES, SPADES, Cards, parse_cards
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seat_view import PassView, PlayView, view_of
from hearts_engine.play.seats import SEATS, PassDirection
from hearts_engine.play.shuffle import shuffled_hands
from tests.stories import any_rules, board_after, position, seeds, some_moment

OPENING = "2C AC 3C 4C"
LAST_HEART_TO_SEAT_2 = (
    f"{OPENING}  KC 2H 5C 6C  AH 3H 4H 5H  KH 6H 7H 8H  QH 9H TH 7C  QS KS 2S 3S  KD JH",
    "3D AD 8C 9C 4S 5S 6S",
)


@kernel
def likelihood_of(known, seat, hand):
    return likelihood(known.weights, known.history, known.plays, seat, hand, 0, known.regrets)


def worlds_of(view, number=2000):
    return Sampler(view, np.random.default_rng(1)).worlds(number // CHAINS)


def sampled(view, number=2000):
    """Each world's hands by seat."""
    return [[Cards(int(world[state.HAND + seat])) for seat in SEATS] for world in worlds_of(view, number)]


def chance_of_hunting(view, seat):
    return np.mean(worlds_of(view)[:, state.MOON_HUNTERS] >> seat & 1)


def chance_of_holding_the_queen(view, seat):
    return np.mean([QUEEN_OF_SPADES in hands[seat] for hands in sampled(view)])


def choice(view):
    return str(Cards.of(search.choose(view, seed=1)))


@given(seeds, any_rules)
def test_a_sampled_deal_fits_the_cards_seen_the_voids_shown_and_the_pass(seed, rules):
    game = some_moment(seed, rules)
    view = view_of(game.deal, game.waiting_for[0])

    for world in worlds_of(view, 2 * CHAINS):
        laid_aside = world[state.GIVEN : state.GIVEN + 4] * (game.phase is Phase.PASSING)
        hands = [Cards(int(mask)) for mask in world[state.HAND : state.HAND + 4] | laid_aside]
        assert (world[state.TO_PLAY], hands[view.seat]) == (view.seat, view.hand)
        assert list(map(len, hands)) == list(map(len, game.deal.hands))
        assert sum(hand.mask for hand in hands) == sum(hand.mask for hand in game.deal.hands)
        if game.phase is Phase.PLAYING:
            assert all(hands[seat] <= Reading(view).may_hold[seat] for seat in SEATS if seat != view.seat)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_chains_visit_each_deal_as_often_as_it_explains_the_play(seed):
    deal, chance = Deal.start(STANDARD, PassDirection.NONE, shuffled_hands(bytes([seed]))), Random(seed)
    for _ in range(40):
        [seat] = deal.waiting_for
        deal = deal.after_play(seat, easy.play(view_of(deal, seat), chance, Style.HOPS))
    view = view_of(deal, deal.waiting_for[0])
    sampler, others = Sampler(view, np.random.default_rng(1)), [(view.seat + step) % 4 for step in (1, 2, 3)]
    first, second, third = (Reading(view).may_hold[seat] for seat in others)
    deals = [
        dict(zip(others, (a, b, view.outstanding - a - b), strict=True))
        for a in map(Cards.of, combinations(first, 3))
        for b in map(Cards.of, combinations(second - a, 3))
        if view.outstanding - a - b <= third
    ]
    exact = [
        math.prod(likelihood_of(sampler._known, seat, hands[seat].mask) for seat in others) for hands in deals
    ]

    worlds = sampler.worlds(400)

    assert max(exact) > 5 * min(exact)
    for card, seat in product(view.outstanding, others):
        share = np.average([card in hands[seat] for hands in deals], weights=exact)
        assert np.mean(worlds[:, state.HAND + seat] & card.bit != 0) == pytest.approx(share, abs=0.04)


def test_a_seat_that_passes_low_hearts_and_leads_winners_is_taken_for_a_moon_hunter():
    def after(plays, received):
        hand = (Cards.parse("2C 5C 9C 4D 6D 9D 3S 7S 9S JH") | Cards.parse(received)) - Cards.parse(plays)
        given = Cards.parse("KS QD KH")
        return PlayView(0, board_after(plays), PassDirection.LEFT, hand, given, Cards.parse(received))

    hunted = after("2C TC QC AC  AD 9D 8D TD  KC", received="2H 3H 5H")
    ordinary = after("2C TC QC AC  2S 9S 8S TS  4S 5S", received="AS AH QH")

    assert chance_of_hunting(hunted, seat=3) > 0.5
    assert max(chance_of_hunting(hunted, seat=1), chance_of_hunting(ordinary, seat=3)) < 0.1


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

    worlds = sampled(view)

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
    assert judging.forecast(view, cards, seed=1).own_moon > 0.5


def test_a_point_is_taken_to_keep_a_losing_game_from_ending():
    assert choice(position(*LAST_HEART_TO_SEAT_2)) == "3D"
    assert choice(position(*LAST_HEART_TO_SEAT_2, totals=(40, 20, 86, 60))) == "AD"
    assert choice(position(*LAST_HEART_TO_SEAT_2, totals=(20, 20, 86, 60))) == "3D"


def test_a_card_is_judged_by_its_points_in_a_lone_deal_and_by_the_chance_that_it_throws_away_in_a_game():
    ace, three = parse_cards("AD"), parse_cards("3D")

    alone = judging.judge(position(*LAST_HEART_TO_SEAT_2), ace, seed=1)
    in_a_game = judging.judge(position(*LAST_HEART_TO_SEAT_2, totals=(40, 20, 86, 60)), three, seed=1)

    assert (alone.best, alone.points_lost, alone.is_clear) == (three, pytest.approx(1), True)
    assert (in_a_game.best, in_a_game.is_clear, in_a_game.played_outlook.win) == (ace, True, 0)
    assert in_a_game.chance_lost == pytest.approx(in_a_game.best_outlook.win)
    assert (alone.best_outlook.hearts_now, alone.played_outlook.hearts_now) == (0, 1)


def test_a_seat_that_passed_the_queen_knows_where_she_is():
    hand = Cards.parse("2C 5C 9C 2D 4D 6D 3S 7S 9S 2H 5H 8H JH")
    given, received = Cards.parse("QS AC KC"), Cards.parse("2D 4D 6D")
    view = PlayView(0, Board.opened_by(0, STANDARD), PassDirection.ACROSS, hand, given, received)

    assert chance_of_holding_the_queen(view, seat=2) == 1


@pytest.mark.parametrize("totals", [(50, 55, 20, 80), (50, 70, 20, 85), (50, 60, 10, 80), (45, 40, 10, 75)])
def test_a_moon_that_would_lose_the_game_is_given_up_however_slight_the_hope(totals):
    running = f"{OPENING}  AS QS 2S 3S  KC 2H 5C 6C  AH 3H 4H 5H  KH 7H 8H 7C  QH 9H 2D 8C  JC 9C TC 3D"
    view = position(f"{running}  AD 4D 5D 6D  KS 4S 5S 6S", "6H JH QC KD", totals)

    assert {str(Cards.of(search.choose(view, seed, style))) for seed in range(5) for style in Style} == {"6H"}
    assert choice(view._replace(totals=None)) == "JH"
