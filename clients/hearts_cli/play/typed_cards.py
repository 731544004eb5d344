"""Cards as people type them: "3", "qs", "10♥", "queen of spades", "MAÇA KIZI", "kupa 10"."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress

from hearts_engine.play.cards import Card, NotACardError, Suit

MOST_WORDS = 16
YES = ("yes", "y", "evet", "e")

_SUIT_WORDS = (
    "c ♣ ♧ club clubs sinek",
    "d ♦ ♢ diamond diamonds karo",
    "s ♠ ♤ spade spades maca",
    "h ♥ ♡ heart hearts kupa",
)
_RANK_WORDS = (
    "2 two deuce iki ikili ikilisi",
    "3 three uc uclu uclusu",
    "4 four dort dortlu dortlusu",
    "5 five bes besli beslisi",
    "6 six alti altili altilisi",
    "7 seven yedi yedili yedilisi",
    "8 eight sekiz sekizli sekizlisi",
    "9 nine dokuz dokuzlu dokuzlusu",
    "10 t ten on onlu onlusu",
    "j jack vale valesi",
    "q queen kiz kizi",
    "k king papaz papazi",
    "a ace as asi",
)
_SUITS = {word: suit for suit, words in zip(Suit, _SUIT_WORDS, strict=True) for word in words.split()}
_RANKS = {word: rank for rank, words in enumerate(_RANK_WORDS, 2) for word in words.split()}
_FILLERS = ("of", "the", "play", "pass", "oyna", "gec")
_TURKISH_ENDING = re.compile(r"(?<=\d)['’]?l[iu](s[iu])?\b")  # kupa 10'lu


def folded(text: str) -> str:
    """Lower case and without accents, so that every keyboard and every Caps Lock agree."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M")).strip()


def meanings(text: str, hand: Sequence[Card], wanted: int) -> list[tuple[Card, ...]]:
    """What a line may mean: none if it is not cards, and several if it is ambiguous.

    In "3 kupa 10" either number may be a place in the hand. Readings with as many cards as are wanted come
    before the others, and among them those whose cards are all held.
    """
    readings = set(_readings(_words(text), hand))
    fitting = {cards for cards in readings if len(cards) == wanted} or readings
    held = {cards for cards in fitting if all(card in hand for card in cards)}
    return sorted(held or fitting)


def _words(text: str) -> list[str]:
    words = []
    for word in re.findall(r"[,;]|[^\s,;]+", _TURKISH_ENDING.sub("", folded(text)).rstrip(".")):
        words += [word] if _short_form(word) else re.findall(r"[0-9]+|[a-z]+|.", word)
    return [word for word in words if word not in _FILLERS] if len(words) <= MOST_WORDS else ["?"]


def _readings(words: list[str], hand: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
    if not words:
        yield ()
    elif words[0] in (",", ";", "and", "ve"):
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
