"""Sampled deals that fit what a seat knows, each with how well it explains the other seats' play."""

import numpy as np

from hearts_ai.hard.compiler import inline, inner, kernel
from hearts_ai.hard.intrinsics import count, highest, lowest
from hearts_ai.hard.policy import Weights, distinct, weigh
from hearts_ai.hard.shapes import shape_rows
from hearts_ai.hard.state import (
    GIVEN,
    HAND,
    ONE_SUIT,
    PASS_STEP,
    SIZE,
    TO_PASS,
    TO_PLAY,
    Floats,
    Integers,
    State,
    copy,
    holding,
    legal,
    move,
    suit_of,
)

# The others are not assumed to play just as the policy does.
TEMPERATURE = 0.7
"""In points: how much worse a card may be and still be played about a third as often as the best."""
RANDOM_SHARE = 0.05
"""The share of their cards that may be anything."""
TRUST_IN_SHAPES = 0.75
SWAPS_A_CARD = 3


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
    """odds[other, suit, unplayed cards]: how plausible the pass makes each holding that a seat could have."""
    odds = np.empty((3, 4, ONE_SUIT + 1))
    for other in range(3):
        seat = (viewer + other + 1) & 3
        for suit in range(4):
            cards = possible = holding(may_hold[other], suit)
            while True:
                log_odds = 0.0
                for row in shape_rows(
                    opening, viewer, seat, suit, cards | holding(opening[HAND + seat], suit)
                ):
                    log_odds += shapes[row]
                odds[other, suit, cards] = np.exp(TRUST_IN_SHAPES * log_odds)
                if not cards:
                    break
                cards = (cards - 1) & possible
    return odds


@kernel
def sample(
    weights: Weights,
    opening: State,
    viewer: int,
    plays: Integers,
    hidden: Integers,
    may_hold: Integers,
    ways: Floats,
    odds: Floats,
    number: int,
    seed: int,
) -> tuple[Integers, Floats]:
    """That many states in which the viewer is on turn, and the likelihood of each.

    `opening` is the state before the plays, in which the other seats hold only the cards that they played.
    """
    np.random.seed(seed)
    worlds, likelihoods = np.empty((number, SIZE), np.int64), np.empty(number)
    hands, holders, regrets = np.empty(3, np.int64), np.empty(len(hidden), np.int64), np.empty(13)
    first, second = (
        13 - count(opening[HAND + ((viewer + 1) & 3)]),
        13 - count(opening[HAND + ((viewer + 2) & 3)]),
    )
    cards_were_passed = opening[PASS_STEP] and not opening[TO_PASS]
    for index in range(number):
        world = worlds[index]
        _deal_out(hidden, may_hold, ways, first + 1, second + 1, hands, holders)
        if cards_were_passed:
            _reshape(hidden, may_hold, odds, hands, holders)
        copy(opening, world)
        for other in range(3):
            world[HAND + ((viewer + other + 1) & 3)] |= hands[other]
        if cards_were_passed:
            _guess_passes(world)
        likelihoods[index] = _replay(weights, world, viewer, plays, regrets)
    return worlds, likelihoods


@inner
def _deal_out(
    hidden: Integers, may_hold: Integers, ways: Floats, a: int, b: int, hands: Integers, holders: Integers
) -> None:
    """Every arrangement that fits is equally likely, and none has to be thrown back."""
    hands[0] = hands[1] = hands[2] = 0
    for i, card in enumerate(hidden):
        roll = np.random.random() * ways[i, a, b]
        to_first = (may_hold[0] >> card & 1) * ways[i + 1, a - 1, b]
        to_second = (may_hold[1] >> card & 1) * ways[i + 1, a, b - 1]
        holder = holders[i] = int(roll >= to_first) + int(roll >= to_first + to_second)
        a, b = a - (holder == 0), b - (holder == 1)
        hands[holder] |= 1 << card


@inner
def _reshape(hidden: Integers, may_hold: Integers, odds: Floats, hands: Integers, holders: Integers) -> None:
    """Swaps cards by the Metropolis rule, towards the shapes that a pass leaves."""
    for _ in range(SWAPS_A_CARD * len(hidden)):
        # One random number serves three times: its leading digits pick the cards, and the rest decides.
        roll = np.random.random() * len(hidden)
        i = int(roll)
        roll = (roll - i) * len(hidden)
        j = int(roll)
        x, y, one, other = hidden[i], hidden[j], holders[i], holders[j]
        if one == other or not (may_hold[one] >> y & may_hold[other] >> x & 1):
            continue
        both = 1 << x | 1 << y
        before = _odds(odds, one, hands[one], x, y) * _odds(odds, other, hands[other], x, y)
        after = _odds(odds, one, hands[one] ^ both, x, y) * _odds(odds, other, hands[other] ^ both, x, y)
        if (roll - j) * before < after:
            hands[one] ^= both
            hands[other] ^= both
            holders[i], holders[j] = other, one


@inline
def _odds(odds: Floats, other: int, hand: int, x: int, y: int) -> float:
    """Of the hand's holdings in the suits of two cards."""
    first, second = suit_of(x), suit_of(y)
    product: float = odds[other, first, holding(hand, first)]
    return product if first == second else product * float(odds[other, second, holding(hand, second)])


@inner
def _guess_passes(world: State) -> None:
    """The policy remembers its pass, so each seat needs one: any three of its receiver's cards."""
    for seat in range(4):
        while count(world[GIVEN + seat]) < 3:
            cards = world[HAND + ((seat + world[PASS_STEP]) & 3)]
            for _ in range(int(np.random.random() * 13)):
                cards &= cards - 1
            world[GIVEN + seat] |= cards & -cards


@inner
def _replay(weights: Weights, world: State, viewer: int, plays: Integers, regrets: Floats) -> float:
    likelihood = 1.0
    for card in plays:
        if world[TO_PLAY] != viewer:
            likelihood *= _chance_of(weights, world, card, regrets)
        move(world, card)
    return likelihood


@inline
def _chance_of(weights: Weights, world: State, card: int, regrets: Floats) -> float:
    """A seat picks a run of equal cards by the policy, and then any card of that run."""
    cards = legal(world)
    tops = distinct(world, cards)
    lower_tops = tops & ((1 << card) - 1)
    run = (cards & ((2 << lowest(tops ^ lower_tops)) - 1)) >> (highest(lower_tops) + 1)
    chance: float = 1 / count(run)
    if not tops & (tops - 1):
        return chance
    options, total = weigh(weights, world, tops, regrets), 0.0
    for index in range(options):
        regrets[index] = np.exp(-regrets[index] / TEMPERATURE)
        total += regrets[index]
    return chance * ((1 - RANDOM_SHARE) * float(regrets[count(lower_tops)]) / total + RANDOM_SHARE / options)
