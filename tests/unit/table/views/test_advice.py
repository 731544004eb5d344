from hearts_engine.advice import Advice, Reason
from hearts_engine.play.cards import Suit
from hearts_locales import Language
from hearts_table.views.advice import shown
from hearts_text.reasons import SENTENCES


def test_advice_calls_a_person_who_has_been_erased_by_their_seat():
    code = next(code for code, sentence in SENTENCES.items() if "{name}" in sentence.english)
    advice = Advice((), Reason(code, seat=1, suit=Suit(0), number=1))

    assert "Seat 1" in shown(advice, ("Ada", "", "Hops", "Pip"), Language.ENGLISH).message
