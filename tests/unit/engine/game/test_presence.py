"""Going away and coming back, the host's powers, and phrases."""

from datetime import timedelta
from random import Random

import pytest

from hearts_engine.commands import (
    AddEntropy,
    CheckTime,
    GiveSeatToBot,
    Join,
    Leave,
    MovePlayer,
    NotePresence,
    RemovePlayer,
    Say,
    StartGame,
)
from hearts_engine.events import Ending, SeedCommitted
from hearts_engine.game.clock import NOTICING, RECONNECTING, due_at
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.hosting import GUESTS_PATIENCE, HOLD_UP, HOST_PATIENCE
from hearts_engine.game.phrases import BURST, IN_A_BURST, IN_A_GAME
from hearts_engine.game.players import Level, Occupant, Phrase
from hearts_engine.game.seating import MAX_ARRIVALS, Admission, admission
from hearts_engine.game.setup import Lobby
from hearts_engine.play.refusal import Refusal
from tests.stories import after, any_move_by
from tests.unit.engine.game.shared_tables import NOW, TIMEOUT, after_moves, lobby_with, under_way

NO_OUTAGE = CheckTime(last_outage=NOW - timedelta(hours=1))
LATER = NOW + timedelta(seconds=10)
INVITED = Lobby(0, "ABCD2345")


def without(game, *names):
    return after(game, *(NotePresence(name, away=True) for name in names), at=NOW)


def test_the_table_passes_from_a_host_who_stays_away_to_someone_who_is_there():
    game = without(lobby_with("bo", "cem"), "ada", "bo")

    assert due_at(game) == NOW + HOST_PATIENCE
    assert decide(game, NO_OUTAGE, NOW + HOST_PATIENCE / 2) == []
    assert after(game, NO_OUTAGE, StartGame(2), at=due_at(game)).playing == (2,)


def test_a_friend_who_finds_the_host_long_gone_gets_the_table_at_once():
    game = without(lobby_with(), "ada")

    assert (due_at(game), after(game, Join("bo"), at=NOW + HOST_PATIENCE).hosting.seat) == (None, 1)


def test_a_host_who_was_only_away_gets_the_table_back_but_one_who_left_does_not():
    passed_on = after(without(lobby_with("bo"), "ada"), NO_OUTAGE, at=NOW + HOST_PATIENCE)

    assert after(passed_on, NotePresence("ada", away=False)).hosting.seat == 0
    assert after(passed_on, StartGame(0)).playing == (0, 1)
    assert after(passed_on, Leave(0), Join("ada")).hosting.seat == 1


def test_a_game_starts_without_those_who_are_away_and_keeps_a_seat_for_them():
    game = after(without(lobby_with("bo", lobby=INVITED), "bo"), StartGame(0))

    assert (game.seat_of("bo"), game.table.clocked, admission(game, "bo")) == (
        None,
        False,
        Admission.EXPECTED,
    )
    assert after(game, Join("bo", by_id=True)).table.clocked


def test_a_quick_match_deals_in_only_those_who_are_there():
    waiting = lobby_with("bo", lobby=Lobby(starts_at=LATER), target=100)

    game = after(without(waiting, "bo"), NO_OUTAGE, at=LATER)

    assert (game.playing, game.is_rated, decide(game, Join("bo", by_id=True))) == (
        (0,),
        False,
        Refusal.NOT_SEATED,
    )
    assert after(without(waiting, "ada", "bo"), NO_OUTAGE, at=LATER).ending is Ending.ABANDONED


def test_a_quick_match_waits_for_those_whom_an_outage_may_have_cut_off():
    waiting = without(lobby_with("bo", lobby=Lobby(starts_at=NOW)), "bo")

    assert decide(waiting, CheckTime(last_outage=NOW), NOW + RECONNECTING / 2) == []
    assert after(waiting, CheckTime(last_outage=NOW), at=NOW + RECONNECTING).has_started


def test_a_move_shows_that_its_player_is_back():
    game = without(under_way("bo"), "bo")

    assert after(game, any_move_by(1, game, Random(1))).present == (0, 1)


def test_a_connection_that_keeps_dropping_cannot_bloat_a_game():
    flapping = [NotePresence("bo", away=True), NotePresence("bo", away=False)] * MAX_ARRIVALS
    game = without(after(under_way("bo"), *flapping), "bo")

    assert decide(game, NotePresence("bo", away=False)) == []


@pytest.mark.parametrize(("who", "to"), [("ada", 1), ("bo", 0)])
def test_people_who_change_places_keep_the_table_their_randomness_and_their_absence(who, to):
    game = fold([SeedCommitted(b"seed")], lobby_with("bo", "cem"))
    game = without(after(game, AddEntropy(1, game.next_shuffle.seed_hash, b"bo's")), "bo")

    game = after(game, MovePlayer(0, who, to), MovePlayer(1, "cem", 3))

    assert [person for person, _ in game.occupants] == ["bo", "ada", None, "cem"]
    assert (game.hosting.seat, game.present, game.next_shuffle.entropy[:2]) == (1, (1, 3), (b"bo's", b""))


