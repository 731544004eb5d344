"""The hidden cards, dealt to the three other seats as the rules and the pass make likely.

Those seats are numbered 0 to 2, from the viewer's left.
"""

import numpy as np

from hearts_ai.hard.compiler import inline, inner, kernel
from hearts_ai.hard.intrinsics import lowest
from hearts_ai.hard.shapes import shape_rows
from hearts_ai.hard.state import HAND, ONE_SUIT, Floats, Integers, State, holding, suit_of

TRUST_IN_SHAPES = 0.9


@kernel
def count_ways(hidden: Integers, may_hold: Integers) -> Floats:
    """ways[i, a, b]: the ways to give a - 1 of the cards from i on to the first of the three other seats,
    b - 1 to the second, and the rest to the third."""
    ways = np.zeros((len(hidden) + 1, 15, 15))
    ways[-1, 1, 1] = 1
    for i in range(len(hidden) - 1, -1, -1):
        first, second, third = (
            may_hold[0] >> hidden[i] & 1,
            may_hold[1] >> hidden[i] & 1,
            may_hold[2] >> hidden[i] & 1,
        )
        later = ways[i + 1]
        for a in range(1, 15):
            for b in range(1, 15):
                ways[i, a, b] = first * later[a - 1, b] + second * later[a, b - 1] + third * later[a, b]
    return ways


@kernel
def rate_holdings(shapes: Floats, opening: State, viewer: int, may_hold: Integers) -> Floats:
    """odds[other, hunts the moon, suit, unplayed cards]: how plausible the pass makes each holding."""
    odds = np.empty((3, 2, 4, ONE_SUIT + 1))
    for other in range(3):
        seat = (viewer + other + 1) & 3
        for hunts in range(2):
            for suit in range(4):
                cards = possible = holding(may_hold[other], suit)
                played = holding(opening[HAND + seat], suit)
                while True:
                    log_odds = 0.0
                    for row in shape_rows(opening, viewer, seat, suit, cards | played):
                        log_odds += shapes[hunts, row]
                    odds[other, hunts, suit, cards] = np.exp(TRUST_IN_SHAPES * log_odds)
                    if not cards:
                        break
                    cards = (cards - 1) & possible
    return odds


@inner
def deal_out(hidden: Integers, may_hold: Integers, ways: Floats, a: int, b: int, hands: Integers) -> None:
    """Every arrangement that fits is equally likely, and none has to be thrown back."""
    hands[0] = hands[1] = hands[2] = 0
    for i, card in enumerate(hidden):
        roll = np.random.random() * ways[i, a, b]
        to_first = (may_hold[0] >> card & 1) * ways[i + 1, a - 1, b]
        to_second = (may_hold[1] >> card & 1) * ways[i + 1, a, b - 1]
        holder = int(roll >= to_first) + int(roll >= to_first + to_second)
        a, b = a - (holder == 0), b - (holder == 1)
        hands[holder] |= 1 << card


@inner
def stir(
    may_hold: Integers, odds: Floats, hunts: int, hands: Integers, one: int, share: float, cards: Integers
) -> None:
    """Swaps cards between a seat and the next by the Metropolis rule, which keeps to the odds.

    It tries as many swaps as `share` of the cards that could move. `cards` is room to work in.
    """
    other = (one + 1) % 3
    first = _list(hands[one] & may_hold[other], cards, 0)
    both = _list(hands[other] & may_hold[one], cards, first)
    if first == 0 or first == both:
        return
    one_odds, other_odds = odds[one, hunts >> one & 1], odds[other, hunts >> other & 1]
    for _ in range(1 + int(share * both)):
        # One random number serves three times: its leading digits pick the cards, and the rest decides.
        roll = np.random.random() * first
        i = int(roll)
        roll = (roll - i) * (both - first)
        j = int(roll)
        x, y = cards[i], cards[first + j]
        swap = 1 << x | 1 << y
        before = _odds(one_odds, hands[one], x, y) * _odds(other_odds, hands[other], x, y)
        after = _odds(one_odds, hands[one] ^ swap, x, y) * _odds(other_odds, hands[other] ^ swap, x, y)
        if (roll - j) * before < after:
            hands[one] ^= swap
            hands[other] ^= swap
            cards[i], cards[first + j] = y, x


@inline
def odds_of_hand(odds: Floats, hand: int) -> float:
    product = 1.0
    for suit in range(4):
        product *= odds[suit, holding(hand, suit)]
    return product


@inline
def _list(mask: int, cards: Integers, length: int) -> int:
    while mask:
        cards[length] = lowest(mask)
        mask, length = mask & (mask - 1), length + 1
    return length


@inline
def _odds(odds: Floats, hand: int, x: int, y: int) -> float:
    """Of the hand's holdings in the suits of two cards."""
    first, second = suit_of(x), suit_of(y)
    product: float = odds[first, holding(hand, first)]
    return product if first == second else product * float(odds[second, holding(hand, second)])
