"""Where Medium's code is shaped by speed, it is held to a plain version."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_ai.medium import passing
from hearts_ai.ranks import runs
from hearts_ai.reading import Reading
from hearts_ai.styles import leaning
from hearts_engine.game.players import Style
from hearts_engine.game.state import Phase
from hearts_engine.play.board import Board, barred_from_first_trick, leads_hearts_unbroken
from hearts_engine.play.cards import DECK, HEARTS, NO_CARDS, TWO_OF_CLUBS, Cards, Suit
from hearts_engine.play.scoring import JACK_OF_DIAMONDS
from hearts_engine.play.seat_view import PassView, view_of
from hearts_engine.play.seats import SEATS, PassDirection
from tests.stories import any_rules, fair_hands, moments, penalty_heavy_hands, seeds


def danger(view, style, passed):
    kept, jack_points = view.hand - passed, view.rules.scoring.values[JACK_OF_DIAMONDS]
    suits = sum(passing._danger(suit, (kept & suit.cards).mask, jack_points) for suit in Suit)
    return suits - passing._NEARLY_EQUAL * leaning(style, view, passed)


@settings(max_examples=25)
@given(seeds, any_rules, st.sampled_from(Style))
def test_the_pass_leaves_the_hand_that_is_least_dangerous(seed, rules, style):
    for hand in (fair_hands(Random(seed))[0], *penalty_heavy_hands(Random(seed))):
        view = PassView(0, rules, PassDirection.LEFT, hand)
        tops = [card for card in hand if len(hand.above(card)) < passing._WORTH_PASSING]
        least = min(danger(view, style, Cards.of(cards)) for cards in combinations(tops, 3))
        assert danger(view, style, Cards.of(passing.pass_from(view, style))) == pytest.approx(least)


def may_hold(view, seat):
    """Goes through the seat's cards, and sees what each gave away."""
    if seat == view.seat:
        return NO_CARDS
    cards = view.outstanding - (NO_CARDS if seat == view.direction.receiver(view.seat) else view.given)
    board = Board.opened_by((*view.board.tricks, view.board.trick)[0].leader, view.rules)
    if seat != board.trick.leader:
        cards = cards.without(TWO_OF_CLUBS)
    barred = barred_from_first_trick(view.rules)
    for player, card in view.board.plays():
        if player == seat:
            if board.trick.led not in (None, card.suit):
                cards -= board.trick.led.cards
            if not board.tricks and card in barred:
                cards &= barred
            if board.trick.led is None and card in HEARTS and not board.hearts_broken:
                cards &= leads_hearts_unbroken(view.rules)
        board = board.after(card)
    return cards


@given(seeds, any_rules)
def test_a_seat_rules_out_what_the_others_cards_have_given_away(seed, rules):
    for _, _, game in moments(seed, rules):
        if game.phase is Phase.PLAYING:
            view = view_of(game.deal, game.waiting_for[0])
            assert Reading(view).may_hold == tuple(may_hold(view, seat) for seat in SEATS)


def test_above_and_below_a_card_are_the_other_ranks_of_its_suit():
    for card in DECK:
        assert list(DECK.above(card)) == [other for other in card.suit.cards if other.rank > card.rank]
        assert list(DECK.below(card)) == [other for other in card.suit.cards if other.rank < card.rank]


def test_a_suit_runs_if_leading_it_from_the_top_wins_every_round_against_one_hand():
    chance = Random(1)
    for _ in range(500):
        own, others = ([card for card in cards if chance.random() < 0.5] for cards in split(HEARTS, chance))
        # The other hand plays its lowest card unless it can win.
        rounds = list(reversed(own))[: len(others)]
        assert runs(Cards.of(own), Cards.of(others)) == all(card > max(others) for card in rounds)


def split(cards, chance):
    some = Cards.of(chance.sample(list(cards), 6))
    return some, cards - some
