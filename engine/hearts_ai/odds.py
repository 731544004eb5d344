"""A club player's rough odds."""

from hearts_ai.ranks import HIGH_SPADES
from hearts_ai.reading import Reading
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card

_HELD_ELSEWHERE = 0.69
"""The chance that a seat lacks one given card: over two in three, as players pass to make voids."""


def height(reading: Reading, card: Card) -> float:
    """The share of its suit's outstanding cards that a card beats; 1 when there are none."""
    lower, higher = len(reading.outstanding.below(card)), len(reading.outstanding.above(card))
    return lower / (lower + higher) if higher else 1.0


def points_to_come(reading: Reading, card: Card) -> float:
    """What the seats behind can be expected to add to a trick that this card is winning."""
    suit = card.suit.cards
    void_by_chance = _HELD_ELSEWHERE ** len(reading.outstanding & suit)
    points = 0.0
    for seat in reading.behind:
        may_hold = reading.may_hold[seat]
        void = void_by_chance if may_hold & suit else 1.0
        if QUEEN_OF_SPADES in may_hold:
            may_drop_her = card in HIGH_SPADES if card in SPADES else void
            points += may_drop_her * reading.queen_points / reading.queen_holders
        if may_hold & HEARTS:
            points += 1.0 if card in HEARTS else void
    return points
