"""Every reason is true of its position, and few moves go without one."""

import re
from collections import defaultdict
from functools import cache
from random import Random
from string import Formatter

import pytest
from hypothesis import given

from hearts_ai.reasons import advice_for
from hearts_engine.advice import CATCH_ALL, Reason
from hearts_engine.play.cards import Card, Cards, Suit, parse_cards
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.scoring import JACK_OF_DIAMONDS
from hearts_engine.play.seat_view import PassView, view_of
from hearts_engine.play.seats import PassDirection
from hearts_locales import Language
from hearts_text.advice import explanation
from hearts_text.reasons import SENTENCES, choosing, moon_bonus
from hearts_text.warnings import WARNINGS
from tests.stories import house_rules, position, seeds, some_moment, with_hidden_cards_rearranged
from tests.unit.ai.reasons.facts import DISCARDING, FACTS, FOLLOWING, LEADING, SHAPING_THE_HAND, THE_JACK
from tests.unit.ai.reasons.lessons import hards_lessons, lessons_on_any_move

OPENING = "2C AC 3C 4C"
"""Seat 1 has the lead."""


@cache
def lessons_by_code():
    lessons = defaultdict(list)
    for lesson in (*hards_lessons(), *lessons_on_any_move()):
        lessons[lesson.reason.code].append(lesson)
    return lessons


def why(card, plays, hand, totals=None):
    return advice_for(position(plays, hand, totals), (Card.parse(card),)).reason


def why_pass(cards, hand):
    view = PassView(0, STANDARD, PassDirection.LEFT, Cards.parse(hand))
    return [part.reason.code for part in advice_for(view, parse_cards(cards)).parts]


def test_every_code_has_a_sentence_and_facts_to_check_and_comes_up_without_hard():
    codes = set(SENTENCES) - set(choosing.SENTENCES)
    assert {lesson.reason.code for lesson in lessons_on_any_move()} == codes == {*FACTS, CATCH_ALL}


@pytest.mark.parametrize("code", FACTS)
def test_a_reason_is_true_of_the_real_deal(code):
    for lesson in lessons_by_code()[code]:
        assert FACTS[code](lesson, lesson.reason), lesson
        assert code not in THE_JACK or lesson.rules.jack_of_diamonds


def test_no_hint_says_that_the_others_score_a_moon_where_they_need_not():
    for lesson in lessons_on_any_move():
        if lesson.rules.moon != "adds" and (
            lesson.advice.warning or lesson.reason.code in moon_bonus.SENTENCES
        ):
            said = explanation(lesson.advice, "ABCD", Language.ENGLISH)
            assert not re.search("you 26|26 you|score.* instead", said), said
    about_its_cost = {code for code, each in (SENTENCES | WARNINGS).items() if re.search("26", each.english)}
    true_anywhere = {"NO_POINTS_LEFT", "AVOID_LOSING_MOON", *choosing.SENTENCES}
    assert about_its_cost - true_anywhere == set(moon_bonus.SENTENCES)


def test_giving_the_jack_away_is_never_called_getting_rid_of_a_risk():
    codes = {
        lesson.reason.code
        for lesson in lessons_on_any_move()
        if lesson.rules.jack_of_diamonds and lesson.cards == (JACK_OF_DIAMONDS,) and lesson.others
    }
    assert {"JACK_WINS", CATCH_ALL} <= codes
    assert not codes & {*DISCARDING, *FOLLOWING, *LEADING, *SHAPING_THE_HAND}


def test_a_reason_carries_exactly_the_facts_that_its_sentences_use():
    fact_behind = {"name": "seat", "suit.one": "suit"}
    for code, lessons in lessons_by_code().items():
        for reason, adds in {(lesson.reason, lesson.rules.moon == "adds") for lesson in lessons}:
            sentence = (SENTENCES if adds else SENTENCES | moon_bonus.SENTENCES)[code]
            blanks = {blank for _, blank, _, _ in Formatter().parse(sentence.english) if blank}
            facts = {name for name, fact in reason._asdict().items() if fact is not None} - {"code"}
            used = {fact_behind.get(blank, blank) for blank in blanks}
            assert facts == used or ("cards" in used and used - {"cards"} in (facts, facts - {"card"})), (
                reason
            )


def test_each_card_of_a_pass_has_one_reason_and_few_of_hards_have_only_the_vague_one():
    for lesson in lessons_on_any_move():
        if len(lesson.cards) == 3:
            assert sorted(card for part in lesson.advice.parts for card in part.cards) == sorted(lesson.cards)
            assert lesson.advice.reason == lesson.advice.parts[0].reason
    codes = [each.reason.code for each in hards_lessons() if len(each.cards) == 3 for _ in each.explained]
    assert codes.count("PASS_ON_BALANCE") / len(codes) < 0.1


def test_the_catch_all_covers_under_a_twentieth_of_hards_unforced_decisions():
    codes = [lesson.reason.code for lesson in hards_lessons() if lesson.others]
    assert codes.count(CATCH_ALL) / len(codes) < 0.05


