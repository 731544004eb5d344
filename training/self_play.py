"""Self-play that measures the policy's errors.

At each choice the plausible cards are all played out in the same deal. The network is pulled towards the
differences between their results, so the luck of the deal cancels out and no critic is needed.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts_ai.hard.compiler import inline, inner, kernel
from hearts_ai.hard.features import card_rows, position_rows, situation_of
from hearts_ai.hard.intrinsics import WIDTH, count, lowest
from hearts_ai.hard.policy import Weights, distinct, play_out, weigh
from hearts_ai.hard.state import (
    SIZE,
    TO_PASS,
    TO_PLAY,
    Floats,
    Integers,
    State,
    copy,
    cost,
    is_settled,
    legal,
    move,
    suit_of,
)
from training.dealing import random_deal

Gradient: TypeAlias = NDArray[np.float32]

EXPLORATION = 0.2
"""The attention that is spread over all cards, so that bad ones get a fair cost too."""
ALWAYS_TRIED = 1 / 8
"""A card with less attention than this is tried only sometimes, and then counts for more."""
PASSES_STUDIED = 0.35
"""Passes have the most cards to try and the longest playouts, so only this share is studied."""
NOT_KNOWN = -1


@kernel
def self_play(
    weights: Weights, blanks: Integers, seed: int, deals: int, temperature: float, gradient: Gradient
) -> None:
    """Adds the gradient of the squared error over that many deals."""
    np.random.seed(seed)
    chances, regrets, errors, shares = np.empty(13), np.empty(13), np.empty(13), np.empty(13)
    ends, scratch = np.empty((13, SIZE), np.int64), np.empty((3, WIDTH), np.float32)
    for _ in range(deals):
        # The end of the last playout of the card that was played is also the end of the next favourite's.
        state, known = random_deal(blanks), NOT_KNOWN
        while not is_settled(state):
            cards = distinct(state, legal(state))
            if cards & (cards - 1):
                options = weigh(weights, state, cards, regrets)
                softmax(regrets, options, temperature, chances)
                best, tried = int(regrets[:options].argmin()), 0
                if known != NOT_KNOWN:
                    copy(ends[known], ends[best])
                    known = best
                if not state[TO_PASS] or np.random.random() < PASSES_STUDIED:
                    tried = _try(
                        weights, state, cards, chances[:options], regrets, errors, shares, ends, known
                    )
                    if tried & (tried - 1):
                        _backward(weights, state, tried, errors, gradient, scratch)
                drawn = draw(cards, chances)
                index = count(cards & (drawn - 1))
                cards, known = drawn, index if drawn & tried or index == known else NOT_KNOWN
            move(state, lowest(cards))


@inner
def softmax(regrets: Floats, options: int, temperature: float, chances: Floats) -> None:
    total = 0.0
    for index in range(options):
        chances[index] = np.exp(-regrets[index] / temperature)
        total += chances[index]
    for index in range(options):
        chances[index] /= total


@inner
def draw(cards: int, chances: Floats) -> int:
    roll, index = np.random.random(), 0
    while cards & (cards - 1) and roll >= chances[index]:
        roll, index, cards = roll - chances[index], index + 1, cards & (cards - 1)
    return cards & -cards


@inner
def _try(
    weights: Weights,
    state: State,
    cards: int,
    chances: Floats,
    regrets: Floats,
    errors: Floats,
    shares: Floats,
    ends: Integers,
    known: int,
) -> int:
    """Gives the cards tried, and writes how much the policy overrates the cost of each against the others."""
    tried, tries = 0, 0
    for index, chance in enumerate(chances):
        card, cards = lowest(cards), cards & (cards - 1)
        attention, end = chance + EXPLORATION / len(chances), ends[index]
        if np.random.random() * ALWAYS_TRIED < attention:
            if index != known:
                copy(state, end)
                move(end, card)
                play_out(weights, end)
            errors[tries] = regrets[index] - cost(end, state[TO_PLAY])
            shares[tries] = max(attention, ALWAYS_TRIED)
            tried, tries = tried | 1 << card, tries + 1
    common = total = 0.0
    for index in range(tries):
        common += errors[index] * shares[index]
        total += shares[index]
    for index in range(tries):
        errors[index] = (errors[index] - common / total) * shares[index]
    return tried


@inner
def _backward(
    weights: Weights, state: State, cards: int, errors: Floats, gradient: Gradient, scratch: Gradient
) -> None:
    """Through the integer network as if it were smooth."""
    seen = situation_of(state)
    shared_rows = position_rows(state, seen)
    position, units, shared_slope = scratch[0], scratch[1], scratch[2]
    _clear(position)
    _clear(shared_slope)
    for row in shared_rows:
        _add(position, weights[row])

    index = 0
    while cards:
        card, error = lowest(cards), np.float32(errors[index])
        cards, index = cards & (cards - 1), index + 1
        own_rows = card_rows(state, seen, suit_of(card), card)
        _clear(units)
        _add(units, position)
        for row in own_rows:
            _add(units, weights[row])
        for unit in range(WIDTH):
            active = min(max(units[unit], np.float32(0)), np.float32(127))
            gradient[seen.task, unit] += error * active * active / np.float32(64)
            slope = active / np.float32(32) if active < 127 else np.float32(0)
            units[unit] = error * slope * weights[seen.task, unit]
        _add(shared_slope, units)
        for row in own_rows:
            _add(gradient[row], units)
    for row in shared_rows:
        _add(gradient[row], shared_slope)


@inline
def _add(total: Gradient, values: Gradient | Weights) -> None:
    for unit in range(WIDTH):
        total[unit] += values[unit]


@inline
def _clear(total: Gradient) -> None:
    for unit in range(WIDTH):
        total[unit] = 0
