"""A deal as one flat array of integers, with the rules written for speed.

A card is its `Card.index` and a set of cards is its `Cards.mask`. The pass is twelve moves like any other:
each seat in turn lays three cards aside, one at a time. The engine's `Deal` is its plain version.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts_ai.hard.compiler import inline
from hearts_engine.play import cards
from hearts_engine.play.rules import Rules

State: TypeAlias = NDArray[np.int64]
Integers: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

# By seat.
HAND, TAKEN, GIVEN = 0, 4, 8
VOIDS = 12
"""By suit: a bit for each seat that has failed to follow it."""
# The deal.
TO_PLAY, TO_PASS, PASS_STEP, TRICKS, UNPLAYED, HEARTS_BROKEN = range(16, 22)
# The trick on the table.
PLAYED, BEST, WINNER, POINTS = range(22, 26)
# The rules, as the cards that break hearts and the cards barred from the first trick.
BREAKERS, BARRED = 26, 27
SIZE = 28

DECK, HEARTS, SPADES = cards.DECK.mask, cards.HEARTS.mask, cards.SPADES.mask
QUEEN, QUEEN_BIT, TWO_OF_CLUBS_BIT = (
    cards.QUEEN_OF_SPADES.index,
    cards.QUEEN_OF_SPADES.bit,
    cards.TWO_OF_CLUBS.bit,
)
FIRST_HEART = min(cards.HEARTS).index
ONE_SUIT = cards.CLUBS.mask


def blank(rules: Rules) -> State:
    """Before any card is dealt."""
    state = np.zeros(SIZE, np.int64)
    state[UNPLAYED] = DECK
    state[BREAKERS] = HEARTS | QUEEN_BIT * rules.queen_breaks_hearts
    state[BARRED] = 0 if rules.points_on_first_trick else HEARTS | QUEEN_BIT
    return state


@inline
def suit_of(card: int) -> int:
    return card * 79 >> 10  # card // 13


@inline
def suit_mask(card: int) -> int:
    return ONE_SUIT << 13 * suit_of(card)


@inline
def holding(mask: int, suit: int) -> int:
    """One suit of a mask, as 13 bits with the two lowest."""
    return mask >> 13 * suit & ONE_SUIT


@inline
def points_of(card: int) -> int:
    return 13 if card == QUEEN else int(card >= FIRST_HEART)


@inline
def legal(state: State) -> int:
    hand = int(state[HAND + state[TO_PLAY]])
    if state[TO_PASS]:
        return hand
    if state[PLAYED]:
        following = hand & suit_mask(state[BEST])
        return following or (hand if state[TRICKS] else hand & ~int(state[BARRED])) or hand
    if not state[TRICKS]:
        return TWO_OF_CLUBS_BIT
    return hand if state[HEARTS_BROKEN] else hand & ~HEARTS or hand


@inline
def move(state: State, card: int) -> None:
    seat = state[TO_PLAY]
    state[HAND + seat] &= ~(1 << card)
    if state[TO_PASS]:
        _lay_aside(state, seat, card)
    else:
        _play(state, seat, card)


@inline
def _lay_aside(state: State, seat: int, card: int) -> None:
    state[GIVEN + seat] |= 1 << card
    state[TO_PASS] -= 1
    if state[TO_PASS] % 3 == 0:
        state[TO_PLAY] = (seat + 1) & 3
    if not state[TO_PASS]:
        for giver in range(4):
            state[HAND + ((giver + state[PASS_STEP]) & 3)] |= state[GIVEN + giver]
        open_the_play(state)


@inline
def open_the_play(state: State) -> None:
    for seat in range(4):
        if state[HAND + seat] & TWO_OF_CLUBS_BIT:
            state[TO_PLAY] = seat


@inline
def _play(state: State, seat: int, card: int) -> None:
    state[UNPLAYED] &= ~(1 << card)
    state[HEARTS_BROKEN] |= state[BREAKERS] >> card & 1
    state[POINTS] += points_of(card)
    if state[PLAYED] and suit_of(card) != suit_of(state[BEST]):
        state[VOIDS + suit_of(state[BEST])] |= 1 << seat
    elif not state[PLAYED] or card > state[BEST]:
        state[BEST], state[WINNER] = card, seat
    state[PLAYED] += 1
    state[TO_PLAY] = (seat + 1) & 3
    if state[PLAYED] == 4:
        state[TAKEN + state[WINNER]] += state[POINTS]
        state[TO_PLAY] = state[WINNER]
        state[TRICKS] += 1
        state[PLAYED] = state[POINTS] = 0


@inline
def is_settled(state: State) -> bool:
    """Every point has been taken, so the rest of the deal changes nothing."""
    return not state[UNPLAYED] & (HEARTS | QUEEN_BIT) and not state[POINTS]


@inline
def score(state: State, seat: int) -> int:
    for shooter in range(4):
        if state[TAKEN + shooter] == 26:
            return 0 if shooter == seat else 26
    return int(state[TAKEN + seat])


@inline
def cost(state: State, seat: int) -> int:
    """The seat's points, with a moon valued by what it does to the gap between the seat and the others."""
    for shooter in range(4):
        if state[TAKEN + shooter] == 26:
            return -13 if shooter == seat else 13
    return int(state[TAKEN + seat])


@inline
def copy(source: State, target: State) -> None:
    for field in range(SIZE):
        target[field] = source[field]
