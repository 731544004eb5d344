"""A move with its reason. A reason is a code and its facts, and becomes words only when someone reads it."""

from typing import NamedTuple

from hearts_engine.advice.sentences import CATCH_ALL, SENTENCES
from hearts_engine.cards import Card, Suit
from hearts_engine.language import Language, card_name, suit_name
from hearts_engine.seats import BySeat, Seat


class Reason(NamedTuple):
    """Stored in events, so a code keeps its meaning and its facts for good."""

    code: str
    seat: Seat | None = None
    suit: Suit | None = None
    card: Card | None = None
    number: int | None = None


class Advice(NamedTuple):
    cards: tuple[Card, ...]
    """Three to pass, or one to play."""
    reason: Reason


def sentence(reason: Reason, names: BySeat[str], language: Language) -> str:
    """A code from a newer worker reads as the catch-all."""
    return SENTENCES.get(reason.code, SENTENCES[CATCH_ALL]).say(
        language,
        name=None if reason.seat is None else names[reason.seat],
        suit=None if reason.suit is None else suit_name(reason.suit, language),
        one=None if reason.suit is None else suit_name(reason.suit, language).removesuffix("s"),
        card=None if reason.card is None else card_name(reason.card, language),
        number=reason.number,
    )
