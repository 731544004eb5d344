"""A learner is warned of a moon before it is shot, and every warning is true of the real deal."""

from functools import cache
from random import Random

import pytest

from hearts_ai.bots import choose
from hearts_ai.reasons import advice_for
from hearts_engine.game.players import Level
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seat_view import view_of
from hearts_engine.play.seats import SEATS, PassDirection
from hearts_text.warnings import WARNINGS
from tests.unit.ai.reasons.lessons import (
    DEALS_PLAYED,
    Lesson,
    below,
    hards_lessons,
    high_cards_for_seat_0,
    lessons_on_any_move,
    some_rules,
    value,
)
from tests.unit.ai.reasons.terms import points_out, threatens, winners_after_moon

CLAIMS = {
    "MOON_POSSIBLE": lambda m, r: may_be_shot(m, r),
    "MOON_THREAT": lambda m, r: may_be_shot(m, r) and may_win_a_trick(m) and len(m.hand) > 1,
    "MOON_UP_TO_OTHERS": lambda m, r: may_be_shot(m, r) and not may_win_a_trick(m),
    "MOON_THIS_TRICK": lambda m, r: may_be_shot(m, r) and m.behind and (m.points or len(m.hand) == 1),
    "MOON_WINS_THE_GAME": lambda m, r: may_be_shot(m, r) and winners_after_moon(m, r.seat) == {m.me},
    "MOON_LIKELY": lambda m, r: (
        may_be_shot(m, r)
        and all(m.forecast_after((card,)).other_moon >= 0.95 for card in (m.card, *m.others))
    ),
    "MOON_TOO_LATE": lambda m, r: (
        may_be_shot(m, r)
        and (len(m.hand) == 1 or not points_out(m))
        and all(
            m.winners(card) == {r.seat} and not any(value(other) for other in m.hand if other is not card)
            for card in (m.card, *m.others)
        )
    ),
    "MOON_SHOT": lambda m, r: r.seat != m.me and m.taken[r.seat] == 26,
    "MOON_SHOT_BY_YOU": lambda m, r: m.taken[m.me] == 26,
}


def may_be_shot(m, r):
    return threatens(m, r) and m.taken[r.seat] < 26


def may_win_a_trick(m):
    return any(map(m.tops, (m.card, *m.others))) or any(below(card, m.out) for card in m.hand)


@cache
def moons():
    """The hints of deals that were shot by seat 0, which has high cards and plays from the top."""
    deals = []
    for seed in range(120):
        chance, totals = Random(seed), (30, 0, 80, 50) if seed % 5 == 0 else (0, 0, 0, 0)
        hands = high_cards_for_seat_0(chance)
        rules = some_rules(chance) if seed % 2 else STANDARD
        deal, lessons = Deal.start(rules, PassDirection.NONE, hands), []
        while not deal.board.is_finished:
            view = view_of(deal, seat := deal.waiting_for[0], totals, DEALS_PLAYED)
            cards = choose(view, Level.EASY, seed).cards if seat else (max(view.legal, key=lambda c: c.rank),)
            advice = advice_for(view, cards)
            lessons.append(Lesson(deal, totals, advice, advice, None))
            deal = deal.after_play(seat, *cards)
        if deal.board.shooter == 0:
            deals.append(lessons)
    return deals


@pytest.mark.parametrize("code", WARNINGS)
def test_a_warning_is_true_whenever_it_comes(code):
    lessons = [*hards_lessons(), *lessons_on_any_move(), *(lesson for deal in moons() for lesson in deal)]
    warned = [lesson for lesson in lessons if lesson.advice.warning and lesson.advice.warning.code == code]
    assert warned
    for lesson in warned:
        assert CLAIMS[code](lesson, lesson.advice.warning), lesson
        assert lesson.advice.warning.number == (None if lesson.rules.moon == "adds" else 26)


def test_each_seat_is_warned_twice_before_a_moon_is_shot_and_told_after_even_with_one_card_to_play():
    assert len(moons()) > 30
    for lessons in moons():
        for seat in SEATS[1:]:
            own = [lesson for lesson in lessons if lesson.me == seat]
            assert sum(bool(lesson.advice.warning) for lesson in own if lesson.taken[0] < 26) >= 2
            assert {each.advice.warning.code for each in own if each.taken[0] == 26} <= {"MOON_SHOT"}
    assert any(lesson.advice.warning and not lesson.others and lesson.taken[0] < 26 for lesson in moons()[0])
