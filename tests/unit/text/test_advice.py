"""A reason as a player reads it."""

import re

import pytest

from hearts_engine.advice import CATCH_ALL, Reason
from hearts_engine.play.cards import Card, Suit
from hearts_locales import Language, available_languages
from hearts_text.advice import sentence
from hearts_text.reasons import SENTENCES

NAMES = ("Ada", "Hops", "Pip", "Shelly")


def test_a_sentence_names_the_seat_and_the_suit():
    reason = Reason("AVOID_VOID_QUEEN", seat=2, suit=Suit.CLUBS)
    assert [sentence(reason, NAMES, language) for language in map(Language, ("en", "tr"))] == [
        "Pip has no clubs left, so a club lead could bring you the queen.",
        "Pip artık sinek veremiyor; sinek çıkarsan maça kızı sana gelebilir.",
    ]


def test_every_code_has_one_short_sentence_of_its_own_in_each_language():
    reasons = [Reason(code, 3, Suit.DIAMONDS, Card.parse("QD"), 100) for code in SENTENCES]
    sentences = [
        sentence(reason, NAMES, language) for reason in reasons for language in available_languages()
    ]
    assert len(set(sentences)) == len(available_languages()) * len(SENTENCES)
    for text in sentences:
        assert text[0].isupper(), text
        assert re.fullmatch(r"[^.!{}]{20,100}[.!]", text), text


def test_no_turkish_suffix_is_put_on_a_name_or_any_other_detail():
    templates = [message.template(Language("tr")) for message in SENTENCES.values()]
    assert not [template for template in templates if re.search(r"}[\w'’]", template)]


@pytest.mark.parametrize("language", available_languages())
def test_a_code_from_a_newer_worker_reads_as_the_catch_all(language):
    unknown = Reason("FINESSE", seat=1)
    assert sentence(unknown, NAMES, language) == sentence(Reason(CATCH_ALL), NAMES, language)


def test_a_name_is_inserted_as_plain_text():
    assert sentence(Reason("STOP_MOON", seat=0), ("{card} %s", *NAMES[1:]), Language.ENGLISH).startswith(
        "{card} %s has"
    )
