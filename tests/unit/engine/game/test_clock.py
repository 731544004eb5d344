"""Deadlines, and what the passing of time does to a game."""

from datetime import timedelta
from random import Random

from hearts_engine.commands import BotMove, CheckTime, StartDeal, StartGame
from hearts_engine.events import ClockExtended, Ending, GameStarted
from hearts_engine.game.clock import LONG_OVERDUE, deadline, due_at
from hearts_engine.game.decide import decide
from hearts_engine.game.setup import Lobby
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import PassDirection
from tests.stories import ONE_SUIT_EACH, after, any_move_by
from tests.unit.engine.game.shared_tables import BOT, NOW, lobby_with

SECOND = timedelta(seconds=1)
DEADLINE = NOW + 30 * SECOND
NO_OUTAGE = CheckTime(last_outage=NOW - SECOND)


def dealt_now(*guests):
    return after(lobby_with(*guests), StartGame(0), StartDeal(PassDirection.LEFT, ONE_SUIT_EACH), at=NOW)


def test_a_turn_has_a_deadline_only_between_people():
    assert (deadline(dealt_now("bo")), deadline(dealt_now())) == (DEADLINE, None)


def test_a_bot_moves_for_a_person_only_once_their_time_is_up():
    game = dealt_now("bo")
    stand_in = BotMove(1, game.turn, any_move_by(1, game, Random(1)).cards, BOT)

    assert decide(game, stand_in, DEADLINE - SECOND) is Refusal.NOT_YOUR_TURN
    [passed] = decide(game, stand_in, DEADLINE)
    assert passed.author.timed_out


def test_a_clock_that_ran_out_in_peace_is_left_alone():
    assert decide(dealt_now("bo"), NO_OUTAGE, DEADLINE + SECOND) == []


def test_a_clock_that_ran_through_an_outage_starts_again():
    game, late = dealt_now("bo"), DEADLINE + SECOND

    assert decide(game, CheckTime(last_outage=NOW + SECOND), DEADLINE - SECOND) == []
    assert deadline(after(game, CheckTime(last_outage=NOW + SECOND), at=late)) == late + 30 * SECOND


def test_a_clock_that_nobody_was_watching_starts_again():
    assert decide(dealt_now("bo"), NO_OUTAGE, DEADLINE + LONG_OVERDUE + SECOND) == [ClockExtended()]


def test_a_lobby_with_a_start_time_starts_then():
    game = lobby_with("bo", lobby=Lobby(starts_at=DEADLINE), target=100)

    assert due_at(game) == DEADLINE
    assert decide(game, NO_OUTAGE, DEADLINE - SECOND) == []
    assert decide(game, NO_OUTAGE, DEADLINE) == [GameStarted(rated=True, clocked=True)]


def test_a_lobby_that_nobody_starts_is_closed_when_its_code_expires():
    game = after(lobby_with(lobby=Lobby(0, "ABCD2345", expires_at=DEADLINE)), NO_OUTAGE, at=DEADLINE)

    assert (game.ending, game.standings.ranks) == (Ending.ABANDONED, ())
