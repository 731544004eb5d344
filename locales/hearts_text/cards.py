"""The names of the suits and the cards."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, Self

from hearts_engine.play.cards import Card, Suit
from hearts_locales import Language, Message

_SUITS = {
    Suit.CLUBS: Message("clubs", context="suit"),
    Suit.DIAMONDS: Message("diamonds", context="suit"),
    Suit.SPADES: Message("spades", context="suit"),
    Suit.HEARTS: Message("hearts", context="suit"),
}
_ONE_OF_SUIT = {
    Suit.CLUBS: Message("club", context="one card of a suit"),
    Suit.DIAMONDS: Message("diamond", context="one card of a suit"),
    Suit.SPADES: Message("spade", context="one card of a suit"),
    Suit.HEARTS: Message("heart", context="one card of a suit"),
}
_RANKS = {
    2: Message("two", context="rank in a card's name"),
    3: Message("three", context="rank in a card's name"),
    4: Message("four", context="rank in a card's name"),
    5: Message("five", context="rank in a card's name"),
    6: Message("six", context="rank in a card's name"),
    7: Message("seven", context="rank in a card's name"),
    8: Message("eight", context="rank in a card's name"),
    9: Message("nine", context="rank in a card's name"),
    10: Message("ten", context="rank in a card's name"),
    11: Message("jack", context="rank in a card's name"),
    12: Message("queen", context="rank in a card's name"),
    13: Message("king", context="rank in a card's name"),
    14: Message("ace", context="rank in a card's name"),
}
_CARD = Message("{rank} of {suit}")
_AND = Message("{first} and {second}", context="cards")


class SuitName(NamedTuple):
    """A detail for a message, in which {suit} is "clubs" and {suit.one} is "club"."""

    many: str
    one: str

    @classmethod
    def of(cls, suit: Suit, language: Language) -> Self:
        return cls(suit_name(suit, language), _ONE_OF_SUIT[suit].say(language))

    def __str__(self) -> str:
        return self.many


def suit_name(suit: Suit, language: Language) -> str:
    return _SUITS[suit].say(language)


def card_name(card: Card, language: Language) -> str:
    return _CARD.say(language, rank=_RANKS[card.rank], suit=_SUITS[card.suit])


def card_names(cards: Iterable[Card], language: Language) -> str:
    """A suit is named once, as in "ace, king and two of clubs"."""
    suits = [
        _CARD.say(
            language,
            rank=_listed([_RANKS[card.rank].say(language) for card in of_a_suit], language),
            suit=_SUITS[suit],
        )
        for suit, of_a_suit in groupby(sorted(cards, reverse=True), lambda card: card.suit)
    ]
    return _listed(suits, language)


def _listed(names: Sequence[str], language: Language) -> str:
    *others, last = names
    return _AND.say(language, first=", ".join(others), second=last) if others else last
