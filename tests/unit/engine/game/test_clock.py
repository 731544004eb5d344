"""Deadlines, and what the passing of time does to a game."""

from datetime import timedelta
from random import Random

from hearts_engine.commands import BotMove, CheckTime, Join, Leave, NotePresence, StartDeal
from hearts_engine.events import ClockExtended, Ending, GameStarted
from hearts_engine.game.clock import LONG_OVERDUE, QUIET, SCORE_TIME, deadline, due_at, out_of_time
from hearts_engine.game.decide import decide
from hearts_engine.game.players import Author
from hearts_engine.game.setup import Lobby
from hearts_engine.game.state import Phase
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import PassDirection
from tests.stories import ONE_SUIT_EACH, after, any_move, any_move_by
from tests.unit.engine.game.shared_tables import BOT, NOW, after_moves, lobby_with, under_way

SECOND = timedelta(seconds=1)
DEADLINE = NOW + 30 * SECOND
NO_OUTAGE = CheckTime(last_outage=NOW - SECOND)


def test_a_turn_has_a_deadline_only_between_people():
    assert (deadline(under_way("bo")), deadline(under_way())) == (DEADLINE, None)


def test_a_bot_moves_for_a_person_only_once_their_time_is_up():
    game = under_way("bo")
    stand_in = BotMove(1, game.turn, any_move_by(1, game, Random(1)).cards, BOT)

    assert decide(game, stand_in, DEADLINE - SECOND) is Refusal.NOT_YOUR_TURN
    [passed] = decide(game, stand_in, DEADLINE)
    assert passed.author.timed_out


def test_a_clock_that_ran_out_in_peace_is_left_alone():
    assert decide(under_way("bo"), NO_OUTAGE, DEADLINE + SECOND) == []


def test_a_clock_that_ran_through_an_outage_starts_again():
    game, outage_ended = under_way("bo"), NOW + SECOND

    assert deadline(after(game, CheckTime(outage_ended), at=outage_ended + QUIET)) > DEADLINE + QUIET


def test_while_an_outage_lasts_the_clock_starts_again_only_when_it_runs_out():
    game = under_way("bo")

    assert decide(game, CheckTime(last_outage=DEADLINE - SECOND), DEADLINE - SECOND) == []
    assert decide(game, CheckTime(last_outage=DEADLINE), DEADLINE) == [ClockExtended()]


def timing_out(game, seat, at):
    return after(game, BotMove(seat, game.turn, any_move_by(seat, game, Random(1)).cards, BOT), at=at)


def test_the_last_person_has_no_clock_until_another_comes_back():
    alone, next_day = after(under_way("bo"), Leave(1)), NOW + timedelta(days=1)

    assert (due_at(alone), out_of_time(alone, next_day)) == (None, [])
    assert deadline(after(alone, Join("bo"), at=next_day)) == next_day + 30 * SECOND


def test_leaving_and_coming_straight_back_does_not_start_ones_own_clock_again():
    game = after_moves(under_way("bo"), 0, Author())

    assert deadline(after(game, Leave(1), Join("bo"), at=DEADLINE - SECOND)) == DEADLINE


def test_the_clock_stands_still_while_the_scores_are_read():
    game, chance = under_way("bo", "cem", "deniz", target=100), Random(1)
    while game.phase is not Phase.DEALING:
        game = after(game, any_move(game, chance), at=NOW)

    assert (
        deadline(after(game, StartDeal(PassDirection.RIGHT, ONE_SUIT_EACH), at=NOW)) == DEADLINE + SCORE_TIME
    )


def test_a_phone_that_drops_out_gets_a_second_clock_once_in_a_deal():
    dropped = after(after_moves(under_way("bo"), 0, Author()), NotePresence("bo", away=True), at=NOW)
    just_back = after(dropped, NotePresence("bo", away=False), at=DEADLINE - SECOND)

    for game in dropped, just_back:
        assert decide(game, NO_OUTAGE, DEADLINE) == [ClockExtended(dropped=(1,))]
    waited, ends = after(dropped, NO_OUTAGE, at=DEADLINE), DEADLINE + 30 * SECOND
    assert decide(waited, NO_OUTAGE, ends) == []
    assert timing_out(waited, 1, ends).playing == (0,)
    assert timing_out(after(waited, NotePresence("bo", away=False)), 1, ends).playing == (0, 1)


def test_with_a_slow_clock_being_away_is_no_different():
    game = after(under_way("bo", turn_time=timedelta(days=1)), NotePresence("bo", away=True))

    assert decide(game, NO_OUTAGE, deadline(game)) == []
    assert timing_out(game, 1, deadline(game)).playing == (0, 1)


def test_a_game_to_which_nobody_comes_has_a_result_but_one_move_keeps_it_waiting():
    away = [NotePresence(name, away=True) for name in ("ada", "bo")]
    nobody, one_move = under_way("bo"), after_moves(under_way("bo"), 0, Author())

    endings = [
        timing_out(after(game, *away, NO_OUTAGE, at=DEADLINE), 1, DEADLINE + 30 * SECOND).ending
        for game in (nobody, one_move)
    ]

    assert endings == [Ending.ABANDONED, None]


def test_a_clock_that_nobody_was_watching_starts_again():
    assert decide(under_way("bo"), NO_OUTAGE, DEADLINE + LONG_OVERDUE + SECOND) == [ClockExtended()]


def test_a_lobby_with_a_start_time_starts_then():
    game = lobby_with("bo", lobby=Lobby(starts_at=DEADLINE), target=100)

    assert due_at(game) == DEADLINE
    assert decide(game, NO_OUTAGE, DEADLINE - SECOND) == []
    assert decide(game, NO_OUTAGE, DEADLINE) == [GameStarted(rated=True, clocked=True, clock_pauses=True)]


def test_a_lobby_that_nobody_starts_is_closed_when_its_code_expires():
    game = after(lobby_with(lobby=Lobby(0, "ABCD2345", expires_at=DEADLINE)), NO_OUTAGE, at=DEADLINE)

    assert (game.ending, game.standings.ranks) == (Ending.ABANDONED, ())
