"""A bot's advice, and the steps of the lesson, in words."""

from hearts_engine.advice import CATCH_ALL, Advice, Reason
from hearts_engine.play.cards import Card
from hearts_engine.play.seats import SEATS, BySeat
from hearts_locales import Language, Message
from hearts_text.cards import SuitName, card_name, card_names
from hearts_text.lesson import STEPS
from hearts_text.reasons import SENTENCES, moon_bonus
from hearts_text.warnings import WARNINGS

_SEAT = Message("Seat {seat}")


def seat_names(language: Language) -> BySeat[str]:
    """For a record or a position, which name nobody."""
    return tuple(_SEAT.say(language, seat=seat) for seat in SEATS)


def explanation(advice: Advice, names: BySeat[str], language: Language) -> str:
    """From a newer worker, an unknown warning is left out, and an unknown reason reads as the catch-all."""
    said = []
    if advice.warning and advice.warning.code in WARNINGS:
        said.append(_filled(WARNINGS[advice.warning.code], advice.warning, names, language))
    for part in advice.parts or [_spoken_of(advice)]:
        sentence = SENTENCES.get(part.reason.code, SENTENCES[CATCH_ALL])
        said.append(_filled(sentence, part.reason, names, language, part.cards))
    return " ".join(said)


def lesson_step(step: Reason, names: BySeat[str], language: Language) -> str:
    return _filled(STEPS[step.code], step, names, language)


def _spoken_of(advice: Advice) -> Advice:
    """A pass that was stored without parts has one reason, which may be about only some of its cards."""
    card, suit = advice.reason.card, advice.reason.suit
    named = [each for each in advice.cards if each is card]
    of_the_suit = [each for each in advice.cards if each.suit is (suit if card is None else card.suit)]
    return advice._replace(cards=tuple(named or of_the_suit or advice.cards))


def _filled(
    message: Message, facts: Reason, names: BySeat[str], language: Language, cards: tuple[Card, ...] = ()
) -> str:
    if facts.number is not None:
        message = moon_bonus.SENTENCES.get(facts.code, message)
    return message.say(
        language,
        name=None if facts.seat is None else names[facts.seat],
        suit=None if facts.suit is None else SuitName.of(facts.suit, language),
        card=None if facts.card is None else card_name(facts.card, language),
        cards=_capitalised(card_names(cards, language)) if cards else None,
        number=facts.number,
    )


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
