"""Joining, starting, leaving and coming back."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from hearts_engine.commands import AbortGame, AddEntropy, Join, Leave, Return, SeatOf, StartGame
from hearts_engine.events import (
    Ending,
    PlayerJoined,
    SeedCommitted,
)
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Author, Level, Occupant
from hearts_engine.game.seating import LAST_CALL, MAX_ARRIVALS
from hearts_engine.game.setup import Lobby
from hearts_engine.play.refusal import Refusal
from tests.stories import after, any_move_by
from tests.unit.engine.game.shared_tables import (
    BOT,
    NOW,
    TIMEOUT,
    after_moves,
    lobby_with,
    under_way,
)


def test_a_fifth_person_finds_the_table_full_and_a_late_one_finds_it_started():
    assert decide(lobby_with("bo", "cem", "deniz"), Join("ece")) is Refusal.TABLE_FULL
    assert decide(under_way(), Join("bo")) is Refusal.GAME_ALREADY_STARTED


def test_joining_twice_takes_one_seat():
    assert decide(lobby_with("bo"), Join("bo")) == []


def test_only_the_host_starts_and_bots_take_the_free_seats():
    game = lobby_with("bo")

    assert decide(game, StartGame(1)) is Refusal.NOT_HOST
    assert after(game, StartGame(0)).occupants[1:] == (Occupant("bo"), *[Occupant(bot=Level.EASY)] * 2)


def test_a_host_who_leaves_hands_the_table_on_and_takes_their_randomness_with_them():
    game = fold([SeedCommitted(b"seed")], lobby_with("bo"))

    game = after(game, AddEntropy(0, game.next_shuffle.seed_hash, b"x"), Leave(0))

    assert (game.lobby.host, game.occupants[0], game.next_shuffle.entropy[0]) == (1, Occupant(), b"")


@pytest.mark.parametrize(
    ("guests", "terms", "rated", "clocked"),
    [
        ((), {}, False, False),
        (("bo",), {}, True, True),
        (("bo",), {"hints": True}, False, True),
        (("bo",), {"turn_time": None}, False, False),
        (("bo",), {"target": 49}, False, True),
        (("bo",), {"lobby": Lobby(0, "ABCD2345")}, False, True),
    ],
)
def test_a_clock_needs_two_people_and_a_rating_needs_a_real_contest(guests, terms, rated, clocked):
    table = after(lobby_with(*guests, **{"target": 50} | terms), StartGame(0)).table

    assert (table.rated, table.clocked) == (rated, clocked)


def test_a_table_starts_itself_once_all_whom_it_waits_for_have_come():
    rematch = Lobby(host=0, awaited=("ada", "bo", "cem"))

    assert lobby_with("bo", "cem", lobby=Lobby()).lobby.starts_at is None
    assert lobby_with("bo", "cem", "deniz", lobby=Lobby()).lobby.starts_at == NOW + LAST_CALL
    assert lobby_with("bo", "deniz", lobby=rematch).lobby.starts_at is None
    assert lobby_with("bo", "cem", lobby=rematch).lobby.starts_at == NOW + LAST_CALL
    assert lobby_with("bo", "cem", "deniz").lobby.starts_at is None


def test_a_bot_keeps_a_leavers_seat_until_they_take_it_back():
    game = after(under_way("bo"), Leave(1))
    move = any_move_by(1, game, Random(1))

    assert (game.occupants[1], game.table.away) == (Occupant("bo", Level.MEDIUM), (1,))
    assert decide(game, move) is Refusal.SEAT_KEPT_BY_BOT
    assert after(game, Return(1), move).table.away == ()


def test_coming_back_undoes_leaving_unless_a_bot_has_made_most_of_ones_moves():
    away = after_moves(after(under_way("bo"), Leave(1)), 1, *[BOT] * 4)
    back = after(away, Return(1))

    def leavers(game):
        return after(game, AbortGame()).standings.leavers

    assert (leavers(away), leavers(back)) == ((1,), (1,))
    assert leavers(after_moves(back, 1, *[Author()] * 6)) == ()


def test_someone_who_joins_a_quick_match_at_the_last_moment_gets_the_last_call_too():
    soon = Lobby(starts_at=NOW + LAST_CALL / 2)

    assert lobby_with("bo", lobby=soon).lobby.starts_at == NOW + LAST_CALL


def test_two_missed_turns_in_a_row_count_as_leaving():
    assert after_moves(under_way("bo"), 1, TIMEOUT, Author(), TIMEOUT).present == (0, 1)
    assert after_moves(under_way("bo"), 1, TIMEOUT, TIMEOUT).present == (0,)


def test_a_table_that_all_its_people_have_left_is_closed():
    left = after(under_way("bo"), Leave(1))

    for game in (after(left, Leave(0)), after_moves(left, 0, TIMEOUT, TIMEOUT)):
        assert (game.ending, game.winner, game.table.away) == (Ending.ABANDONED, None, (1, 0))
    assert after(lobby_with(), Leave(0)).ending is Ending.ABANDONED


def test_an_invite_code_stops_working_when_it_expires():
    game = lobby_with(lobby=Lobby(0, "ABCD2345", expires_at=NOW))

    assert decide(game, Join("bo", by_invite=True), NOW - timedelta(seconds=1)) == [PlayerJoined(1, "bo")]
    assert decide(game, Join("bo", by_invite=True), NOW) is Refusal.INVITE_NOT_FOUND


def test_a_command_by_player_finds_their_seat_or_is_refused():
    game = under_way("bo")
    move = any_move_by(1, game, Random(1))

    assert decide(game, replace(move, seat=SeatOf("bo"))) == decide(game, move)
    assert decide(game, replace(move, seat=SeatOf("bo", expected=0))) is Refusal.NOT_YOUR_SEAT
    assert decide(game, replace(move, seat=SeatOf("cem"))) is Refusal.NOT_SEATED


def test_a_stranger_who_comes_and_goes_does_not_use_up_a_seat_of_a_quick_match():
    game = after(lobby_with(), *[Join("stranger"), Leave(1)] * MAX_ARRIVALS, Join("bo"), StartGame(0))

    assert after(game, Leave(1), Return(1)).present == (0, 1)
