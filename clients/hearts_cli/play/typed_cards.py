"""Cards as people type them: "3", "qs", "10♥", "queen of spades", or the same in another language."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from hearts_cli.play.typed_words import folded, in_any_language
from hearts_engine.play.cards import Card, NotACardError, Suit
from hearts_locales import Message

MOST_WORDS = 16

_SUIT_WORDS = (
    ("c♣♧", Message("club clubs", context="words to type")),
    ("d♦♢", Message("diamond diamonds", context="words to type")),
    ("s♠♤", Message("spade spades", context="words to type")),
    ("h♥♡", Message("heart hearts", context="words to type")),
)
_RANK_WORDS = (
    ("2", Message("two deuce", context="words to type")),
    ("3", Message("three", context="words to type")),
    ("4", Message("four", context="words to type")),
    ("5", Message("five", context="words to type")),
    ("6", Message("six", context="words to type")),
    ("7", Message("seven", context="words to type")),
    ("8", Message("eight", context="words to type")),
    ("9", Message("nine", context="words to type")),
    ("10 t", Message("ten", context="words to type")),
    ("j", Message("jack", context="words to type")),
    ("q", Message("queen", context="words to type")),
    ("k", Message("king", context="words to type")),
    ("a", Message("ace", context="words to type")),
)
_SUITS = {
    word: suit
    for suit, (symbols, names) in zip(Suit, _SUIT_WORDS, strict=True)
    for word in (*symbols, *in_any_language(names))
}
_RANKS = {
    word: rank
    for rank, (symbols, names) in enumerate(_RANK_WORDS, 2)
    for word in (*symbols.split(), *in_any_language(names))
}
_AND = {",", ";"} | in_any_language(Message("and", context="words to type"))
# Translators: these may stand anywhere among the cards, and are skipped.
_FILLERS = in_any_language(Message("of the play pass", context="words to type"))
# Translators: endings that may follow a rank in digits, with or without an apostrophe, as in "10-spot".
_ENDINGS = in_any_language(Message("-spot", context="words to type"))
_ENDING = re.compile(rf"(?<=\d)['’]?({'|'.join(map(re.escape, _ENDINGS))})\b")


def meanings(text: str, hand: Sequence[Card], wanted: int) -> list[tuple[Card, ...]]:
    """What a line may mean: none if it is not cards, and several if it is ambiguous.

    In "3 hearts 10" either number may be a place in the hand. Readings with as many cards as are wanted come
    before the others, and among them those whose cards are all held.
    """
    readings = set(_readings(_words(text), hand))
    fitting = {cards for cards in readings if len(cards) == wanted} or readings
    held = {cards for cards in fitting if all(card in hand for card in cards)}
    return sorted(held or fitting)


def _words(text: str) -> list[str]:
    words = []
    for word in re.findall(r"[,;]|[^\s,;]+", _ENDING.sub("", folded(text)).rstrip(".")):
        words += [word] if _short_form(word) else re.findall(r"[0-9]+|[^\W\d_]+|.", word)
    return [word for word in words if word not in _FILLERS] if len(words) <= MOST_WORDS else ["?"]


def _readings(words: list[str], hand: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
    if not words:
        yield ()
    elif words[0] in _AND:
        yield from _readings(words[1:], hand)
    else:
        for card, length in _first_cards(words, hand):
            for rest in _readings(words[length:], hand):
                yield (card, *rest)


def _first_cards(words: list[str], hand: Sequence[Card]) -> Iterator[tuple[Card, int]]:
    """Each card that the words may begin with, and how many of them it takes."""
    if card := _short_form(words[0]):
        yield card, 1
    if words[0].isdecimal() and 1 <= int(words[0]) <= len(hand):
        yield hand[int(words[0]) - 1], 1
    if len(words) > 1:
        for rank, suit in ((words[0], words[1]), (words[1], words[0])):
            if rank in _RANKS and suit in _SUITS:
                yield Card.of(_SUITS[suit], _RANKS[rank]), 2


def _short_form(word: str) -> Card | None:
    with suppress(NotACardError):
        return Card.parse(word)
    return None
