"""A club player's pass: the three cards that leave the safest hand. Danger is very roughly in points."""

from collections.abc import Callable
from functools import cache
from itertools import combinations

from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES
from hearts_engine.play.cards import CLUBS, DIAMONDS, HEARTS, QUEEN_OF_SPADES, SPADES, Card, Cards

_STOPPER_RANK = 11
"""A heart this high, with a lower one to wait with, can usually take a trick from a shooter."""


def pass_from(hand: Cards) -> tuple[Card, ...]:
    # Only a suit's top cards are ever worth passing, which leaves far fewer passes to weigh.
    candidates = [card for card in hand if len(hand.above(card)) < 3]
    # There are still up to 220, so each is weighed by its suits' masks, with no set of cards made for it.
    held, clubs, diamonds, spades, hearts = hand.mask, CLUBS.mask, DIAMONDS.mask, SPADES.mask, HEARTS.mask

    def danger(passed: tuple[Card, Card, Card]) -> float:
        first, second, third = passed
        kept = held - first.bit - second.bit - third.bit
        side_suits = _side_suit_danger(kept & clubs) + _side_suit_danger(kept & diamonds)
        return side_suits + _spade_danger(kept & spades) + _heart_danger(kept & hearts)

    return min(combinations(candidates, 3), key=danger)


def _by_mask(danger: Callable[[Cards], float]) -> Callable[[int], float]:
    return cache(lambda mask: danger(Cards(mask)))


@_by_mask
def _heart_danger(hearts: Cards) -> float:
    has_a_stopper = len(hearts) > 1 and max(hearts).rank >= _STOPPER_RANK
    return 0.55 * _exposure(hearts) - 0.5 * has_a_stopper


@_by_mask
def _side_suit_danger(cards: Cards) -> float:
    rounds_before_a_discard = min(len(cards), 3)
    return 0.3 * _exposure(cards) + 0.5 * rounds_before_a_discard


@_by_mask
def _spade_danger(spades: Cards) -> float:
    """Low spades guard the queen, the king and the ace against spade leads, and are always worth keeping."""
    guards, high = len(spades & LOW_SPADES), len(spades & HIGH_SPADES)
    if QUEEN_OF_SPADES in spades:
        return max(17 - 2.5 * (guards + high), 1) - 0.6 * guards
    return high * max(6.5 - guards, 0.3) - 0.6 * guards


def _exposure(cards: Cards) -> float:
    """How far the cards stand above a holding that ducks every round, such as 4, 7, 9 and queen."""
    return sum(max(card.rank - (4.5 + 2.5 * place), 0) for place, card in enumerate(cards))
