"""The SDK repeats the shuffle without the engine, so the two must be held to each other."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_client._game import fairness, shuffle
from hearts_engine.play.seats import PassDirection
from hearts_engine.play.shuffle import MAX_ENTROPY_BYTES, Shuffle
from hearts_wire.enums import DIRECTIONS


@given(st.binary(max_size=80), st.tuples(*[st.binary(max_size=MAX_ENTROPY_BYTES)] * 4))
def test_the_sdk_deals_the_hands_that_the_engine_deals(seed, entropy):
    engines = Shuffle(seed, entropy)

    assert shuffle.shuffled_hands(seed, entropy) == [set(hand.codes) for hand in engines.hands]
    assert shuffle.hash_of_seed(seed) == engines.seed_hash


def test_the_sdk_sends_as_much_randomness_as_the_engine_takes():
    assert shuffle.MAX_ENTROPY_BYTES == MAX_ENTROPY_BYTES


@pytest.mark.parametrize("direction", list(PassDirection))
def test_the_sdk_expects_a_pass_where_the_engine_sends_it(direction):
    assert fairness._SEATS_TO_THE_RECEIVER.get(DIRECTIONS.numbers[direction], 0) == direction.receiver(0)
