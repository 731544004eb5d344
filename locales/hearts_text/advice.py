"""A bot's advice, a review's comparisons, and the steps of the lesson, in words."""

from collections.abc import Iterable

from hearts_engine.advice import CATCH_ALL, Advice, Figure, Reason
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.seats import SEATS, BySeat
from hearts_locales import Language, Message
from hearts_text import comparisons
from hearts_text.cards import SuitName, card_name, card_names
from hearts_text.comparisons import figures
from hearts_text.lesson import STEPS
from hearts_text.reasons import SENTENCES, moon_bonus
from hearts_text.warnings import WARNINGS

_SEAT = Message("Seat {seat}")
_DECIMAL_POINT = Message(".", context="the decimal point")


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
        cards = _named(part.cards, language)
        said.append(_filled(sentence, part.reason, names, language, cards=cards[:1].upper() + cards[1:]))
    return " ".join(said)


def comparison(
    advice: Advice, played: Iterable[Card], figure: Figure | None, names: BySeat[str], language: Language
) -> str:
    """Of a review's two moves. From a newer worker, an unknown code makes it read as the catch-all."""
    own, better = Cards.of(played), Cards.of(advice.cards)
    moves = {"played": _named(own - better, language), "better": _named(better - own, language)}
    said = [
        _filled(sentence, part.reason, names, language, cards=_named(part.cards, language), **moves)
        for part in advice.parts
        if (sentence := comparisons.SENTENCES.get(part.reason.code))
    ]
    if len(said) < max(len(advice.parts), 1):
        return explanation(Advice(advice.cards, Reason(CATCH_ALL)), names, language)
    if figure and figure.code in figures.SENTENCES:
        said.append(_quoted(figure, language))
    return " ".join(said)


def lesson_step(step: Reason, names: BySeat[str], language: Language) -> str:
    return _filled(STEPS[step.code], step, names, language)


def _spoken_of(advice: Advice) -> Advice:
    """A pass that was stored without parts has one reason, which may be about only some of its cards."""
    card, suit = advice.reason.card, advice.reason.suit
    named = [each for each in advice.cards if each is card]
    of_the_suit = [each for each in advice.cards if each.suit is (suit if card is None else card.suit)]
    return advice._replace(cards=tuple(named or of_the_suit or advice.cards))


def _filled(message: Message, facts: Reason, names: BySeat[str], language: Language, **cards: str) -> str:
    if facts.number is not None:
        message = moon_bonus.SENTENCES.get(facts.code, message)
    return message.say(
        language,
        name=None if facts.seat is None else names[facts.seat],
        suit=None if facts.suit is None else SuitName.of(facts.suit, language),
        card=None if facts.card is None else card_name(facts.card, language),
        number=facts.number,
        **cards,
    )


def _quoted(figure: Figure, language: Language) -> str:
    """An average of hearts has one decimal, and a chance is in per cent."""
    played, better = (
        f"{number:.1f}".replace(".", _DECIMAL_POINT.say(language))
        if figure.code == "HEARTS_TAKEN"
        else round(100 * number)
        for number in (figure.played, figure.better)
    )
    return figures.SENTENCES[figure.code].say(language, played=played, better=better)


def _named(cards: Iterable[Card], language: Language) -> str:
    return card_names(cards, language) if cards else ""
