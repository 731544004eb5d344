from hearts.internal.v1.bus_pb2 import Verdict
from hearts_engine.advice import Advice, Reason
from hearts_engine.play.cards import Suit, parse_cards
from hearts_locales import Language
from hearts_runtime.store.codec import advice_message
from hearts_table.bots.reviews import Choice, Judged
from hearts_table.views.advice import review, shown
from hearts_text.reasons import SENTENCES


def test_advice_calls_a_person_who_has_been_erased_by_their_seat():
    code = next(code for code, sentence in SENTENCES.items() if "{name}" in sentence.english)
    advice = Advice((), Reason(code, seat=1, suit=Suit(0), number=1))

    assert "Seat 1" in shown(advice, ("Ada", "", "Hops", "Pip"), Language.ENGLISH).message


def judged(played, better, code, **verdict):
    part = Advice(parse_cards(played), Reason(code))
    advice = advice_message(Advice(parse_cards(better), part.reason, (part,)))
    return Judged(Choice(1, None, parse_cards(played)), Verdict(advice=advice, **verdict))


def test_a_reviewed_mistake_has_its_comparison_as_its_message_and_a_lost_game_ranks_among_the_worst():
    figure = {"figure": "QUEEN_CHANCE", "played_figure": 1, "better_figure": 0.2}
    queen = judged("QS", "4S", "OWN_QUEEN_WINS", mistake=True, kind="RISKED_QUEEN", points_lost=9, **figure)
    game = judged("4S", "QS", "LEAVES_GAME_OPEN", mistake=True, kind="IGNORED_TOTALS", chance_lost=0.6)
    level = judged("4S", "5S", "ABOUT_AS_GOOD")

    response = review(0, [queen, game, level], ("Ada", "Hops", "Pip", "Shelly"), Language.ENGLISH)

    assert [each.kind for each in response.mistakes] == ["IGNORED_TOTALS", "RISKED_QUEEN"]
    first, _, last = response.decisions
    assert first.advice.message == (
        "Your queen of spades wins this trick, so you take her 13 points yourself. "
        "That cuts your risk of the queen's 13 points from 100% to 20%."
    )
    assert (first.kind_title, last.kind_title) == ("Risking the queen of spades", "")
    assert last.advice.message == "Your four of spades looks about as good as the five of spades."
