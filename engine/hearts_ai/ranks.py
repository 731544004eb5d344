"""Picking cards by their rank."""

from operator import attrgetter

from hearts_engine.play.cards import QUEEN_OF_SPADES, SPADES, Card, Cards

QUEEN = Cards(QUEEN_OF_SPADES.bit)
HIGH_SPADES = SPADES.above(QUEEN_OF_SPADES)
"""The ace and the king, which can catch the queen."""
LOW_SPADES = SPADES.below(QUEEN_OF_SPADES)

_RANK = attrgetter("rank")


def highest(cards: Cards) -> Card:
    return max(cards, key=_RANK)


def lowest(cards: Cards) -> Card:
    return min(cards, key=_RANK)


def runs(own: Cards, others: Cards) -> bool:
    """Led from the top, a suit's winners last until it is used up or the others have none."""
    winners = len(own.above(max(others))) if others else len(own)
    return winners >= min(len(own), len(others))