def test_no_reason_fits_every_move_in_a_position_unless_they_are_all_alike():
    alike = {"EQUAL_CARDS", "NO_POINTS_LEFT", "REST_ARE_YOURS", "NO_MORE_TRICKS", "MOON_CERTAIN", CATCH_ALL}
    alike.add("ONLY_JACK_LEFT")
    reasons = defaultdict(list)
    for lesson in lessons_on_any_move():
        if len(lesson.cards) == 1 and lesson.others and lesson.forecast_after is None:
            reasons[id(lesson.deal)].append(lesson.reason)
    assert {first.code for first, *rest in reasons.values() if set(rest) == {first}} <= alike


@given(seeds, house_rules)
def test_rearranging_the_hidden_cards_never_changes_a_reason(seed, rules):
    game, chance = some_moment(seed, rules), Random(seed)
    seat = game.waiting_for[0]
    cards = tuple(chance.sample(list(game.deal.options(seat).legal), 1 if game.deal.board else 3))
    rearranged = with_hidden_cards_rearranged(game, seat, chance)
    assert advice_for(view_of(rearranged.deal, seat), cards) == advice_for(view_of(game.deal, seat), cards)


def test_a_lead_away_from_a_void_names_the_seat_that_could_throw_the_queen():
    reason = why("7D", "2C AC 3D 4C", "TC JC KC 7D 9D TD JD 3H 4H 5H 6H 7H")
    assert reason == Reason("AVOID_VOID_QUEEN", seat=2, suit=Suit.CLUBS)


def test_a_void_is_no_reason_to_avoid_a_suit_with_a_sure_loser():
    assert why("7D", "2C AC 3D 4C", "3C JC KC 7D 9D TD JD 3H 4H 5H 6H 7H").code != "AVOID_VOID_QUEEN"


def test_cards_on_either_side_of_the_winning_card_are_not_equal():
    hand = "4D 6D 5C 6C 7C 8C 9C 3H 4H 5H 6H 7H"
    assert why("4D", f"{OPENING}  5D", hand).code != "EQUAL_CARDS"
    assert why("4D", f"{OPENING}  5D 9D", hand).code == "EQUAL_CARDS"


def test_dropping_the_queen_is_about_the_game_only_when_it_ends_the_game():
    drop = ("QS", f"{OPENING}  2S KS 3S", "4S QS 5D 6D 7D 8D 9D 3H 4H 5H 6H 7H")
    assert why(*drop, totals=(10, 40, 30, 50)) == Reason("DROP_QUEEN", card=Card.parse("KS"))
    assert why(*drop, totals=(10, 40, 90, 50)) == Reason("END_GAME", seat=2, number=100)


def test_holding_the_queen_back_keeps_a_losing_game_going():
    reason = why("4S", f"{OPENING}  2S KS 3S", "4S QS 5D 6D 7D 8D 9D 3H 4H 5H 6H 7H", (60, 40, 90, 50))
    assert reason == Reason("KEEP_GAME_GOING", seat=2, number=100)


def test_an_unguarded_queen_is_the_news_of_a_pass_and_a_guarded_one_is_not():
    assert why_pass("QS 9D KD", "QS 2S 9D KD 2C 3C 4C 5C 6C 2H 3H 4H 5H") == ["PASS_QUEEN", "PASS_VOID"]
    assert why_pass("QS 9D KD", "QS 2S 3S 4S 5S 9D KD 2C 3C 4C 2H 3H 4H") == [
        "PASS_VOID",
        "PASS_THIRTEEN_POINTS",
    ]


def test_a_move_with_nothing_to_be_said_for_it_gets_the_catch_all():
    assert why("QS", f"{OPENING}  9S 2S 3S", "4S QS 5D 6D 7D 8D 9D 3H 4H 5H 6H 7H").code == CATCH_ALL


def test_a_game_of_fixed_length_has_no_target_to_speak_of():
    drop = position(
        f"{OPENING}  2S KS 3S", "4S QS 5D 6D 7D 8D 9D 3H 4H 5H 6H 7H", (10, 40, 90, 50), Rules(deals=1)
    )
    assert advice_for(drop, parse_cards("QS")).reason.code == "DROP_QUEEN"


def test_a_moon_that_would_lose_the_game_is_a_reason_to_give_a_point_away():
    plays = "AC 2C 3C 4C  KC 5C 2H QS  AD 2D 3H 4D"
    view = position(plays, "4H AH 6C 7C 8C 9C TC 5D 6D 7D", (70, 10, 80, 50), Rules(any_club_opens=True))
    assert advice_for(view, parse_cards("4H")).reason == Reason("AVOID_LOSING_MOON", seat=1)


def test_nobody_is_told_to_give_points_to_a_leader_who_may_shoot_the_moon():
    hand, totals = "QS 4S 5S 6S 7S 7C 8C 9C 9H TH", (50, 20, 45, 40)
    no_points, every_point = "KC TC 5C 6C  AS 2S 3S 8S", "KC 2H 5C 6C  AH 3H 4H 5H"

    assert why("QS", f"{OPENING}  {no_points}  AD 2D 3D", hand, totals=totals).code == "HIT_LEADER"
    assert why("QS", f"{OPENING}  {every_point}  AD 2D 3D", hand, totals=totals).code != "HIT_LEADER"
