"""How well a hand explains the cards that its seat has played.

A seat sees only its own cards, so each seat's hand can be judged without the other two.
"""

import numpy as np

from hearts_ai.hard.compiler import inner
from hearts_ai.hard.intrinsics import count, highest, lowest
from hearts_ai.hard.policy import Weights, distinct, weigh
from hearts_ai.hard.state import HAND, MOON_HUNTERS, TO_PLAY, Floats, Integers, legal

# Nobody is assumed to play just as the policy does. A seat is either a close or a loose follower of it, and
# its cards so far tell which.
LOOSE_TEMPERATURE = 1.2
"""In points: how much worse a card may be and still be played about a third as often as the best.

A close follower's is a quarter of this.
"""
CLOSE_SLIPS, LOOSE_SLIPS = 0.05, 0.15
"""The share of a seat's cards that may be anything."""
HABIT_SLIPS = 0.05
"""Of equal cards a seat plays any, or always the highest, or always the lowest, but for this share."""


@inner
def likelihood(
    weights: Weights, history: Integers, plays: Integers, seat: int, hand: int, hunters: int, regrets: Floats
) -> float:
    """`hand` is what the seat has left. `history` has the state before each play, without those cards."""
    close = loose = any_equal = highest_equal = lowest_equal = 1.0
    for number in range(len(plays)):
        state, card = history[number], plays[number]
        if state[TO_PLAY] != seat:
            continue
        state[HAND + seat] ^= hand
        state[MOON_HUNTERS] = hunters
        cards = legal(state)
        tops = distinct(state, cards)
        lower_tops = tops & ((1 << card) - 1)
        top = lowest(tops ^ lower_tops)
        equals = cards & ((2 << top) - 1) & -(1 << highest(lower_tops) + 1)
        if equals & (equals - 1):
            any_equal /= count(equals)
            highest_equal *= 1 - HABIT_SLIPS if card == top else HABIT_SLIPS
            lowest_equal *= 1 - HABIT_SLIPS if card == lowest(equals) else HABIT_SLIPS
        if tops & (tops - 1):
            options, close_total, loose_total = weigh(weights, state, tops, regrets), 0.0, 0.0
            for index in range(options):
                regrets[index] = np.exp(-regrets[index] / LOOSE_TEMPERATURE)
                close_total += regrets[index] ** 4
                loose_total += regrets[index]
            liking = regrets[count(lower_tops)]
            close *= (1 - CLOSE_SLIPS) * liking**4 / close_total + CLOSE_SLIPS / options
            loose *= (1 - LOOSE_SLIPS) * liking / loose_total + LOOSE_SLIPS / options
        state[HAND + seat] ^= hand
    return (close + loose) * (any_equal + highest_equal + lowest_equal)
