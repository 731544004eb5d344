"""From a seed to four hands, in a way that any language can repeat."""

from hashlib import sha256

from hearts_engine.cards import DECK, Cards
from hearts_engine.seats import SEATS, BySeat


def shuffled_hands(seed: bytes) -> BySeat[Cards]:
    """Sorts the deck by SHA-256 of the seed followed by each card's code, and cuts it into four runs of 13.

    Sorting by independent uniform keys makes every order equally likely, with no modulo bias to avoid.
    """
    deck = sorted(DECK, key=lambda card: sha256(seed + card.code.encode()).digest())
    return tuple(Cards.of(deck[13 * seat : 13 * seat + 13]) for seat in SEATS)
