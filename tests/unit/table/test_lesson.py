"""The lesson's deal brings up every rule, and each is explained once."""

from random import Random

import pytest

from hearts_ai.bots import choose
from hearts_engine import lesson
from hearts_engine.game.players import Level
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, TWO_OF_CLUBS, Cards
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seat_view import view_of
from hearts_engine.play.seats import PassDirection
from hearts_engine.play.shuffle import Shuffle
from hearts_table.lobby.lesson import SEED
from hearts_text.lesson import STEPS

ALWAYS = {
    "GOAL",
    "PASS",
    "TRICK",
    "TWO_OF_CLUBS",
    "FOLLOW_SUIT",
    "DISCARD",
    "HEARTS_BROKEN",
    "WINNING",
    "MOON",
}

IS_TIMELY = {
    "TWO_OF_CLUBS": lambda view: TWO_OF_CLUBS in view.hand,
    "FOLLOW_SUIT": lambda view: view.legal == view.hand & view.board.trick.led.cards,
    "DISCARD": lambda view: not view.hand & view.board.trick.led.cards,
    "HEARTS_BROKEN": lambda view: view.board.played & HEARTS and len(view.hand) > 1,
    "QUEEN": lambda view: QUEEN_OF_SPADES not in view.board.in_tricks,
}


def told(seed, follows_hints):
    """Each step, with the learner's view when it came. Easy plays differently in every lesson."""
    chance, steps = Random(seed), []
    deal = Deal.start(STANDARD, PassDirection.LEFT, Shuffle(SEED).hands)
    while not deal.is_finished:
        view = view_of(deal, seat := deal.waiting_for[0], (0, 0, 0, 0))
        if seat == 0:
            steps += [(step, view) for step in lesson.steps(view)]
        if seat or follows_hints:
            cards = choose(view, Level.EASY if seat else Level.HARD, chance.getrandbits(32)).cards
        else:
            cards = chance.sample(list(deal.options(0).legal), 1 if deal.board else 3)
        deal = deal.after_play(seat, *cards) if deal.board else deal.after_pass(seat, Cards.of(cards))
        if not deal.board and not deal.waiting_for:
            deal = deal.after_exchange()
    return steps


@pytest.mark.parametrize("seed", range(5))
def test_every_rule_comes_up_in_play_for_a_learner_who_follows_the_hints(seed):
    views = {step.code: view for step, view in told(seed, follows_hints=True)}
    assert [code for code, is_timely in IS_TIMELY.items() if not is_timely(views[code])] == []


def test_whatever_the_learner_does_each_rule_is_explained_once_and_the_end_is_the_same():
    seen = set()
    for seed in range(60):
        codes = [step.code for step, _ in told(seed, follows_hints=False)]
        assert len(set(codes)) == len(codes)
        assert set(codes) >= ALWAYS
        assert any(code.startswith("QUEEN") for code in codes)
        assert (codes[:4], codes[-2:]) == (["GOAL", "PASS", "TRICK", "TWO_OF_CLUBS"], ["WINNING", "MOON"])
        seen.update(codes)
    assert seen == set(STEPS)


def test_a_step_names_whoever_really_took_the_first_trick_or_the_queen():
    for seed in range(20):
        for step, view in told(seed, follows_hints=False):
            named = view.seat if step.code.endswith("BY_YOU") else step.seat
            if step.code.startswith("FIRST_TRICK_WON"):
                assert [(trick.winner, trick.best) for trick in view.board.tricks] == [(named, step.card)]
            if step.code.startswith("QUEEN_TAKEN"):
                assert (QUEEN_OF_SPADES in view.board.tricks[-1].cards, view.board.tricks[-1].winner) == (
                    True,
                    named,
                )
