"""The languages that players read, and the names of the cards in them."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from hearts_engine.cards import Card, Suit


class Language(StrEnum):
    ENGLISH = "en"
    TURKISH = "tr"


class Words(NamedTuple):
    """The same thing said in each language, so that neither can be forgotten."""

    english: str
    turkish: str

    def say(self, language: Language, **details: object) -> str:
        text = self.turkish if language is Language.TURKISH else self.english
        return text.format(**details) if details else text

    def filled(self, **details: object) -> Words:
        """For when the details are known before the language is."""
        return Words(*(self.say(language, **details) for language in Language))


_SUITS = (
    Words("clubs", "sinek"),
    Words("diamonds", "karo"),
    Words("spades", "maça"),
    Words("hearts", "kupa"),
)

# The Turkish ranks are in the form that follows a suit: "maça kızı".
_RANKS = (
    Words("two", "ikilisi"),
    Words("three", "üçlüsü"),
    Words("four", "dörtlüsü"),
    Words("five", "beşlisi"),
    Words("six", "altılısı"),
    Words("seven", "yedilisi"),
    Words("eight", "sekizlisi"),
    Words("nine", "dokuzlusu"),
    Words("ten", "onlusu"),
    Words("jack", "valesi"),
    Words("queen", "kızı"),
    Words("king", "papazı"),
    Words("ace", "ası"),
)


def suit_name(suit: Suit, language: Language) -> str:
    return _SUITS[suit].say(language)


def card_name(card: Card, language: Language) -> str:
    rank, suit = _RANKS[card.rank - 2].say(language), suit_name(card.suit, language)
    return Words("{rank} of {suit}", "{suit} {rank}").say(language, rank=rank, suit=suit)
