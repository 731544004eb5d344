"""Hops, Pip and Shelly differ in their habits and not in their strength."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given

from hearts_ai.bots import choose
from hearts_ai.styles import leaning
from hearts_arena.habits import Habit, habits_in
from hearts_engine.game.players import Level, Style
from hearts_engine.play.cards import Cards
from hearts_engine.play.seat_view import PassView, view_of
from tests.stories import any_rules, moments, seeds, some_moment
from tests.unit.ai.matches import bot, match


@given(seeds, any_rules)
def test_a_leaning_is_between_0_and_1_and_hops_has_none(seed, rules):
    game = some_moment(seed, rules)
    view = view_of(game.deal, game.waiting_for[0])
    cards, count = (view.hand, 3) if isinstance(view, PassView) else (view.legal or view.dealt, 1)
    move = Cards.of(Random(seed).sample(list(cards), count))
    assert leaning(Style.HOPS, view, move) == 0
    assert all(0 <= leaning(style, view, move) <= 1 for style in Style)


@cache
def habits(level, style):
    """In the same positions for every style."""
    counts = Counter()
    for seed in range(60):
        for _, _, game in moments(seed):
            if game.waiting_for:
                view = view_of(game.deal, game.waiting_for[0])
                counts.update(habits_in(view, choose(view, level, seed, style).cards))
    return {habit: counts[habit, True] / (counts[habit, True] + counts[habit, False]) for habit in Habit}


@pytest.mark.parametrize(
    ("level", "style", "habit"),
    [
        (Level.MEDIUM, Style.PIP, Habit.KEEPS_THE_QUEEN),
        (Level.MEDIUM, Style.PIP, Habit.OVERTAKES),
        (Level.MEDIUM, Style.SHELLY, Habit.FOLLOWS_LOWEST),
        (Level.EASY, Style.SHELLY, Habit.HUNTS_THE_QUEEN),
    ],
)
def test_each_style_has_habits_that_the_others_show_far_less(level, style, habit):
    assert all(
        habits(level, style)[habit] > habits(level, other)[habit] + 0.1 for other in set(Style) - {style}
    )


@pytest.mark.strength
@pytest.mark.parametrize("style", [Style.PIP, Style.SHELLY])
def test_the_styles_are_about_as_strong_as_each_other(style):
    # The standard error is about 0.2, and a level is worth 3 points or more.
    assert abs(match(bot(Level.MEDIUM, style), bot(Level.MEDIUM), pairs=500).saved.mean) < 0.6
