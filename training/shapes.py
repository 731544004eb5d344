"""Learns which hands the policy's passes leave, by telling the true hands from shuffled ones."""

import numpy as np

from hearts_ai.hard.compiler import kernel
from hearts_ai.hard.intrinsics import count
from hearts_ai.hard.policy import Weights, favourite
from hearts_ai.hard.shapes import LAYOUT, shape_rows
from hearts_ai.hard.state import GIVEN, HAND, PASS_STEP, TO_PASS, Floats, State, holding, move
from training.dealing import random_deal

DECOYS = 7
LEARNING_RATE = 0.02
_ROWS = LAYOUT.rows


@kernel
def learn_shapes(weights: Weights, seed: int, deals: int) -> Floats:
    np.random.seed(seed)
    shapes = np.zeros(_ROWS)
    for number in range(deals):
        state, viewer = random_deal(), number & 3
        if not state[TO_PASS]:
            continue
        while state[TO_PASS]:
            move(state, favourite(weights, state))
        line_up = [_rows(state, viewer)] + [_rows(_decoy(state, viewer), viewer) for _ in range(DECOYS)]
        errors = np.exp(np.array([shapes[rows].sum() for rows in line_up]))
        errors /= errors.sum()
        errors[0] -= 1
        for index, rows in enumerate(line_up):
            for row in rows:
                shapes[row] -= LEARNING_RATE * (1 - number / deals) * errors[index]
    return shapes


@kernel
def _decoy(state: State, viewer: int) -> State:
    """The same deal as the viewer knows it, with the hidden cards shuffled."""
    decoy, known = state.copy(), state[HAND + viewer] | state[GIVEN + viewer]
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
                rows.append(row)
    return np.array(rows)
