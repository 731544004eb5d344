"""Joining, starting, leaving and coming back."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from hearts_engine.commands import AbortGame, AddEntropy, Join, Leave, SeatOf, StartGame
from hearts_engine.events import (
    Ending,
    PlayerJoined,
    SeedCommitted,
)
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Author, Level, Occupant
from hearts_engine.game.seating import LAST_CALL, MAX_ARRIVALS, Admission, admission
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

    assert (game.hosting.seat, game.occupants[0], game.next_shuffle.entropy[0]) == (1, Occupant(), b"")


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

    assert (game.occupants[1], game.table.kept) == (Occupant("bo", Level.MEDIUM), (1,))
    assert decide(game, move) is Refusal.SEAT_KEPT_BY_BOT
    assert after(game, Join("bo"), move).table.kept == ()


def test_coming_back_undoes_leaving_unless_a_bot_has_made_most_of_ones_moves():
    away = after_moves(after(under_way("bo"), Leave(1)), 1, *[BOT] * 4)
    back = after(away, Join("bo"))

    def leavers(game):
        return after(game, AbortGame()).standings.leavers

    assert (leavers(away), leavers(back)) == ((1,), (1,))
    assert leavers(after_moves(back, 1, *[Author()] * 6)) == ()


def test_someone_who_joins_a_quick_match_at_the_last_moment_gets_the_last_call_too():
    soon = Lobby(starts_at=NOW + LAST_CALL / 2)

    assert lobby_with("bo", lobby=soon).lobby.starts_at == NOW + LAST_CALL


def test_two_missed_turns_in_a_row_count_as_leaving():
    assert after_moves(under_way("bo"), 1, TIMEOUT, Author(), TIMEOUT).playing == (0, 1)
    assert after_moves(under_way("bo"), 1, TIMEOUT, TIMEOUT).playing == (0,)


def test_a_table_that_all_its_people_have_left_is_closed():
    left = after(under_way("bo"), Leave(1))
    game = after(left, Leave(0))

    assert (game.ending, game.winner, game.table.kept) == (Ending.ABANDONED, None, (1, 0))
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


@pytest.mark.parametrize("lobby", [Lobby(), Lobby(0, "ABCD2345")])
def test_someone_who_comes_and_goes_locks_out_only_themselves(lobby):
    game = after(lobby_with(lobby=lobby), *[Join("pest"), Leave(1)] * MAX_ARRIVALS)

    assert decide(game, Join("pest")) is Refusal.TOO_MANY_REPEATS
    assert after(game, Join("bo")).seat_of("bo") == 1


def test_after_the_start_the_code_gives_a_bots_seat_only_where_the_host_allows_it():
    closed, open_to_all = under_way(), under_way(late_seats=True)

    assert (admission(closed, "bo"), admission(open_to_all, "bo")) == (Admission.CLOSED, Admission.WITH_CODE)
    assert decide(closed, Join("bo", by_invite=True)) is Refusal.GAME_ALREADY_STARTED
    assert decide(open_to_all, Join("bo", by_id=True)) is Refusal.NOT_SEATED
    full = after(open_to_all, *(Join(name, by_invite=True) for name in ("bo", "cem", "deniz")))
    assert (full.playing, full.table.clocked, admission(full, "ece")) == (
        (0, 1, 2, 3),
        True,
        Admission.CLOSED,
    )
    assert decide(full, Join("ece", by_invite=True)) is Refusal.TABLE_FULL


def test_a_rematch_does_not_wait_for_someone_who_has_declined():
    rematch = lobby_with("bo", lobby=Lobby(host=0, awaited=("ada", "bo", "cem", "deniz")))
    one_declined = after(rematch, Leave(SeatOf("cem")), at=NOW)

    assert (one_declined.lobby.gone, one_declined.lobby.starts_at) == ({"cem"}, None)
    for last_answer in Join("deniz"), Leave(SeatOf("deniz")):
        assert after(one_declined, last_answer, at=NOW).lobby.starts_at == NOW + LAST_CALL
    assert after(one_declined, Join("cem")).lobby.gone == set()


def test_a_rematch_that_everyone_else_declines_does_not_start_by_itself():
    rematch = lobby_with(lobby=Lobby(host=0, awaited=("ada", "bo")))

    assert after(rematch, Leave(SeatOf("bo"))).lobby.starts_at is None


def test_someone_who_accepts_a_rematch_late_takes_a_bots_seat_there():
    started = after(lobby_with(lobby=Lobby(host=0, awaited=("ada", "bo"))), StartGame(0))

    assert after(started, Join("bo")).seat_of("bo") == 3
    assert decide(started, Join("cem")) is Refusal.GAME_ALREADY_STARTED
