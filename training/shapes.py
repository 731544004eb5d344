"""Learns which hands a pass leaves, by telling the true hands from shuffled ones."""

import numpy as np

from hearts_ai.hard.compiler import kernel
from hearts_ai.hard.intrinsics import count, lowest
from hearts_ai.hard.policy import Weights, distinct, weigh
from hearts_ai.hard.shapes import LAYOUT, shape_rows
from hearts_ai.hard.state import (
    GIVEN,
    HAND,
    MOON_HUNTERS,
    PASS_STEP,
    TO_PASS,
    Floats,
    Integers,
    State,
    holding,
    legal,
    move,
)
from training.dealing import random_deal
from training.self_play import draw, softmax

DECOYS = 7
LEARNING_RATE = 0.02
HUNTER_SHARE = 0.15
"""Of the seats, in the true deals and in the decoys alike. So it does not enter what is learned."""
TEMPERATURE = 0.25
"""In points. Other players' passes are near the policy's, but not the same."""
_ROWS = LAYOUT.rows


@kernel
def learn_shapes(weights: Weights, blanks: Integers, seed: int, deals: int) -> Floats:
    """A table for ordinary seats, and one for those that hunt the moon."""
    np.random.seed(seed)
    shapes, regrets, chances = np.zeros(2 * _ROWS), np.empty(13), np.empty(13)
    for number in range(deals):
        state = random_deal(blanks)
        if not state[TO_PASS]:
            continue
        state[MOON_HUNTERS] = _hunters()
        while state[TO_PASS]:
            cards = distinct(state, legal(state))
            softmax(regrets, weigh(weights, state, cards, regrets), TEMPERATURE, chances)
            move(state, lowest(draw(cards, chances)))
        viewer = number & 3
        line_up = [_rows(state, viewer)] + [_rows(_decoy(state, viewer), viewer) for _ in range(DECOYS)]
        errors = np.exp(np.array([shapes[rows].sum() for rows in line_up]))
        errors /= errors.sum()
        errors[0] -= 1
        for index, rows in enumerate(line_up):
            for row in rows:
                shapes[row] -= LEARNING_RATE * (1 - number / deals) * errors[index]
    return shapes.reshape(2, _ROWS)


@kernel
def _hunters() -> int:
    hunters = 0
    for seat in range(4):
        hunters |= (np.random.random() < HUNTER_SHARE) << seat
    return hunters


@kernel
def _decoy(state: State, viewer: int) -> State:
    """The same deal as the viewer knows it, with the hidden cards shuffled and the hunters drawn again."""
    decoy, known = state.copy(), state[HAND + viewer] | state[GIVEN + viewer]
    decoy[MOON_HUNTERS] = _hunters()
    hidden = [card for card in np.random.permutation(52) if not known >> card & 1]
    for step in range(1, 4):
        hand = state[GIVEN + viewer] if step == state[PASS_STEP] else 0
        while count(hand) < 13:
            hand |= 1 << hidden.pop()
        decoy[HAND + ((viewer + step) & 3)] = hand
    return decoy


@kernel
def _rows(state: State, viewer: int) -> State:
    rows = []
    for seat in range(4):
        for suit in range(4 * (seat != viewer)):
            for row in shape_rows(state, viewer, seat, suit, holding(state[HAND + seat], suit)):
                rows.append(row + _ROWS * (state[MOON_HUNTERS] >> seat & 1))
    return np.array(rows)
