"""The documented shuffle, repeated by the client so that it need not trust the server's."""

import hmac
from collections.abc import Iterable
from hashlib import sha256

MAX_ENTROPY_BYTES = 32

_DECK = [rank + suit for suit in "CDSH" for rank in "23456789TJQKA"]


def hash_of_seed(seed: bytes) -> bytes:
    return sha256(seed).digest()


def shuffled_hands(seed: bytes, entropy_by_seat: Iterable[bytes]) -> list[set[str]]:
    """Sorts the deck by SHA-256 of a key followed by each card's code, and cuts it into runs of 13."""
    entropy = b"".join(bytes([len(each)]) + each for each in entropy_by_seat)
    key = hmac.digest(seed, entropy, "sha256")
    deck = sorted(_DECK, key=lambda card: sha256(key + card.encode()).digest())
    return [set(deck[start : start + 13]) for start in range(0, len(deck), 13)]
