"""The policy, as Python calls it."""

import numpy as np

from hearts_ai.hard.compiler import inline, kernel
from hearts_ai.hard.intrinsics import lowest
from hearts_ai.hard.policy import Weights, distinct, favourite, play_out, weigh
from hearts_ai.hard.state import (
    SIZE,
    TAKEN,
    TO_PLAY,
    TRICKS,
    WON,
    Floats,
    Integers,
    State,
    copy,
    cost,
    move,
    shooter_of,
)

# A playout's result starts with what each seat has taken. The rest is about the seat that was on turn.
POINTS_TAKEN = slice(0, 4)
SHOOTER, COST, CARDS_WON, CARDS_WON_NOW = range(4, 8)
"""The last two are the cards that it wins from this trick on, and those that it wins in this trick."""
RESULT_SIZE = CARDS_WON_NOW + 1


@kernel
def regrets_after(weights: Weights, state: State, first: int, cards: int) -> tuple[int, Floats]:
    """The distinct ones of the cards, and the policy's regret for each, once it has laid `first` aside."""
    state = state.copy()
    _move_all(state, first)
    cards, regrets = distinct(state, cards & ~first), np.empty(13)
    return cards, regrets[: weigh(weights, state, cards, regrets)]


@kernel
def play_outs(weights: Weights, worlds: Integers, moves: Integers) -> Integers:
    """The result of playing each move (a mask) out in each world, by world and move."""
    results, state = np.empty((len(worlds), len(moves), RESULT_SIZE), np.int64), np.empty(SIZE, np.int64)
    for w in range(len(worlds)):
        world, seat = worlds[w], worlds[w, TO_PLAY]
        for m in range(len(moves)):
            copy(world, state)
            _move_all(state, moves[m])
            while state[TRICKS] == world[TRICKS]:
                move(state, favourite(weights, state))
            results[w, m, CARDS_WON_NOW] = state[WON + seat] ^ world[WON + seat]
            play_out(weights, state)
            results[w, m, CARDS_WON] = state[WON + seat] ^ world[WON + seat]
            results[w, m, SHOOTER], results[w, m, COST] = shooter_of(state), cost(state, seat)
            for each in range(4):
                results[w, m, each] = state[TAKEN + each]
    return results


@inline
def _move_all(state: State, cards: int) -> None:
    while cards:
        move(state, lowest(cards))
        cards &= cards - 1
