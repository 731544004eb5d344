"""A reason as a player reads it."""

import re

import pytest

from hearts_engine.advice import CATCH_ALL, Advice, Figure, MistakeKind, Reason
from hearts_engine.play.cards import Card, Suit, parse_cards
from hearts_locales import Language, available_languages
from hearts_text import comparisons
from hearts_text.advice import comparison, explanation
from hearts_text.comparisons import figures
from hearts_text.lesson import STEPS
from hearts_text.mistakes import HABITS, habit
from hearts_text.reasons import SENTENCES, moon_bonus
from hearts_text.warnings import WARNINGS

NAMES = ("Ada", "Hops", "Pip", "Shelly")
MESSAGES = [*SENTENCES.values(), *WARNINGS.values(), *STEPS.values(), *moon_bonus.SENTENCES.values()]
MESSAGES += [*comparisons.SENTENCES.values(), *figures.SENTENCES.values()]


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
    reasons += [reason._replace(number=None) for reason in reasons if reason.code in moon_bonus.SENTENCES]
    sentences = [
        sentence(reason, NAMES, language) for reason in reasons for language in available_languages()
    ]
    assert len(set(sentences)) == len(available_languages()) * len(reasons)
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


def compared(codes, played="8D", better="QD", figure=None, language=Language.ENGLISH):
    parts = tuple(
        Advice(parse_cards("8D"), Reason(code, 3, Suit.DIAMONDS, Card.parse("7D"), 50)) for code in codes
    )
    return comparison(
        Advice(parse_cards(better), parts[0].reason, parts), parse_cards(played), figure, NAMES, language
    )


@pytest.mark.parametrize("language", available_languages())
def test_each_half_of_a_comparison_is_one_short_sentence_with_a_code_that_no_hint_has(language):
    assert not set(comparisons.SENTENCES) & {*SENTENCES, *WARNINGS}
    for code in comparisons.SENTENCES:
        text = compared([code], language=language)
        assert text[0].isupper(), text
        assert re.fullmatch(r"[^.!{}]{20,140}[.]", text), text


def test_two_passes_are_compared_by_the_cards_that_differ():
    said = compared(["PASS_ABOUT_AS_GOOD"], played="AS KS 9C", better="AS KS TD")
    assert said == "Passing the nine of clubs looks about as good as passing the ten of diamonds."


def test_a_figure_is_written_as_the_language_writes_numbers():
    def endings(*figure):
        both = (
            compared(["SPENDS_LOW"], figure=Figure(*figure), language=Language(tag)) for tag in ("en", "tr")
        )
        return [said.split(". ", 1)[1] for said in both]

    assert endings("QUEEN_CHANCE", 0.449, 0.12) == [
        "That cuts your risk of the queen's 13 points from 45% to 12%.",
        "Böylece kızın 13 puanını alma riskin %45 yerine %12 olurdu.",
    ]
    assert (
        endings("HEARTS_TAKEN", 4.24, 2)[1]
        == "Böylece dağıtımın kalanında ortalama 4,2 yerine 2,0 kupa alırdın."
    )


def test_what_a_newer_worker_says_of_a_mistake_is_never_half_read():
    assert compared(["SPENDS_LOW", "FINESSE"]) == sentence(Reason(CATCH_ALL), NAMES, Language.ENGLISH)
    assert compared(["SPENDS_LOW"], figure=Figure("TEMPO", 1, 2)) == compared(["SPENDS_LOW"])
    assert habit("FINESSE") == habit("OTHER")
    assert set(HABITS) == set(MistakeKind)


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
