"""What parting with a card does for a club player's later tricks, very roughly in points."""

from hearts_ai.odds import height
from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES
from hearts_ai.reading import Reading
from hearts_engine.play.cards import QUEEN_OF_SPADES, SPADES, Card, Suit

_ENOUGH_GUARDS = 4
"""With this many low spades, the others run out before a big one must be played."""


def cost_later(reading: Reading, card: Card) -> float:
    """Below zero if the hand is better off without it."""
    cards = reading.trick.cards
    if not cards:
        return _after_leading(reading, card)
    return (
        _after_following(reading, card) if card.suit is cards[0].suit else -_danger_of_keeping(reading, card)
    )


def _after_leading(reading: Reading, card: Card) -> float:
    hand = reading.view.hand
    if card is QUEEN_OF_SPADES:
        return 0.0 if height(reading, card) else -reading.queen_points
    cost = -0.06 * card.rank  # of two safe leads the higher goes first, and the lower is kept for ducking
    if card.suit is Suit.SPADES and QUEEN_OF_SPADES in hand:
        return cost + 3.5  # it would strip her guards
    if reading.queen_is_out and card in LOW_SPADES:
        smoking_her_out_is_safe = not hand & HIGH_SPADES or len(hand & LOW_SPADES) >= _ENOUGH_GUARDS
        return cost if smoking_her_out_is_safe else cost + 1.8
    return cost + 0.3 * len(hand & card.suit.cards)  # a short suit is soonest a void


def _after_following(reading: Reading, card: Card) -> float:
    if card is QUEEN_OF_SPADES:
        return -_danger_of_keeping(reading, card) if card < reading.trick.best else 0.0
    catches_the_queen = reading.queen_is_out and card in HIGH_SPADES
    return -1.3 * height(reading, card) - 0.03 * card.rank - 2.0 * catches_the_queen


def _danger_of_keeping(reading: Reading, card: Card) -> float:
    hand, outstanding = reading.view.hand, reading.outstanding
    if card is QUEEN_OF_SPADES:
        return 10.0 if len(hand & SPADES) <= _ENOUGH_GUARDS else 4.5
    if reading.queen_is_out and card in HIGH_SPADES:
        return 5.0 if len(hand & LOW_SPADES) < _ENOUGH_GUARDS else 0.8
    if card.suit is Suit.SPADES and (reading.queen_is_out or QUEEN_OF_SPADES in hand):
        return -4.0  # a guard
    is_a_heart = card.suit is Suit.HEARTS
    if not outstanding.below(card):
        return 0.4 * is_a_heart - 0.8  # it can always duck, or its suit will not be led again
    # Each round of a suit draws about two of the lower cards, so each guard may be higher than the last.
    guards = sum([len(outstanding.below(low)) <= 2 * place for place, low in enumerate(hand.below(card), 1)])
    return 2.4 * height(reading, card) + 0.8 * is_a_heart - 0.24 * guards - 0.14 * len(hand & card.suit.cards)
