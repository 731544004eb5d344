import numpy as np
import pytest

from hearts_ai.hard import dealing, policy, state
from hearts_ai.hard.compiler import kernel
from hearts_ai.hard.sampler import POLICY
from hearts_engine.play.cards import Suit
from hearts_engine.play.rules import STANDARD
from training.dealing import random_deal, tables
from training.policy import learn_policy, untrained
from training.shapes import learn_shapes


@kernel
def seed_compiled_code(seed):
    np.random.seed(seed)


@kernel
def points_saved_a_deal(weights, rival, deals):
    saved = 0
    for dealt in deals:
        for side in range(2):
            deal = dealt.copy()
            while not state.is_settled(deal):
                state.move(
                    deal, policy.favourite(weights if deal[state.TO_PLAY] % 2 == side else rival, deal)
                )
            for seat in range(4):
                saved += state.cost(deal, seat) * (-1 if seat % 2 == side else 1)
    return saved / len(deals) / 4


def learned(deals):
    return learn_policy(
        untrained(1), STANDARD, seed=1, deals=deals, learning_rate=1.0, on_step=lambda _: None
    )


@pytest.mark.strength
def test_a_seed_gives_the_same_weights_and_more_practice_gives_better_ones():
    novice, improver = learned(1600), learned(16_000)
    seed_compiled_code(1)
    blanks = tables(STANDARD)
    deals = np.array([random_deal(blanks) for _ in range(2000)])

    assert np.array_equal(novice, learned(1600))
    assert points_saved_a_deal(improver, novice, deals) > 2
    assert points_saved_a_deal(POLICY, improver, deals) > 2


def test_shapes_learn_that_a_pass_leaves_voids():
    opening = state.blank(STANDARD)
    opening[state.PASS_STEP] = 1

    odds = dealing.rate_holdings(
        learn_shapes(POLICY, tables(STANDARD), 1, 8000), opening, 0, np.full(3, state.DECK)
    )

    diamonds_across = odds[1, 0, Suit.DIAMONDS]
    assert diamonds_across[0] > 1.3 * diamonds_across[0b0001001001000]
