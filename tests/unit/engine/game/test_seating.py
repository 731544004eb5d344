"""Joining, starting, leaving and coming back."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from hypothesis import given, settings

from hearts_engine.commands import AddEntropy, Join, Leave, Return, StartDeal, StartGame
from hearts_engine.events import CardPlayed, DealEnded, Ending, GameCreated, GameEnded, SeedCommitted
from hearts_engine.game.audit import BrokenStreamError, audited
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Author, Level, Mode, Occupant
from hearts_engine.game.seating import LAST_CALL
from hearts_engine.game.shared_table import Lobby, SharedTable
from hearts_engine.game.state import Phase
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Rules
from hearts_engine.play.seats import PassDirection
from tests.stories import ONE_SUIT_EACH, after, any_move, any_move_by, seeds

NOW = datetime(2030, 1, 1, tzinfo=UTC)
HOSTED = Lobby(host=0)
BOT, TIMEOUT = Author(Level.MEDIUM, "1"), Author(Level.MEDIUM, "1", timed_out=True)


def creation(lobby=HOSTED, hints=False, turn_time=timedelta(seconds=30)):
    seats = (Occupant("ada"), *[Occupant()] * 3)
    return GameCreated(Rules(30), Mode.ONLINE, seats, hints, table=SharedTable(Level.EASY, turn_time, lobby))


def lobby_with(*guests, **terms):
    return after(fold([creation(**terms)]), *(Join(guest, NOW) for guest in guests))


def under_way(*guests):
    return after(lobby_with(*guests), StartGame(0), StartDeal(PassDirection.LEFT, ONE_SUIT_EACH))


def after_moves(game, seat, *authors):
    """The seat's next moves are made by these, and everyone else's in good time."""
    chance = Random(1)
    for author in authors:
        while seat not in game.waiting_for:
            move = any_move(game, chance)
            game = after(game, replace(move, author=BOT) if game.occupants[move.seat].bot else move)
        game = after(game, replace(any_move_by(seat, game, chance), author=author))
    return game


def test_a_fifth_person_finds_the_table_full_and_a_late_one_finds_it_started():
    assert decide(lobby_with("bo", "cem", "deniz"), Join("ece", NOW)) is Refusal.TABLE_FULL
    assert decide(under_way(), Join("bo", NOW)) is Refusal.GAME_ALREADY_STARTED


def test_joining_twice_takes_one_seat():
    assert decide(lobby_with("bo"), Join("bo", NOW)) == []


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
        (("bo",), {"turn_time": None}, True, False),
    ],
)
def test_a_rating_and_a_clock_need_two_people_at_the_start(guests, terms, rated, clocked):
    table = after(lobby_with(*guests, **terms), StartGame()).table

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

    assert (game.occupants[1], game.table.leavers, game.table.rated) == (
        Occupant("bo", Level.MEDIUM),
        (1,),
        True,
    )
    assert decide(game, move) is Refusal.SEAT_KEPT_BY_BOT
    assert after(game, Return(1), move).table.leavers == ()


def test_coming_back_undoes_leaving_unless_a_bot_has_made_most_of_ones_moves():
    away = after_moves(after(under_way("bo"), Leave(1)), 1, *[BOT] * 4)
    back = after(away, Return(1))

    assert (away.leavers, back.leavers) == ((1,), (1,))
    assert after_moves(back, 1, *[Author()] * 6).leavers == ()


def test_someone_who_joins_a_quick_match_at_the_last_moment_gets_the_last_call_too():
    soon = Lobby(starts_at=NOW + LAST_CALL / 2)

    assert lobby_with("bo", lobby=soon).lobby.starts_at == NOW + LAST_CALL


def test_two_missed_turns_in_a_row_count_as_leaving():
    assert after_moves(under_way("bo"), 1, TIMEOUT, Author(), TIMEOUT).present == (0, 1)
    assert after_moves(under_way("bo"), 1, TIMEOUT, TIMEOUT).present == (0,)


def test_a_table_that_all_its_people_have_left_is_closed():
    left = after(under_way("bo"), Leave(1))

    for game in (after(left, Leave(0)), after_moves(left, 0, TIMEOUT, TIMEOUT)):
        assert (game.ending, game.winner, game.table.leavers) == (Ending.ABANDONED, None, (1, 0))
    assert after(lobby_with(), Leave(0)).ending is Ending.ABANDONED


def busy_stream(seed):
    """A whole game in which people come, go, run out of time and add randomness."""
    chance, events = Random(seed), [creation()]
    game = fold(events)
    while not game.ending:
        seat = chance.choice(game.present)
        if game.next_shuffle is None:
            decision = [SeedCommitted(chance.randbytes(32))]
        elif game.phase is Phase.DEALING:
            decision = decide(
                game, StartDeal(game.next_direction, game.next_shuffle.hands, game.next_shuffle)
            )
        elif game.lobby or chance.random() < 0.1:
            commands = [Join(chance.choice(["ada", "bo", "cem", "deniz", "ece"]), NOW)] * 6
            commands += [Leave(seat), StartGame(seat), AddEntropy(seat, game.next_shuffle.seed_hash, b"x")]
            decision = decide(game, chance.choice(commands))
        else:
            move = any_move(game, chance)
            author = BOT if game.occupants[move.seat].bot else chance.choice([TIMEOUT, *[Author()] * 9])
            decision = decide(game, replace(move, author=author))
        if not isinstance(decision, Refusal):
            events, game = events + decision, fold(decision, game)
    return events


@settings(max_examples=30)
@given(seeds)
def test_the_audit_accepts_whatever_the_rules_made(seed):
    events = busy_stream(seed)

    assert audited(events) == fold(events)


def first(kind, events):
    return next(place for place, event in enumerate(events) if isinstance(event, kind))


@pytest.mark.parametrize(
    ("kind", "in_its_place", "fault"),
    [
        (GameCreated, lambda event: [], "does not create a game"),
        (SeedCommitted, lambda event: [event, event], "follows from nothing"),
        (SeedCommitted, lambda event: [SeedCommitted(b"another")], "WRONG_SHUFFLE"),
        (CardPlayed, lambda event: [event, event], "NOT_YOUR_TURN"),
        (CardPlayed, lambda event: [], "NOT_YOUR_TURN"),
        (DealEnded, lambda event: [DealEnded((1, 1, 1, 1))], "is not what the rules give"),
        (GameEnded, lambda event: [], "is missing"),
        (GameEnded, lambda event: [event, GameEnded(None, Ending.ABORTED)], "GAME_OVER"),
    ],
)
def test_the_audit_names_an_event_that_the_rules_would_not_have_made(kind, in_its_place, fault):
    events = next(stream for stream in map(busy_stream, range(99)) if stream[-1].ending is Ending.FINISHED)
    place = first(kind, events)
    events[place : place + 1] = in_its_place(events[place])

    with pytest.raises(BrokenStreamError, match=fault):
        audited(events)
