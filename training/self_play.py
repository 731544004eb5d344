"""Self-play that measures the policy's errors.

At each choice the plausible cards are all played out in the same deal. The network is pulled towards the
differences between their results, so the luck of the deal cancels out and no critic is needed.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts_ai.hard.compiler import kernel
from hearts_ai.hard.features import card_rows, position_rows, situation_of
from hearts_ai.hard.intrinsics import WIDTH, lowest
from hearts_ai.hard.policy import Weights, distinct, play_out, weigh
from hearts_ai.hard.state import (
    SIZE,
    TO_PASS,
    TO_PLAY,
    Floats,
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

EXPLORATION = 0.3
"""The attention that is spread over all cards, so that bad ones get a fair cost too."""
ALWAYS_TRIED = 1 / 8
"""A card with less attention than this is tried only sometimes, and then counts for more."""
PASSES_STUDIED = 0.35
"""Passes have the most cards to try and the longest playouts, so only this share is studied."""


@kernel
def self_play(weights: Weights, seed: int, deals: int, temperature: float, gradient: Gradient) -> None:
    """Adds the gradient of the squared error over that many deals."""
    np.random.seed(seed)
    chances, regrets, errors = np.empty(13), np.empty(13), np.empty(13)
    trial, scratch = np.empty(SIZE, np.int64), np.empty((3, WIDTH), np.float32)
    for _ in range(deals):
        state = random_deal()
        while not is_settled(state):
            cards = distinct(state, legal(state))
            if cards & (cards - 1):
                options = weigh(weights, state, cards, regrets)
                _softmax(regrets, options, temperature, chances)
                if not state[TO_PASS] or np.random.random() < PASSES_STUDIED:
                    tried = _try(weights, state, cards, chances[:options], regrets, errors, trial)
                    if tried & (tried - 1):
                        _backward(weights, state, tried, errors, gradient, scratch)
                cards = _drawn(cards, chances)
            move(state, lowest(cards))


@kernel
def _softmax(regrets: Floats, options: int, temperature: float, chances: Floats) -> None:
    for index in range(options):
        chances[index] = np.exp(-regrets[index] / temperature)
    total = chances[:options].sum()
    for index in range(options):
        chances[index] /= total


@kernel
def _drawn(cards: int, chances: Floats) -> int:
    roll, index = np.random.random(), 0
    while cards & (cards - 1) and roll >= chances[index]:
        roll, index, cards = roll - chances[index], index + 1, cards & (cards - 1)
    return cards & -cards


@kernel
def _try(
    weights: Weights, state: State, cards: int, chances: Floats, regrets: Floats, errors: Floats, trial: State
) -> int:
    """Gives the cards tried, and writes how much the policy overrates the cost of each against the others."""
    tried, tries, shares = 0, 0, np.empty(13)
    for index, chance in enumerate(chances):
        card, cards = lowest(cards), cards & (cards - 1)
        attention = chance + EXPLORATION / len(chances)
        if np.random.random() * ALWAYS_TRIED < attention:
            copy(state, trial)
            move(trial, card)
            play_out(weights, trial)
            errors[tries], shares[tries] = (
                regrets[index] - cost(trial, state[TO_PLAY]),
                max(attention, ALWAYS_TRIED),
            )
            tried, tries = tried | 1 << card, tries + 1
    common = 0.0
    for index in range(tries):
        common += errors[index] * shares[index]
    common /= shares[:tries].sum()
    for index in range(tries):
        errors[index] = (errors[index] - common) * shares[index]
    return tried


@kernel
def _backward(
    weights: Weights, state: State, cards: int, errors: Floats, gradient: Gradient, scratch: Gradient
) -> None:
    """Through the integer network as if it were smooth."""
    seen = situation_of(state)
    shared_rows = position_rows(state, seen)
    position, units, shared_slope = scratch[0], scratch[1], scratch[2]
    position[:] = shared_slope[:] = 0
    for row in shared_rows:
        _add(position, weights[row])

    index = 0
    while cards:
        card, error = lowest(cards), np.float32(errors[index])
        cards, index = cards & (cards - 1), index + 1
        own_rows = card_rows(state, seen, suit_of(card), card)
        units[:] = 0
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


@kernel
def _add(total: Gradient, values: Gradient | Weights) -> None:
    for unit in range(WIDTH):
        total[unit] += values[unit]
