"""A hint is a bot's own move, with a reason."""

import subprocess
import sys
from random import Random

import pytest

from hearts_ai.bots import choose
from hearts_ai.teacher import advise
from hearts_engine.game.players import Level
from hearts_engine.play.seat_view import view_of
from tests.stories import some_moment, with_hidden_cards_rearranged


@pytest.mark.parametrize("level", Level)
def test_the_advice_is_the_move_that_the_bot_would_make(level):
    for seed in range(15):
        game = some_moment(seed)
        view = view_of(game.deal, game.waiting_for[0], game.totals)
        assert advise(view, level, seed).cards == choose(view, level, seed).cards


def test_rearranging_the_hidden_cards_never_changes_hards_advice():
    for seed in range(15):
        game = some_moment(seed)
        seat = game.waiting_for[0]
        games = (game, with_hidden_cards_rearranged(game, seat, Random(seed)))
        assert len({advise(view_of(either.deal, seat), Level.HARD, seed) for either in games}) == 1


def test_easy_and_medium_advise_without_loading_numba():
    program = """
import sys
from hearts_ai.teacher import advise
from hearts_engine.play.cards import CLUBS
from hearts_engine.game.players import Level
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seats import PassDirection
from hearts_engine.play.seat_view import PassView

for level in (Level.EASY, Level.MEDIUM):
    advise(PassView(0, STANDARD, PassDirection.LEFT, CLUBS), level, 0)
print("numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
