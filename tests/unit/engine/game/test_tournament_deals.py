"""What sets a tournament's deal apart from any other game of one deal."""

from datetime import timedelta

import pytest

from hearts_engine.commands import BotMove, CheckTime
from hearts_engine.events import Ending
from hearts_engine.game.clock import due_at
from hearts_engine.game.decide import decide
from hearts_engine.game.players import Level, Mode, Occupant
from hearts_engine.game.setup import Duplicate, TournamentKind, daily
from hearts_engine.play.cards import parse_cards
from hearts_engine.play.rules import Moon, Rules
from tests.stories import MOON, after, after_plays, dealt
from tests.unit.engine.game.shared_tables import BOT, NOW

DEAL = Duplicate("cup", TournamentKind.PRIVATE, NOW.date(), cutoff=NOW)
CHECK, LATER = CheckTime(last_outage=NOW), NOW + timedelta(seconds=1)


def test_a_deal_that_is_under_way_ends_as_its_tournament_closes():
    game = dealt()._replace(mode=Mode.TOURNAMENT, duplicate=DEAL)
    assert (due_at(game), decide(game, CHECK, NOW)) == (NOW, [])

    closed = after(game, CHECK, at=LATER)

    assert (closed.ending, due_at(closed), decide(closed, CHECK, LATER)) == (Ending.ABANDONED, None, [])


@pytest.mark.parametrize(("mode", "duplicate"), [(Mode.PAR, DEAL), (Mode.DAILY, daily(NOW.date(), NOW))])
def test_a_par_game_and_a_daily_can_be_finished_late(mode, duplicate):
    game = dealt()._replace(mode=mode, duplicate=duplicate)

    assert (due_at(game), decide(game, CHECK, LATER)) == (None, [])


@pytest.mark.parametrize(("duplicate", "points"), [(DEAL, -26), (None, 0)])
def test_par_subtracts_a_moon_where_it_may_choose_since_only_its_own_points_count(duplicate, points):
    game = after_plays(dealt(rules=Rules(moon=Moon.SHOOTER_CHOOSES)), MOON.removesuffix("AH"))
    game = game._replace(occupants=(Occupant(bot=Level.HARD),) * 4, duplicate=duplicate)
    [seat] = game.waiting_for

    assert after(game, BotMove(seat, game.turn, parse_cards("AH"), BOT)).totals[0] == points
