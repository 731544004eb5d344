"""From a seed to four hands, in a way that any language can repeat."""

import hmac
from hashlib import sha256
from typing import NamedTuple

from hearts_engine.play.cards import DECK, Cards
from hearts_engine.play.seats import SEATS, BySeat

MAX_ENTROPY_BYTES = 32


class Shuffle(NamedTuple):
    """The dealer's seed, and the randomness that each seat added after seeing its hash."""

    seed: bytes
    entropy: BySeat[bytes] = (b"",) * 4

    @property
    def seed_hash(self) -> bytes:
        return sha256(self.seed).digest()

    @property
    def hands(self) -> BySeat[Cards]:
        shares = b"".join(bytes([len(share)]) + share for share in self.entropy)
        return shuffled_hands(hmac.digest(self.seed, shares, "sha256"))


def shuffled_hands(key: bytes) -> BySeat[Cards]:
    """Sorts the deck by SHA-256 of the key followed by each card's code, and cuts it into four runs of 13.

    Sorting by independent uniform values makes every order equally likely, with no modulo bias to avoid.
    """
    deck = sorted(DECK, key=lambda card: sha256(key + card.code.encode()).digest())
    return tuple(Cards.of(deck[13 * seat : 13 * seat + 13]) for seat in SEATS)
