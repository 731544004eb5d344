"""Learns a policy by self-play, with Adam."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from hearts_ai.hard.compiler import kernel
from hearts_ai.hard.features import CARD, LAYOUT, MOMENT, OUTPUTS
from hearts_ai.hard.intrinsics import WIDTH, aligned
from hearts_ai.hard.policy import Weights
from hearts_engine.play.rules import Rules
from training.dealing import tables
from training.self_play import Gradient, self_play

SHARDS = 2
"""Fixed, so that a seed gives the same weights on any number of cores."""
DEALS_A_SHARD = 250
WARM_UP_STEPS, WEIGHT_DECAY = 50, 0.0003
FIRST_TEMPERATURE, LAST_TEMPERATURE = 1.0, 0.4
"""In points: how much worse a card may be and still be played about a third as often as the best."""


def untrained(seed: int) -> Weights:
    random = np.random.default_rng(seed)
    exact = np.zeros((LAYOUT.rows, WIDTH), np.float32)
    for table, spread in ((OUTPUTS, 16), (MOMENT, 16), (CARD, 4)):
        rows = slice(table[0], table[0] + np.prod(table[1:]))
        exact[rows] = random.normal(0, spread, exact[rows].shape)
    return np.rint(exact).astype(np.int8)


def learn_policy(
    start: Weights, rules: Rules, seed: int, deals: int, learning_rate: float, on_step: Callable[[int], None]
) -> Weights:
    random, blanks = np.random.default_rng(seed), tables(rules)
    weights, exact = aligned(start), start.astype(np.float32)
    gradients = aligned(np.zeros((SHARDS, *exact.shape), np.float32))
    momentum, variance = np.zeros_like(exact), np.zeros_like(exact)

    steps = deals // (SHARDS * DEALS_A_SHARD)
    with ThreadPoolExecutor(SHARDS) as threads:
        for step in range(1, steps + 1):
            temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** (step / steps)
            shards = [
                threads.submit(
                    self_play,
                    weights,
                    blanks,
                    int(random.integers(2**32)),
                    DEALS_A_SHARD,
                    temperature,
                    gradient,
                )
                for gradient in gradients
            ]
            for shard in shards:
                shard.result()
            rate = learning_rate * min(step / WARM_UP_STEPS, 1) * (1 - step / steps)
            _adam(exact, weights, gradients, momentum, variance, np.float32(rate), step)
            on_step(SHARDS * DEALS_A_SHARD)
    return weights


@kernel
def _adam(
    exact: Gradient,
    weights: Weights,
    gradients: Gradient,
    momentum: Gradient,
    variance: Gradient,
    rate: np.float32,
    step: int,
) -> None:
    """Moves the exact weights, rounds them into those that play, and clears the gradients."""
    f = np.float32
    momentum_scale, variance_scale = f(1 / (1 - 0.9**step)), f(1 / (1 - 0.995**step))
    for row in range(len(exact)):
        for unit in range(WIDTH):
            slope = f(1e-12)  # keeps the averages of unused rows out of the slow subnormal range
            for shard in range(SHARDS):
                slope += gradients[shard, row, unit]
                gradients[shard, row, unit] = 0
            momentum[row, unit] += f(0.1) * (slope - momentum[row, unit])
            variance[row, unit] += f(0.005) * (slope * slope - variance[row, unit])
            # The large epsilon keeps rows that are seldom seen from taking full steps on noise.
            pull = (
                momentum[row, unit] * momentum_scale / (np.sqrt(variance[row, unit] * variance_scale) + f(50))
            )
            moved = exact[row, unit] - rate * (pull + f(WEIGHT_DECAY) * exact[row, unit])
            exact[row, unit] = min(max(moved, f(-127)), f(127))
            weights[row, unit] = np.int32(np.rint(exact[row, unit]))
