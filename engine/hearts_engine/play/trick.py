"""One card from each seat."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from hearts_engine.play.cards import Card, Suit
from hearts_engine.play.seats import Seat


class Trick(NamedTuple):
    leader: Seat
    cards: tuple[Card, ...] = ()

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def to_play(self) -> Seat:
        return (self.leader + len(self.cards)) % 4

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == 4

    @property
    def best(self) -> Card:
        """The highest card of the suit led, so far."""
        return _best(self.cards)

    @property
    def winner(self) -> Seat:
        leader, cards = self
        return (leader + cards.index(_best(cards))) % 4

    def plays(self) -> Iterator[tuple[Seat, Card]]:
        for position, card in enumerate(self.cards):
            yield (self.leader + position) % 4, card


def _best(cards: tuple[Card, ...]) -> Card:
    best = cards[0]
    for card in cards:
        if card.suit is best.suit and card.rank > best.rank:
            best = card
    return best
