"""Which decisions a review looks at, and which it calls mistakes."""

import re
from itertools import islice
from random import Random

import pytest

from hearts_ai.comparisons import Tried, compare
from hearts_ai.hard import judging
from hearts_ai.review import review_decision
from hearts_engine.advice import Advice, MistakeKind, Reason
from hearts_engine.commands import PassCards, PlayCard
from hearts_engine.play.cards import parse_cards
from hearts_engine.play.seat_view import decisions, view_of
from hearts_engine.play.seats import SEATS
from hearts_locales import Language
from hearts_text.advice import comparison
from hearts_text.cards import card_name
from hearts_text.comparisons import no_mistake
from tests.stories import any_move, moments, position, some_moment, with_hidden_cards_rearranged
from tests.unit.ai.comparisons.pairs import Outlook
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
    assert (decision.advice.cards, decision.kind) == (parse_cards("4S"), MistakeKind.RISKED_QUEEN)


def said(decision):
    return comparison(decision.advice, decision.cards, decision.figure, "ABCD", Language.ENGLISH)


def test_taking_a_trick_with_the_queen_is_faulted_for_the_queen_and_not_for_playing_low():
    view = position("2C AC 3C 4C  KC 5C 2H 6C  2S 5S 3S", "4S 6S 7S 8S JS QS 2D 3D 9D 3H 4H")
    decision = review_decision(view, parse_cards("QS"), seed=0)
    assert decision.advice.reason.code == "OWN_QUEEN_WINS"
    assert re.fullmatch(
        "Your queen of spades wins this trick, so you take her 13 points yourself. The .* of spades would .*"
        r" That cuts your risk of the queen's 13 points from 100% to \d+%.",
        said(decision),
    )


def test_leading_the_wrong_heart_is_explained_by_the_two_hearts():
    view = position("2C 3C 4C 5C  AS 2H 4S QS  3D AD 4D 5D", "3H KH 2S 3S 5S 6C 7C 6D 7D 8D")
    worse, better = Outlook(0.05, hearts=4.2), Outlook(0.6, hearts=2.5, hearts_now=2)
    kind, parts, figure = compare(view, Tried(parse_cards("3H"), worse), Tried(parse_cards("KH"), better))
    advice = Advice(parse_cards("KH"), parts[0].reason, parts)
    assert kind is MistakeKind.KEPT_HIGH_CARD
    assert comparison(advice, parse_cards("3H"), figure, "ABCD", Language.ENGLISH) == (
        "Your three of hearts leaves you holding the king of hearts, which is likelier to win you a later"
        " trick of hearts. The king of hearts would take points now, about 2 on average, but leave you the"
        " safer three of hearts for later."
        " On average you would then take 2.5 hearts in the rest of the deal, instead of 4.2."
    )


def test_another_move_than_hards_is_always_compared_with_it_and_few_mistakes_are_left_to_the_odds():
    codes = []
    for lesson in islice((lesson for lesson in hards_lessons() if lesson.others), 0, 400, 4):
        cards = (*lesson.cards[1:], lesson.others[len(codes) % len(lesson.others)])
        decision = review_decision(lesson.view, cards, seed=0)
        assert (decision.advice.reason.code in no_mistake.SENTENCES) is not decision.is_mistake
        for card in set(cards) ^ set(lesson.cards):
            assert card_name(card, Language.ENGLISH) in said(decision)
        codes += [decision.advice.reason.code] * decision.is_mistake
    assert len(codes) >= 8
    assert sum("WORSE_ODDS" in code for code in codes) < len(codes) / 4


def test_giving_away_the_queen_is_a_mistake_if_it_ends_a_game_that_is_being_lost():
    plays, hand = "2C AC 3C 4C  KC 5C 2H 6C  2S KS 3S", "4S 5S 6S 7S QS 2D 3D 4D 3H 4H 5H"
    decision = review_decision(position(plays, hand, totals=(45, 28, 88, 60)), parse_cards("QS"), seed=0)
    assert decision.kind is MistakeKind.IGNORED_TOTALS
    assert decision.advice.reason == Reason("ENDS_GAME_BEHIND", seat=2, number=100)
    assert decision.points_lost < 1
    assert decision.chance_lost > 0.05


def test_hards_own_play_loses_nothing():
    for lesson in islice((lesson for lesson in hards_lessons() if lesson.others), 50):
        decision = review_decision(lesson.view, lesson.cards, seed=0)
        assert (decision.points_lost, decision.is_mistake) == (0, False)
        assert decision.advice == lesson.advice._replace(warning=None)
        assert (decision.trick == 0) == (len(lesson.cards) == 3)


def test_a_card_that_does_the_same_job_as_hards_is_no_mistake():
    for lesson in islice((each for each in hards_lessons() if each.reason.code == "EQUAL_CARDS"), 10):
        decision = review_decision(lesson.view, (lesson.others[0],), seed=0)
        assert (decision.advice.reason.code, decision.points_lost, decision.kind) == ("SAME_VALUE", 0, None)


@pytest.mark.parametrize(
    ("points", "error", "chance", "is_clear", "code"),
    [
        (4.0, 0.1, 0.02, True, "OWN_QUEEN_WINS"),
        (0.6, 0.1, 0.2, True, "OWN_QUEEN_WINS"),
        (4.0, 2.0, 0.02, False, "TOO_CLOSE_TO_TELL"),
        (1.4, 0.7, 0.02, True, "TOO_CLOSE_TO_TELL"),
        (0.6, 0.1, 0.2, False, "TOO_CLOSE_TO_TELL"),
        (4.0, 0.1, -0.1, False, "WORTH_THE_POINTS"),
        (0.6, 0.1, 0.02, True, "ABOUT_AS_GOOD"),
        (-2.0, 0.1, 0.0, False, "AT_LEAST_AS_GOOD"),
    ],
)
def test_only_a_clear_loss_of_a_point_or_of_a_chance_to_win_is_a_mistake(
    monkeypatch, points, error, chance, is_clear, code
):
    outlooks = (Outlook(queen=0.5, win=0.3), Outlook(1, queen=1, queen_now=1, win=0.3 - chance))
    verdict = judging.Verdict(parse_cards("4S"), points, error, chance, is_clear, *outlooks)
    monkeypatch.setattr(judging, "judge", lambda *_: verdict)
    decision = review_decision(QUEEN_OR_FOUR._replace(totals=(0, 0, 0, 0)), parse_cards("QS"), seed=0)
    assert (decision.advice.reason.code, decision.is_mistake) == (code, code == "OWN_QUEEN_WINS")
    assert (decision.points_lost, decision.chance_lost) == (max(points, 0), max(chance, 0))


def test_rearranging_the_hidden_cards_never_changes_a_review():
    for seed in range(8):
        game, chance = some_moment(seed), Random(seed)
        move = any_move(game, chance)
        cards = move.cards if isinstance(move, PassCards) else (move.card,)
        games = (game, with_hidden_cards_rearranged(game, move.seat, chance))
        assert len({review_decision(view_of(either.deal, move.seat), cards, seed) for either in games}) == 1