@pytest.mark.parametrize("table", [lobby_with, under_way])
def test_someone_who_is_removed_cannot_sit_down_again(table):
    game = after(table("bo", late_seats=True), RemovePlayer(0, "bo"))

    assert game.seat_of("bo") is None
    assert decide(game, Join("bo", by_invite=True)) is Refusal.REMOVED
    assert decide(game, RemovePlayer(0, "bo")) == []
    assert after(game, Join("cem", by_invite=True)).seat_of("cem") == 1


def test_a_removed_persons_misses_do_not_count_against_the_next_in_their_seat():
    game = after(after_moves(under_way("bo"), 1, TIMEOUT, TIMEOUT), RemovePlayer(0, "bo"))

    assert (game.occupants[1], game.table.kept, game.table.bot_moves[1]) == (Occupant(bot=Level.EASY), (), 0)


def test_the_hosts_powers_have_their_limits():
    game = lobby_with("bo")
    stand_in_host = after(without(game, "ada"), NO_OUTAGE, at=NOW + HOST_PATIENCE)

    assert decide(game, RemovePlayer(1, "ada")) is Refusal.NOT_HOST
    assert decide(lobby_with("bo", lobby=Lobby()), RemovePlayer(0, "bo")) is Refusal.NOT_HOST
    assert decide(game, RemovePlayer(0, "ada")) is Refusal.CANNOT_BE_REMOVED
    assert decide(stand_in_host, RemovePlayer(1, "ada")) is Refusal.CANNOT_BE_REMOVED
    assert decide(under_way("bo", target=100), RemovePlayer(0, "bo")) is Refusal.CANNOT_BE_REMOVED
    assert decide(game, MovePlayer(0, "cem", 2)) is Refusal.NOT_AT_TABLE
    assert decide(under_way("bo"), MovePlayer(0, "bo", 2)) is Refusal.GAME_ALREADY_STARTED


def test_without_a_clock_the_host_can_have_a_bot_keep_an_absent_persons_seat():
    game, give = under_way("bo", turn_time=None), GiveSeatToBot(0, "bo")

    assert decide(game, give, NOW + HOLD_UP / 2) is Refusal.NOT_ABSENT
    assert decide(without(under_way("bo"), "bo"), give) is Refusal.NOT_ABSENT
    for given in after(without(game, "bo"), give, at=NOW), after(game, give, at=NOW + HOLD_UP):
        assert (given.playing, after(given, Join("bo")).playing) == ((0,), (0, 1))


def test_each_person_can_say_a_few_things_at_a_time_and_only_so_many_in_a_game():
    hello = Say(0, Phrase.HELLO)
    game = after(under_way("bo"), *[hello] * IN_A_BURST, at=NOW)

    assert decide(game, hello, NOW + BURST / 2) is Refusal.TOO_MANY_PHRASES
    assert len(after(game, Say(1, Phrase.HELLO), at=NOW).table.remarks) == IN_A_BURST + 1
    for count in range(1, IN_A_GAME - IN_A_BURST + 1):
        game = after(game, hello, at=NOW + count * BURST)
    assert decide(game, hello, NOW + timedelta(days=1)) is Refusal.TOO_MANY_PHRASES


def test_a_removed_persons_randomness_is_not_in_the_next_deal():
    game = fold([SeedCommitted(b"seed")], under_way("bo"))

    game = after(game, AddEntropy(1, game.next_shuffle.seed_hash, b"bo's"), RemovePlayer(0, "bo"))

    assert not any(game.next_shuffle.entropy)


def test_a_host_who_has_missed_turns_gets_the_table_back_with_their_seat():
    gone = after_moves(under_way("bo"), 0, TIMEOUT, TIMEOUT)

    assert (gone.hosting.seat, after(gone, Join("ada")).hosting.seat) == (1, 0)


def test_a_quick_match_waits_a_moment_for_someone_who_has_only_just_gone():
    game = after(lobby_with("bo", lobby=Lobby(starts_at=LATER)), NotePresence("bo", away=True), at=LATER)

    assert decide(game, NO_OUTAGE, LATER + NOTICING / 2) == []
    assert after(game, NO_OUTAGE, at=LATER + NOTICING).playing == (0,)


def test_a_guest_may_start_if_a_host_who_seems_to_be_there_does_not():
    waiting = after(lobby_with("bo"), Join("cem"), at=LATER)

    assert decide(waiting, StartGame(1), NOW + GUESTS_PATIENCE) is Refusal.NOT_HOST
    assert after(waiting, StartGame(1), at=LATER + GUESTS_PATIENCE).playing == (0, 1, 2)


def test_a_guest_may_give_a_bot_the_seat_of_a_host_who_holds_the_game_up_and_no_other():
    game = under_way("bo", "cem", turn_time=None)

    assert decide(game, GiveSeatToBot(1, "ada"), NOW + HOLD_UP / 2) is Refusal.NOT_HOST
    assert decide(game, GiveSeatToBot(1, "cem"), NOW + HOLD_UP) is Refusal.NOT_HOST
    assert after(game, GiveSeatToBot(1, "ada"), Join("ada"), at=NOW + HOLD_UP).hosting.seat == 0


def test_accepting_the_rematch_of_someone_who_has_gone_starts_nothing():
    offered = without(lobby_with(lobby=Lobby(host=0, awaited=("ada", "bo"))), "ada")

    assert after(offered, Join("bo"), at=NOW).lobby.starts_at is None
