"""The policy: a network with one hidden layer, which gives each card its expected cost in points.

A position's rows are summed once, and each card adds its own few, so a choice takes about 0.4 µs.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts_ai.hard.compiler import inline, inner
from hearts_ai.hard.features import card_rows, position_rows, situation_of
from hearts_ai.hard.intrinsics import add_rows, lowest, no_units, output
from hearts_ai.hard.moon_hunter import dislike, is_hunting
from hearts_ai.hard.state import (
    BEST,
    HEARTS,
    PLAYED,
    POINT_CARDS,
    UNPLAYED,
    Floats,
    State,
    is_settled,
    legal,
    move,
    suit_mask,
    suit_of,
)

Weights: TypeAlias = NDArray[np.int8]

POINT = 8192
"""One point, in the network's output."""


@inline
def distinct(state: State, cards: int) -> int:
    """The highest of each run of cards that nothing still in play comes between."""
    in_play = state[UNPLAYED] | (1 << state[BEST] if state[PLAYED] else 0)
    # The hearts are all worth the same, but any other point card is unlike its neighbours.
    rest = cards & ~(state[POINT_CARDS] & ~HEARTS)
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        above = in_play & suit_mask(card) & -(2 << card)
        if above & -above & rest:
            cards ^= 1 << card
    return cards


@inner
def weigh(weights: Weights, state: State, cards: int, regrets: Floats) -> int:
    """Writes how much more each card costs than the best, lowest card first, and counts them."""
    weighed = (
        _hunters_costs(state, cards, regrets) if is_hunting(state) else _costs(weights, state, cards, regrets)
    )
    least = np.inf
    for index in range(weighed):
        least = min(least, regrets[index])
    for index in range(weighed):
        regrets[index] -= least
    return weighed


@inline
def _costs(weights: Weights, state: State, cards: int, costs: Floats) -> int:
    seen, weighed = situation_of(state), 0
    position = add_rows(no_units(), weights, position_rows(state, seen))
    while cards:
        card = lowest(cards)
        units = add_rows(position, weights, card_rows(state, seen, suit_of(card), card))
        costs[weighed] = output(units, weights, seen.task) / POINT
        cards, weighed = cards & (cards - 1), weighed + 1
    return weighed


@inline
def _hunters_costs(state: State, cards: int, costs: Floats) -> int:
    weighed = 0
    while cards:
        costs[weighed] = dislike(state, lowest(cards))
        cards, weighed = cards & (cards - 1), weighed + 1
    return weighed


@inner
def favourite(weights: Weights, state: State) -> int:
    """The legal card that `weigh` would regret least."""
    cards = legal(state)
    if cards & (cards - 1):
        cards = distinct(state, cards)
    if not cards & (cards - 1):
        return int(lowest(cards))
    if is_hunting(state):
        return _hunters_favourite(state, cards)
    seen = situation_of(state)
    position = add_rows(no_units(), weights, position_rows(state, seen))
    best = 1 << 62
    while cards:
        # Suit by suit, so that the compiler works out a suit's features once.
        suit, same_suit = suit_of(lowest(cards)), cards & suit_mask(lowest(cards))
        cards ^= same_suit
        while same_suit:
            card = lowest(same_suit)
            same_suit &= same_suit - 1
            units = add_rows(position, weights, card_rows(state, seen, suit, card))
            best = min(best, output(units, weights, seen.task) << 6 | card)
    return best & 63


@inline
def _hunters_favourite(state: State, cards: int) -> int:
    best = 1 << 62
    while cards:
        best = min(best, int(dislike(state, lowest(cards)) * POINT) << 6 | lowest(cards))
        cards &= cards - 1
    return best & 63


@inner
def play_out(weights: Weights, state: State) -> None:
    """Every seat plays its favourite, each from what it alone knows, until the points are taken."""
    while not is_settled(state):
        move(state, favourite(weights, state))
