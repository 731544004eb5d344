"""Deals that fit what a seat knows, each as often as it explains the other seats' passes and play.

They come from Markov chains. A chain is a guess at the three hidden hands, and at who is hunting the moon.
Each step changes the guess, and keeps the change by the Metropolis rule.
"""

from typing import NamedTuple

import numpy as np

from hearts_ai.hard.compiler import inline, inner, kernel
from hearts_ai.hard.dealing import deal_out, odds_of_hand, stir
from hearts_ai.hard.evidence import likelihood
from hearts_ai.hard.intrinsics import count
from hearts_ai.hard.moon_hunter import can_shoot
from hearts_ai.hard.policy import Weights, favourite
from hearts_ai.hard.state import (
    HAND,
    MOON_HUNTERS,
    SIZE,
    TO_PASS,
    TO_PLAY,
    Floats,
    Integers,
    State,
    copy,
    move,
)

HUNTER_ODDS = 0.02
"""That a seat hunts the moon, before its pass or its play has shown anything."""
FIRST_DEALS = 3
FRESH_SHARE = 0.05
"""Of the steps. Swaps between two seats cannot reach every deal, once each is out of a different suit."""
HUNTS = 3
"""After its three hands, a chain has a bit for each seat that hunts the moon."""
MEMORY = 4093
"""How many hands' likelihoods are remembered. Late in a deal, that is all of them."""


class Knowledge(NamedTuple):
    """What the viewer knows, and what has been worked out from it."""

    weights: Weights
    viewer: int
    plays: Integers
    history: Integers
    """The state before each play, and the present one. The other seats hold only cards that they played."""
    hidden: Integers
    may_hold: Integers
    ways: Floats
    odds: Floats
    remembered_hands: Integers
    remembered_likelihoods: Floats
    regrets: Floats
    cards: Integers
    """This and `regrets` are room to work in."""


@kernel
def history_of(opening: State, plays: Integers) -> Integers:
    history = np.empty((len(plays) + 1, SIZE), np.int64)
    copy(opening, history[0])
    for number, card in enumerate(plays):
        copy(history[number], history[number + 1])
        move(history[number + 1], card)
    return history


@kernel
def new_chains(known: Knowledge, number: int, steps: int, seed: int) -> Integers:
    """Each starts from a few fresh deals, and takes that many steps towards those that explain the play."""
    np.random.seed(seed)
    chains, guess = np.zeros((number, HUNTS + 1), np.int64), np.zeros(HUNTS + 1, np.int64)
    for chain in chains:
        _guess_hands(known, chain, guess, True)
        for other in range(3):
            chain[other] = guess[other]
        for step in range(steps):
            _step(known, chain, guess, step, step < FIRST_DEALS)
    return chains


@kernel
def sample(known: Knowledge, chains: Integers, rounds: int, steps: int, seed: int) -> Integers:
    """States in which the viewer is on turn: in each round, one from every chain, after that many steps."""
    np.random.seed(seed)
    worlds, guess = np.empty((rounds * len(chains), SIZE), np.int64), np.empty(HUNTS + 1, np.int64)
    for index in range(len(worlds)):
        chain = chains[index % len(chains)]
        for step in range(steps):
            _step(known, chain, guess, index // len(chains) * steps + step, np.random.random() < FRESH_SHARE)
        _set_out(known, chain, worlds[index])
    return worlds


@inner
def _step(known: Knowledge, chain: Integers, guess: Integers, number: int, is_fresh: bool) -> None:
    _guess_hands(known, chain, guess, is_fresh)
    if np.random.random() < _gain(known, chain, guess):
        for other in range(3):
            chain[other] = guess[other]
    _reconsider_hunter(known, chain, guess, number % 3)


@inner
def _guess_hands(known: Knowledge, chain: Integers, guess: Integers, is_fresh: bool) -> None:
    for field in range(HUNTS + 1):
        guess[field] = chain[field]
    if is_fresh:
        opening, viewer = known.history[0], known.viewer
        a, b = 14 - count(opening[HAND + ((viewer + 1) & 3)]), 14 - count(opening[HAND + ((viewer + 2) & 3)])
        deal_out(known.hidden, known.may_hold, known.ways, a, b, guess)
    # The more cards have been played, the fewer swaps at once have a chance of being kept.
    share = (
        1.0 if is_fresh else np.random.random() * len(known.hidden) / (len(known.hidden) + len(known.plays))
    )
    first = int(3 * np.random.random())
    for pair in range(first, first + (4 if is_fresh else 1)):
        stir(known.may_hold, known.odds, guess[HUNTS], guess, pair % 3, share, known.cards)


@inner
def _reconsider_hunter(known: Knowledge, chain: Integers, guess: Integers, other: int) -> None:
    if not can_shoot(known.history[-1], (known.viewer + other + 1) & 3):
        return
    for field in range(HUNTS):
        guess[field] = chain[field]
    guess[HUNTS] = chain[HUNTS] ^ 1 << other
    hunts = guess[HUNTS] >> other & 1
    by_the_pass = odds_of_hand(known.odds[other, hunts], chain[other])
    by_the_pass /= odds_of_hand(known.odds[other, 1 - hunts], chain[other])
    if np.random.random() < by_the_pass * _gain(known, chain, guess) * (
        HUNTER_ODDS if hunts else 1 / HUNTER_ODDS
    ):
        chain[HUNTS] = guess[HUNTS]


@inner
def _gain(known: Knowledge, chain: Integers, guess: Integers) -> float:
    """How many times better the guess explains the play."""
    gain = 1.0
    for other in range(3):
        if guess[other] != chain[other] or (guess[HUNTS] ^ chain[HUNTS]) >> other & 1:
            gain *= _likelihood(known, guess, other) / _likelihood(known, chain, other)
    return gain


@inner
def _likelihood(known: Knowledge, chain: Integers, other: int) -> float:
    seat, hunts = (known.viewer + other + 1) & 3, chain[HUNTS] >> other & 1
    key = chain[other] << 3 | (other + 1) << 1 | hunts
    slot = key % MEMORY
    if known.remembered_hands[slot] != key:
        known.remembered_hands[slot] = key
        known.remembered_likelihoods[slot] = likelihood(
            known.weights, known.history, known.plays, seat, chain[other], hunts << seat, known.regrets
        )
    return float(known.remembered_likelihoods[slot])


@inline
def _set_out(known: Knowledge, chain: Integers, world: State) -> None:
    copy(known.history[-1], world)
    for other in range(3):
        seat = (known.viewer + other + 1) & 3
        world[HAND + seat] = chain[other]
        world[MOON_HUNTERS] |= (chain[HUNTS] >> other & 1) << seat
    # The others' passes do not depend on the viewer's, so they are made once for all of its moves.
    while world[TO_PASS] and world[TO_PLAY] != known.viewer:
        move(world, favourite(known.weights, world))
