"""Which decisions a review looks at, and which it calls mistakes."""

from itertools import islice
from random import Random

import pytest

from hearts_ai.hard import judging
from hearts_ai.review import review_decision
from hearts_engine.commands import PassCards, PlayCard
from hearts_engine.play.cards import Card, parse_cards
from hearts_engine.play.seat_view import decisions, view_of
from hearts_engine.play.seats import SEATS
from tests.stories import any_move, moments, position, some_moment, with_hidden_cards_rearranged
from tests.unit.ai.reasons.lessons import hards_lessons

QUEEN_OR_FOUR = position("2C AC 3C 4C  KC 5C 2H 6C  9S 2S 3S", "4S QS 2D 3D 4D 5D 9D 3H 4H 5H 6H")
"""Seat 0 plays last, and seat 1 has a point, so no moon excuses the queen."""


@pytest.mark.parametrize("seed", range(6))
def test_a_seats_decisions_are_its_choices_as_it_saw_them_at_every_stage_of_a_deal(seed):
    totals, made = (5, 10, 15, 20), {seat: [] for seat in SEATS}
    for before, move, game in moments(seed):
        if isinstance(move, PassCards):
            made[move.seat].append((view_of(before.deal, move.seat, totals), tuple(sorted(move.cards))))
        elif isinstance(move, PlayCard) and len(before.deal.options(move.seat).legal) > 1:
            made[move.seat].append((view_of(before.deal, move.seat, totals), (move.card,)))
        assert {seat: list(decisions(game.deal, seat, totals)) for seat in SEATS} == made


def test_winning_with_the_queen_when_she_could_be_ducked_is_a_mistake():
    decision = review_decision(QUEEN_OR_FOUR, parse_cards("QS"), seed=0)
    assert decision.is_mistake
    assert decision.trick == 3
    assert decision.points_lost > 3 * decision.standard_error > 0
    assert (decision.advice.cards, decision.advice.reason.code) == ((Card.parse("4S"),), "HOLD_QUEEN")


def test_hards_own_play_loses_nothing():
    for lesson in islice((lesson for lesson in hards_lessons() if lesson.others), 50):
        decision = review_decision(lesson.view, lesson.cards, seed=0)
        assert (decision.points_lost, decision.is_mistake) == (0, False)
        assert decision.advice == lesson.advice._replace(warning=None)
        assert (decision.trick == 0) == (len(lesson.cards) == 3)


def test_a_card_that_does_the_same_job_as_hards_is_no_mistake():
    for lesson in islice((each for each in hards_lessons() if each.reason.code == "EQUAL_CARDS"), 10):
        assert not review_decision(lesson.view, (lesson.others[0],), seed=0).is_mistake


@pytest.mark.parametrize(
    ("points", "is_clear", "shown"),
    [
        (4.0, True, (4.0, True)),
        (4.0, False, (4.0, False)),
        (0.6, True, (0.6, False)),
        (-2.0, False, (0, False)),
    ],
)
def test_only_a_clear_loss_of_a_point_or_more_is_a_mistake(monkeypatch, points, is_clear, shown):
    monkeypatch.setattr(
        judging, "judge", lambda *_: judging.Verdict(parse_cards("4S"), points, 0.1, 0, is_clear)
    )
    decision = review_decision(QUEEN_OR_FOUR, parse_cards("QS"), seed=0)
    assert (decision.points_lost, decision.is_mistake) == shown


def test_rearranging_the_hidden_cards_never_changes_a_review():
    for seed in range(8):
        game, chance = some_moment(seed), Random(seed)
        move = any_move(game, chance)
        cards = move.cards if isinstance(move, PassCards) else (move.card,)
        games = (game, with_hidden_cards_rearranged(game, move.seat, chance))
        assert len({review_decision(view_of(either.deal, move.seat), cards, seed) for either in games}) == 1
