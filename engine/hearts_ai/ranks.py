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
    return _above_all(own, others) >= min(len(own), len(others))


def stopping_power(own: Cards, others: Cards) -> float:
    """Roughly the chance that a holding wins a round of its suit: its top must outwait the higher cards."""
    if not own:
        return 0.0
    higher, guards = _above_all(others, own), len(own) - 1
    return 0.85**higher * 0.45 ** max(higher - guards, 0)


def _above_all(cards: Cards, others: Cards) -> int:
    """How many of the cards beat all the others of their suit."""
    return (cards.mask >> others.mask.bit_length()).bit_count()
