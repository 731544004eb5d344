"""A bot's reason as a sentence."""

from hearts_engine.advice import Reason
from hearts_engine.play.seats import SEATS, BySeat
from hearts_locales import Language, Words
from hearts_text.cards import card_name, suit_name
from hearts_text.reasons import CATCH_ALL, SENTENCES

_SEAT = Words("Seat {seat}", "Koltuk {seat}")


def seat_names(language: Language) -> BySeat[str]:
    """For a record or a position, which name nobody."""
    return tuple(_SEAT.say(language, seat=seat) for seat in SEATS)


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
