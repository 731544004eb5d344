"""The policy, as Python calls it."""

import numpy as np

from hearts_ai.hard.compiler import inline, kernel
from hearts_ai.hard.intrinsics import lowest
from hearts_ai.hard.policy import Weights, distinct, play_out, weigh
from hearts_ai.hard.state import SIZE, TO_PLAY, Floats, Integers, State, copy, cost, move, score, shooter_of


@kernel
def regrets_after(weights: Weights, state: State, first: int, cards: int) -> tuple[int, Floats]:
    """The distinct ones of the cards, and the policy's regret for each, once it has laid `first` aside."""
    state = state.copy()
    _move_all(state, first)
    cards, regrets = distinct(state, cards & ~first), np.empty(13)
    return cards, regrets[: weigh(weights, state, cards, regrets)]


@kernel
def play_outs(weights: Weights, worlds: Integers, moves: Integers) -> tuple[Integers, Integers, Integers]:
    """Plays each move (a mask) out in each world. Gives the costs, scores and shooters of a `Batch`."""
    costs = np.empty((len(worlds), len(moves)), np.int64)
    shooters = np.empty((len(worlds), len(moves)), np.int64)
    scores = np.empty((len(worlds), len(moves), 4), np.int64)
    state = np.empty(SIZE, np.int64)
    for w in range(len(worlds)):
        for m in range(len(moves)):
            copy(worlds[w], state)
            _move_all(state, moves[m])
            play_out(weights, state)
            costs[w, m] = cost(state, worlds[w, TO_PLAY])
            shooters[w, m] = shooter_of(state)
            for seat in range(4):
                scores[w, m, seat] = score(state, seat)
    return costs, scores, shooters


@inline
def _move_all(state: State, cards: int) -> None:
    while cards:
        move(state, lowest(cards))
        cards &= cards - 1
