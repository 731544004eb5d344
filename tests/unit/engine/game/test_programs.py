"""A seat that a program plays, at a table that people share."""

from datetime import timedelta

from hearts_engine.commands import CheckTime, Join, Leave, MovePlayer, NotePresence, RemovePlayer, StartGame
from hearts_engine.game.decide import decide
from hearts_engine.game.hosting import HOST_PATIENCE, hand_over_at
from hearts_engine.game.setup import Lobby
from tests.stories import after
from tests.unit.engine.game.shared_tables import NOW, lobby_with, under_way

ROBO = Join("robo", by_invite=True, by_program=True)


def test_the_mark_comes_with_the_program_follows_it_and_leaves_with_it():
    seated = after(lobby_with("bo"), ROBO, at=NOW)
    swapped = after(seated, MovePlayer(0, "bo", 2), at=NOW)
    replaced = after(swapped, Leave(1), Join("cem"), at=NOW)

    assert (seated.programs, swapped.programs, replaced.programs) == ((2,), (1,), ())
    assert replaced.seat_of("cem") == 1


def test_a_late_seat_is_marked_only_while_the_program_has_it():
    late = after(under_way("bo", late_seats=True), ROBO, at=NOW)
    replaced = after(late, RemovePlayer(0, "robo"), Join("cem", by_invite=True), at=NOW)

    assert (late.programs, replaced.programs) == ((replaced.seat_of("cem"),), ())


def test_a_seat_that_a_program_takes_up_or_takes_back_is_marked_once():
    for game in lobby_with("robo"), after(under_way("robo"), Leave(1), at=NOW):
        marked = after(game, ROBO, at=NOW)

        assert (marked.programs, marked.playing, decide(marked, ROBO, NOW)) == ((1,), (0, 1), [])


def test_the_table_of_an_absent_host_passes_to_a_person_and_never_to_a_program():
    away = after(lobby_with(), ROBO, NotePresence("ada", away=True), at=NOW)
    later = NOW + 2 * HOST_PATIENCE

    assert hand_over_at(away) is None
    assert after(away, CheckTime(NOW - timedelta(days=1)), at=later).hosting.seat == 0
    assert after(away, Join("bo"), at=later).hosting.seat == 2


def test_a_host_who_leaves_hands_the_table_to_a_person_rather_than_a_program():
    assert after(lobby_with(), ROBO, Join("bo"), Leave(0), at=NOW).hosting.seat == 2


def test_a_table_that_was_left_to_a_program_passes_to_the_next_person_who_sits_down():
    left = after(lobby_with(), ROBO, Leave(0), at=NOW)
    joined = after(left, Join("hal", by_invite=True, by_program=True), Join("bo", by_invite=True), at=NOW)

    assert (left.hosting.seat, joined.hosting.seat) == (left.seat_of("robo"), joined.seat_of("bo"))


def test_the_person_who_takes_a_table_over_from_a_program_keeps_it_when_its_first_host_returns():
    taken_over = after(lobby_with(), ROBO, Leave(0), Join("bo", by_invite=True), at=NOW)
    returned = after(taken_over, Join("ada", by_invite=True), at=NOW)

    assert (returned.hosting.seat, returned.hosting.owner) == (returned.seat_of("bo"), "bo")


def test_a_program_keeps_a_table_that_it_opened():
    assert after(lobby_with(), Join("ada", by_program=True), Join("bo"), at=NOW).hosting.seat == 0


def test_a_game_is_rated_only_with_two_people_beside_its_programs():
    def is_rated(*guests):
        lobby = lobby_with(*guests, lobby=Lobby(host=0), target=100)
        return after(lobby, Join("robo", by_program=True), StartGame(0), at=NOW).is_rated

    assert (is_rated(), is_rated("bo")) == (False, True)
