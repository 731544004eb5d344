"""Where Medium's code is shaped by speed, it is held to a plain version."""

from itertools import combinations
from random import Random

from hypothesis import given

from hearts_ai import passing
from hearts_ai.reading import Reading
from hearts_engine.game.state import Phase
from hearts_engine.play.board import Board, barred_from_first_trick, leads_hearts_unbroken
from hearts_engine.play.cards import DECK, HEARTS, NO_CARDS, TWO_OF_CLUBS, Cards, Suit
from hearts_engine.play.seat_view import view_of
from hearts_engine.play.seats import SEATS
from tests.stories import fair_hands, house_rules, moments, penalty_heavy_hands, seeds


def danger(kept):
    clubs, diamonds, spades, hearts = ((kept & suit.cards).mask for suit in Suit)
    side_suits = passing._side_suit_danger(clubs) + passing._side_suit_danger(diamonds)
    return side_suits + passing._spade_danger(spades) + passing._heart_danger(hearts)


@given(seeds)
def test_the_pass_leaves_the_hand_that_is_least_dangerous(seed):
    for hand in (*fair_hands(Random(seed)), *penalty_heavy_hands(Random(seed))):
        tops = sorted(card for suit in Suit for card in list(hand & suit.cards)[-3:])
        _, safest = min((danger(hand - Cards.of(cards)), cards) for cards in combinations(tops, 3))
        assert passing.pass_from(hand) == safest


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


@given(seeds, house_rules)
def test_a_seat_rules_out_what_the_others_cards_have_given_away(seed, rules):
    for _, _, game in moments(seed, rules):
        if game.phase is Phase.PLAYING:
            view = view_of(game.deal, game.waiting_for[0])
            assert Reading(view).may_hold == tuple(may_hold(view, seat) for seat in SEATS)


def test_above_and_below_a_card_are_the_other_ranks_of_its_suit():
    for card in DECK:
        assert list(DECK.above(card)) == [other for other in card.suit.cards if other.rank > card.rank]
        assert list(DECK.below(card)) == [other for other in card.suit.cards if other.rank < card.rank]
