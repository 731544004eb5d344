"""A bot's reason as a sentence."""

from hearts_engine.advice import CATCH_ALL, Reason
from hearts_engine.play.seats import SEATS, BySeat
from hearts_locales import Language, Message
from hearts_text.cards import SuitName, card_name
from hearts_text.reasons import SENTENCES

_SEAT = Message("Seat {seat}")


def seat_names(language: Language) -> BySeat[str]:
    """For a record or a position, which name nobody."""
    return tuple(_SEAT.say(language, seat=seat) for seat in SEATS)


def sentence(reason: Reason, names: BySeat[str], language: Language) -> str:
    """A code from a newer worker reads as the catch-all."""
    return SENTENCES.get(reason.code, SENTENCES[CATCH_ALL]).say(
        language,
        name=None if reason.seat is None else names[reason.seat],
        suit=None if reason.suit is None else SuitName.of(reason.suit, language),
        card=None if reason.card is None else card_name(reason.card, language),
        number=reason.number,
    )
