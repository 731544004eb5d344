"""What a player reads."""

import pytest

from hearts_engine.play.cards import DECK, QUEEN_OF_SPADES, Suit
from hearts_engine.play.refusal import Refusal
from hearts_locales import Language, available_languages
from hearts_text.cards import card_name
from hearts_text.refusals import explain


def test_every_refusal_has_a_sentence_of_its_own_in_each_language():
    sentences = {explain(refusal, language) for refusal in Refusal for language in available_languages()}
    assert len(sentences) == len(Refusal) * len(available_languages())
    assert all(sentence[0].isupper() and sentence.endswith(".") for sentence in sentences)


@pytest.mark.parametrize(("language", "suit"), [(Language.ENGLISH, "diamonds"), (Language("tr"), "karo")])
def test_a_player_who_must_follow_is_told_the_suit(language, suit):
    assert suit in explain(Refusal.MUST_FOLLOW_SUIT, language, led=Suit.DIAMONDS)


def test_every_card_has_a_name_of_its_own_in_each_language():
    assert len(
        {card_name(card, language) for card in DECK for language in available_languages()}
    ) == 52 * len(available_languages())
    assert [card_name(QUEEN_OF_SPADES, language) for language in map(Language, ("en", "tr"))] == [
        "queen of spades",
        "maça kızı",
    ]
