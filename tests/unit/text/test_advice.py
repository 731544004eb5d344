"""A reason as a player reads it."""

import re

import pytest

from hearts_engine.advice import CATCH_ALL, Advice, Reason
from hearts_engine.play.cards import Card, Suit, parse_cards
from hearts_locales import Language, available_languages
from hearts_text.advice import explanation
from hearts_text.lesson import STEPS
from hearts_text.reasons import SENTENCES
from hearts_text.warnings import WARNINGS

NAMES = ("Ada", "Hops", "Pip", "Shelly")
MESSAGES = [*SENTENCES.values(), *WARNINGS.values(), *STEPS.values()]


def sentence(reason, names, language):
    return explanation(Advice(parse_cards("QD"), reason), names, language)


def test_a_sentence_names_the_seat_and_the_suit():
    reason = Reason("AVOID_VOID_QUEEN", seat=2, suit=Suit.CLUBS)
    assert [sentence(reason, NAMES, language) for language in map(Language, ("en", "tr"))] == [
        "Avoid clubs: Pip has none, and so could play the 13-point queen of spades instead.",
        "Ele sinek ile başlama: Pip bu türü bitirdi, yerine 13 puanlık maça kızını oynayabilir.",
    ]


def test_every_code_has_one_short_sentence_of_its_own_in_each_language():
    reasons = [Reason(code, 3, Suit.DIAMONDS, Card.parse("QD"), 100) for code in SENTENCES]
    sentences = [
        sentence(reason, NAMES, language) for reason in reasons for language in available_languages()
    ]
    assert len(set(sentences)) == len(available_languages()) * len(SENTENCES)
    for text in sentences:
        assert text[0].isupper(), text
        assert re.fullmatch(r"[^.!{}]{20,130}[.!]", text), text


def test_no_turkish_suffix_is_put_on_a_name_or_any_other_detail():
    templates = [message.template(Language("tr")) for message in MESSAGES]
    assert not [template for template in templates if re.search(r"}[\w'’]", template)]


@pytest.mark.parametrize("language", available_languages())
def test_a_code_from_a_newer_worker_reads_as_the_catch_all(language):
    unknown = Reason("FINESSE", seat=1)
    assert sentence(unknown, NAMES, language) == sentence(Reason(CATCH_ALL), NAMES, language)


def test_a_name_is_inserted_as_plain_text():
    said = sentence(Reason("STOP_MOON", seat=0), ("{card} %s", *NAMES[1:]), Language.ENGLISH)
    assert "if {card} %s takes" in said


def test_a_pass_names_each_of_its_cards_before_the_reason_for_it():
    spades = Advice(parse_cards("KS AS"), Reason("PASS_QUEEN_CATCHER", card=Card.parse("AS")))
    advice = Advice(
        parse_cards("JD KS AS"), spades.reason, (spades, Advice(parse_cards("JD"), Reason("PASS_HIGH")))
    )
    assert [explanation(advice, NAMES, language) for language in map(Language, ("en", "tr"))] == [
        "Ace and king of spades: a spade above the queen could win you her 13 points. "
        "Jack of diamonds: high cards win tricks, and tricks can bring points.",
        "Maça ası ve papazı: kızdan büyük maça, sana 13 puanlık maça kızını aldırabilir. "
        "Karo valesi: büyük kartlar el alır, eller de ceza puanı getirebilir.",
    ]


@pytest.mark.parametrize(
    ("reason", "named"),
    [
        (Reason("PASS_HIGH_HEART", card=Card.parse("JH")), "Jack of hearts"),
        (Reason("PASS_KEEP_STOPPER", card=Card.parse("AH")), "Jack and four of hearts"),
        (Reason("PASS_VOID", suit=Suit.CLUBS), "Nine of clubs"),
        (Reason("PASS_FOR_MOON"), "Jack and four of hearts and nine of clubs"),
    ],
)
def test_a_pass_stored_by_release_1_names_the_cards_that_its_one_reason_is_about(reason, named):
    assert explanation(Advice(parse_cards("9C 4H JH"), reason), NAMES, Language.ENGLISH).startswith(
        f"{named}:"
    )


def test_a_warning_comes_before_the_reason_unless_it_is_from_a_newer_worker():
    def warned(code):
        advice = Advice(parse_cards("2D"), Reason("ONLY_CARD"), warning=Reason(code, seat=2))
        return explanation(advice, NAMES, Language.ENGLISH)

    assert re.fullmatch(
        "Careful: Pip could .* costs you 26.* It is the only card you may play.", warned("MOON_THREAT")
    )
    assert warned("ECLIPSE") == "It is the only card you may play."


SLANG = {
    "en": r"duck|smok|\bvoid|discard|\blead|\bled\b|shed|throw|dump|unload|guard|hide|catch|cash|exit|stopper"
    r"|\bfall|\bdrop|follow|shown out|still out|within reach|under\b|from the top|broken|moon",
    "tr": r"altta|altın[ad]|üstüne|\bçık|\bdüş(?!ük)|sıkıştır|geçil|\byerde|çak"
    r"|\bat\b|\bat[aıt]|koru|\bay[ıi]\b",
}


@pytest.mark.parametrize("language", SLANG)
def test_a_card_players_slang_appears_only_in_quotes_where_it_is_explained(language):
    templates = [re.sub("“.*?”", "", message.template(Language(language))) for message in MESSAGES]
    assert [each for each in templates if re.search(SLANG[language], each, re.IGNORECASE)] == []
