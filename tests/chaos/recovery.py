"""How soon games move again, as the people at them see it."""

import time
from collections.abc import Sequence
from itertools import pairwise, takewhile

from tests.chaos.journal import Glimpse
from tests.chaos.players import Person
from tests.chaos.waiting import comes_true

MOVES = 4
"""A trick's worth, since one card from a person would not show that the bots are back."""


async def recovery_seconds(people: Sequence[Person], patience: float) -> float:
    """The longest that anyone waits for any of the next moves made at their table, from now on."""
    back_at = time.time()
    await comes_true(lambda: all(len(_since(back_at, each.glimpses)) >= MOVES for each in people), patience)
    return max(longest_wait(person.glimpses, back_at, time.time()) for person in people)


def longest_wait(glimpses: Sequence[Glimpse], back_at: float, now: float) -> float:
    """A move that has not come is still being waited for."""
    times = [back_at, *(glimpse.shown_at for glimpse in _since(back_at, glimpses)), now][: MOVES + 1]
    return max(later - earlier for earlier, later in pairwise(times))


def _since(start: float, glimpses: Sequence[Glimpse]) -> list[Glimpse]:
    """Catching up on older moves is not moving again."""
    return list(takewhile(lambda glimpse: glimpse.made_at >= start, reversed(glimpses)))[::-1]
