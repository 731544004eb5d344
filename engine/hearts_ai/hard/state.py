"""A deal as one flat array of integers, with the rules written for speed.

A card is its `Card.index` and a set of cards is its `Cards.mask`. The pass is twelve moves like any other:
each seat in turn lays three cards aside, one at a time. The engine's `Deal` is its plain version.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts_ai.hard.compiler import inline
from hearts_engine.play import cards
from hearts_engine.play.board import Board, barred_from_first_trick, breakers, leads_hearts_unbroken
from hearts_engine.play.rules import Rules
from hearts_engine.play.scoring import JACK_OF_DIAMONDS

State: TypeAlias = NDArray[np.int64]
Integers: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

# By seat: its hand, the cards that it passed, the cards in its tricks, and what those are worth.
HAND, GIVEN, WON, TAKEN = 0, 4, 8, 12
VOIDS = 16
"""By suit: a bit for each seat that has failed to follow it."""
SHED = 20
"""By suit: a bit for each seat that has discarded from it."""
# A bit for each seat that has let a chance to be rid of the queen go by, and for each that has led a spade.
SPARED_HER, LED_SPADES = 24, 25
MOON_HUNTERS = 26
"""A bit for each seat that plays for the moon and nothing else."""
# The deal.
TO_PLAY, TO_PASS, PASS_STEP, TRICKS, UNPLAYED, HEARTS_BROKEN = range(27, 33)
# The trick on the table.
PLAYED, BEST, WINNER, IN_TRICK, POINTS = range(33, 38)
# The rules, as the cards that may open, break hearts, excuse an early heart, or not go on the first trick.
OPENERS, BREAKERS, EXCUSES, BARRED = range(38, 42)
# The table's `Scoring`, and what its penalty cards are worth together.
POINT_CARDS, PENALTY_CARDS, PENALTY_POINTS = range(42, 45)
VALUES = 45
"""By card."""
SIZE = VALUES + 52

NOBODY = -1

DECK, HEARTS, SPADES = cards.DECK.mask, cards.HEARTS.mask, cards.SPADES.mask
QUEEN, QUEEN_BIT, TWO_OF_CLUBS_BIT = (
    cards.QUEEN_OF_SPADES.index,
    cards.QUEEN_OF_SPADES.bit,
    cards.TWO_OF_CLUBS.bit,
)
JACK, JACK_BIT = JACK_OF_DIAMONDS.index, JACK_OF_DIAMONDS.bit
ONE_SUIT = cards.CLUBS.mask
DIAMOND, SPADE, HEART = 1, 2, 3


def blank(rules: Rules) -> State:
    """Before any card is dealt."""
    state = np.zeros(SIZE, np.int64)
    board = Board.opened_by(0, rules)
    state[UNPLAYED], state[HEARTS_BROKEN] = DECK, board.hearts_broken
    state[OPENERS], state[EXCUSES] = board.options(cards.DECK).legal.mask, leads_hearts_unbroken(rules).mask
    state[BREAKERS], state[BARRED] = breakers(rules).mask, barred_from_first_trick(rules).mask
    scoring = rules.scoring
    state[POINT_CARDS], state[PENALTY_CARDS] = scoring.point_cards.mask, scoring.penalty_cards.mask
    state[PENALTY_POINTS] = scoring.value(scoring.penalty_cards)
    state[VALUES:] = list(scoring.values.values())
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
def legal(state: State) -> int:
    hand = int(state[HAND + state[TO_PLAY]])
    if state[TO_PASS]:
        return hand
    if state[PLAYED]:
        following = hand & suit_mask(state[BEST])
        return following or (hand if state[TRICKS] else hand & ~int(state[BARRED])) or hand
    if not state[TRICKS]:
        return hand & int(state[OPENERS])
    return hand if state[HEARTS_BROKEN] or not hand & ~state[EXCUSES] else hand & ~HEARTS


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
    state[IN_TRICK] |= 1 << card
    state[POINTS] += state[VALUES + card]
    if state[PLAYED] and suit_of(card) != suit_of(state[BEST]):
        state[VOIDS + suit_of(state[BEST])] |= 1 << seat
        state[SHED + suit_of(card)] |= 1 << seat
        state[SPARED_HER] |= (state[TRICKS] > 0) << seat
    elif state[PLAYED]:
        state[SPARED_HER] |= ((state[BEST] > QUEEN) & (suit_of(card) == SPADE)) << seat
        state[WINNER] = seat if card > state[BEST] else state[WINNER]
        state[BEST] = max(card, state[BEST])
    else:
        state[LED_SPADES] |= (suit_of(card) == SPADE) << seat
        state[BEST], state[WINNER] = card, seat
    state[PLAYED] += 1
    state[TO_PLAY] = (seat + 1) & 3
    if state[PLAYED] == 4:
        state[WON + state[WINNER]] |= state[IN_TRICK]
        state[TAKEN + state[WINNER]] += state[POINTS]
        state[TO_PLAY] = state[WINNER]
        state[TRICKS] += 1
        state[PLAYED] = state[IN_TRICK] = state[POINTS] = 0


@inline
def is_settled(state: State) -> bool:
    """Every point card has been taken, so the rest of the deal changes nothing."""
    return not (state[UNPLAYED] | state[IN_TRICK]) & state[POINT_CARDS]


@inline
def shooter_of(state: State) -> int:
    """The seat that has taken every penalty card, or NOBODY."""
    for seat in range(4):
        if not state[PENALTY_CARDS] & ~state[WON + seat]:
            return seat
    return NOBODY


@inline
def cost(state: State, seat: int) -> int:
    """What the seat took, but a moon counts as half a gain to the shooter and half a loss to the rest.

    That is what it does to the gaps between the seats, whether it adds or subtracts.
    """
    shooter, points, moon = shooter_of(state), int(state[TAKEN + seat]), int(state[PENALTY_POINTS])
    if shooter == NOBODY:
        return points
    return points + (moon >> 1) - (2 * moon if shooter == seat else 0)


@inline
def copy(source: State, target: State) -> None:
    for field in range(SIZE):
        target[field] = source[field]
