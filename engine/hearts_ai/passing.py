"""A club player's pass: the three cards that leave the safest hand. Danger is very roughly in points."""

from functools import cache
from itertools import combinations

from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES
from hearts_engine.play.cards import CLUBS, DIAMONDS, HEARTS, QUEEN_OF_SPADES, SPADES, Card, Cards

_STOPPER_RANK = 11
"""A heart this high, with a lower one to wait with, can usually take a trick from a shooter."""


def pass_from(hand: Cards) -> tuple[Card, ...]:
    # Only a suit's top cards are ever worth passing, which leaves far fewer passes to weigh.
    candidates = [card for card in hand if len(hand.above(card)) < 3]
    return min(combinations(candidates, 3), key=lambda cards: _danger(hand - Cards.of(cards)))


def _danger(kept: Cards) -> float:
    side_suits = _side_suit_danger(kept & CLUBS) + _side_suit_danger(kept & DIAMONDS)
    return side_suits + _spade_danger(kept & SPADES) + _heart_danger(kept & HEARTS)


@cache
def _heart_danger(hearts: Cards) -> float:
    has_a_stopper = len(hearts) > 1 and max(hearts).rank >= _STOPPER_RANK
    return 0.55 * _exposure(hearts) - 0.5 * has_a_stopper


@cache
def _side_suit_danger(cards: Cards) -> float:
    rounds_before_a_discard = min(len(cards), 3)
    return 0.3 * _exposure(cards) + 0.5 * rounds_before_a_discard


@cache
def _spade_danger(spades: Cards) -> float:
    """Low spades guard the queen, the king and the ace against spade leads, and are always worth keeping."""
    guards, high = len(spades & LOW_SPADES), len(spades & HIGH_SPADES)
    if QUEEN_OF_SPADES in spades:
        return max(17 - 2.5 * (guards + high), 1) - 0.6 * guards
    return high * max(6.5 - guards, 0.3) - 0.6 * guards


def _exposure(cards: Cards) -> float:
    """How far the cards stand above a holding that ducks every round, such as 4, 7, 9 and queen."""
    return sum(max(card.rank - (4.5 + 2.5 * place), 0) for place, card in enumerate(cards))
