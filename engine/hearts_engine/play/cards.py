"""Cards, sets of cards, and how they are written."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property

RANKS = "23456789TJQKA"


class NotACardError(ValueError):
    """The text is malformed, which is different from naming a card that may not be played."""

    def __init__(self, text: str) -> None:
        super().__init__(f"{text[:20]!r} is not a card; write the rank and the suit, like QS or 10H")
        self.text = text


class Suit(IntEnum):
    """In the order that a hand is sorted."""

    CLUBS = 0
    DIAMONDS = 1
    SPADES = 2
    HEARTS = 3

    @property
    def symbol(self) -> str:
        return "♣♦♠♥"[self]

    @cached_property
    def cards(self) -> Cards:
        return _SUITS[self]


class Card:
    """One of the 52. Cards sort as a hand does, and there is only one of each, so `is` compares them."""

    __slots__ = ("bit", "code", "higher", "index", "lower", "rank", "suit")

    def __init__(self, suit: Suit, rank: int) -> None:
        self.suit = suit
        self.rank = rank
        """2 to 14, the ace."""
        self.index = 13 * suit + rank - 2
        self.bit = 1 << self.index
        self.lower = self.bit - (1 << 13 * suit)
        """The bits of the cards that it beats."""
        self.higher = (1 << 13 * (suit + 1)) - 2 * self.bit
        """The bits of those that beat it."""
        self.code = RANKS[rank - 2] + suit.name[0]

    @staticmethod
    def of(suit: Suit, rank: int) -> Card:
        return _CARDS[13 * suit + rank - 2]

    @staticmethod
    def parse(text: str) -> Card:
        """Reads TH, 10H, HT or T♥, in any case."""
        card = _SPELLINGS.get(text) or _SPELLINGS.get(text.strip().upper().translate(_EMOJI_SELECTORS))
        if card is None:
            raise NotACardError(text)
        return card

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index

    def __hash__(self) -> int:
        return self.index

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Card.parse, (self.code,)

    def __repr__(self) -> str:
        return self.code


def parse_cards(text: str) -> tuple[Card, ...]:
    """Reads cards between spaces or commas, keeping their order and any repeats."""
    return tuple(map(Card.parse, text.replace(",", " ").split()))


class Cards:
    """An immutable set of cards, which iterates in the order of a sorted hand."""

    __slots__ = ("mask",)

    def __init__(self, mask: int = 0) -> None:
        self.mask = mask

    @staticmethod
    def of(cards: Iterable[Card]) -> Cards:
        mask = 0
        for card in cards:
            mask |= card.bit
        return Cards(mask)

    @staticmethod
    def parse(text: str) -> Cards:
        return Cards.of(parse_cards(text))

    def adding(self, cards: Iterable[Card]) -> Cards:
        mask = self.mask
        for card in cards:
            mask |= card.bit
        return Cards(mask)

    def without(self, card: Card) -> Cards:
        return Cards(self.mask & ~card.bit)

    def above(self, card: Card) -> Cards:
        """Those of the card's suit that beat it."""
        return Cards(self.mask & card.higher)

    def below(self, card: Card) -> Cards:
        """Those of the card's suit that it beats."""
        return Cards(self.mask & card.lower)

    @property
    def codes(self) -> list[str]:
        return [card.code for card in self]

    def __and__(self, other: Cards) -> Cards:
        return Cards(self.mask & other.mask)

    def __or__(self, other: Cards) -> Cards:
        return Cards(self.mask | other.mask)

    def __sub__(self, other: Cards) -> Cards:
        return Cards(self.mask & ~other.mask)

    def __le__(self, other: Cards) -> bool:
        return not self.mask & ~other.mask

    def __contains__(self, card: Card) -> bool:
        return bool(self.mask & card.bit)

    def __iter__(self) -> Iterator[Card]:
        mask = self.mask
        while mask:
            lowest = mask & -mask
            yield _CARDS[lowest.bit_length() - 1]
            mask ^= lowest

    def __bool__(self) -> bool:
        return self.mask != 0

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cards) and self.mask == other.mask

    def __hash__(self) -> int:
        return hash(self.mask)

    def __str__(self) -> str:
        return " ".join(self.codes)

    def __repr__(self) -> str:
        return f"Cards({self})"


def _spellings(card: Card) -> Iterator[str]:
    for rank in {card.code[0], "10" if card.rank == 10 else card.code[0]}:
        for suit in (card.code[1], card.suit.symbol, "♧♢♤♡"[card.suit]):
            yield rank + suit
            yield suit + rank


_CARDS = tuple(Card(suit, rank) for suit in Suit for rank in range(2, 15))
_SUITS = tuple(Cards.of(card for card in _CARDS if card.suit is suit) for suit in Suit)
_SPELLINGS = {spelling: card for card in _CARDS for spelling in _spellings(card)}
_EMOJI_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))

NO_CARDS = Cards()
DECK = Cards.of(_CARDS)
CLUBS, DIAMONDS, SPADES, HEARTS = _SUITS
TWO_OF_CLUBS = Card.parse("2C")
QUEEN_OF_SPADES = Card.parse("QS")
