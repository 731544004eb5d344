"""The names of the suits and the cards."""

from hearts_engine.play.cards import Card, Suit
from hearts_locales import Language, Words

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
