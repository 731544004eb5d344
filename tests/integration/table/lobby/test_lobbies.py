"""Bringing people to one table, through any replica."""

import asyncio
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from hearts.v1 import game_pb2
from hearts_engine.game.seating import MAX_ARRIVALS
from tests.integration.guest import ONE_DEAL, refusal, until
from tests.integration.tables import hosted, people_at, play_out, started

TABLES = ("table", "table2")


@pytest.fixture
async def friends(shared_cluster, sign_in):
    return await people_at(shared_cluster, sign_in, 5)


async def test_friends_join_by_code_and_bots_take_the_other_seats(friends):
    ada, bo, *_, stranger = friends
    options = {"rules": ONE_DEAL | {"passing": False}, "level": game_pb2.LEVEL_EASY}
    lobby = (await ada.HostGame(options=options)).game
    watch = ada.Watch(game_id=lobby.game_id, after_update=lobby.update_number)
    await watch.read()
    code = lobby.lobby.invite_code

    joined = (await bo.JoinGame(invite_code=f" {code[:4]}-{code[4:]} ".lower())).game

    assert (lobby.phase, lobby.lobby.host_seat, joined.seat) == (game_pb2.PHASE_LOBBY, 0, 1)
    assert (await watch.read()).updates[0].seat_changed.occupant.display_name == "Bo"
    assert code not in str(await stranger.updates(lobby)) + str(await stranger.view(lobby))
    assert (await refusal(bo.StartGame(game_id=lobby.game_id))).reason == "NOT_HOST"
    assert (await refusal(stranger.StartGame(game_id=lobby.game_id))).reason == "NOT_SEATED"

    game = (await ada.StartGame(game_id=lobby.game_id)).game

    assert [(seat.display_name, seat.bot_level) for seat in game.occupants] == [
        ("Ada", 0),
        ("Bo", 0),
        ("Hops", game_pb2.LEVEL_EASY),
        ("Pip", game_pb2.LEVEL_EASY),
    ]
    assert (game.rated, game.turn_time.seconds, game.deal.seed_hash) == (False, 45, lobby.next_seed_hash)
    assert (await refusal(stranger.JoinGame(invite_code=code))).reason == "GAME_ALREADY_STARTED"
    assert (await refusal(ada.hint(game))).reason == "HINTS_NOT_ALLOWED"
    assert (await play_out(game, ada, bo)).outcome.ending == game_pb2.ENDING_FINISHED
    assert '"passing": false' in (await stranger.ExportGame(game_id=game.game_id)).record


async def test_of_four_who_rush_for_three_seats_one_finds_the_table_full(friends):
    host, *guests = friends
    code = (await host.HostGame()).game.lobby.invite_code

    answers = await asyncio.gather(
        *(guest.JoinGame(invite_code=code) for guest in guests), return_exceptions=True
    )

    [late] = [answer for answer in answers if isinstance(answer, Exception)]
    assert late.details() == "That table is full."
    assert sorted(answer.game.seat for answer in answers if answer is not late) == [1, 2, 3]


async def test_four_people_pass_at_the_same_moment(friends):
    people = friends[:4]
    game = await started(*people)
    views = [await person.view(game) for person in people]

    await asyncio.gather(*(person.move(view) for person, view in zip(people, views, strict=True)))

    after = [await person.view(game) for person in people]
    assert [view.deal.received_cards for view in after] == [
        views[seat].hand.cards[:3] for seat in (3, 0, 1, 2)
    ]


async def test_a_join_that_is_repeated_after_the_start_gets_its_first_answer(friends):
    ada, bo, *_ = friends
    lobby = await hosted(ada)
    first = await bo.JoinGame(request_id="join", invite_code=lobby.lobby.invite_code)
    await ada.StartGame(game_id=lobby.game_id)

    assert await bo.JoinGame(request_id="join", invite_code=lobby.lobby.invite_code) == first
    assert (await refusal(bo.QuickMatch(request_id="join"))).reason == "REQUEST_ID_REUSED"


async def test_leaving_a_lobby_frees_the_seat_and_the_last_to_leave_closes_it(friends):
    ada, bo, cem, *_ = friends
    lobby = await hosted(ada, bo)

    await ada.LeaveGame(game_id=lobby.game_id)

    assert not (await ada.ListGames()).games
    assert not (await ada.view(lobby)).HasField("seat")
    rejoined = (await ada.JoinGame(invite_code=lobby.lobby.invite_code)).game
    assert (rejoined.seat, rejoined.lobby.host_seat) == (0, 1)
    assert [game.game_id for game in (await ada.ListGames()).games] == [lobby.game_id]

    for person in (ada, bo):
        await person.LeaveGame(game_id=lobby.game_id)

    assert (await cem.view(lobby)).outcome.ending == game_pb2.ENDING_ABANDONED
    assert (await refusal(cem.JoinGame(invite_code=lobby.lobby.invite_code))).reason == "INVITE_NOT_FOUND"


async def test_an_invite_expires_and_its_table_closes(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.set_clock(now := datetime.now(UTC))
    cluster.start(*TABLES)
    ada, bo = await people_at(cluster, sign_in, 2)
    lobby = await hosted(ada)

    cluster.set_clock(now + timedelta(hours=7))

    assert (await refusal(bo.JoinGame(invite_code=lobby.lobby.invite_code))).reason == "INVITE_NOT_FOUND"
    assert (await ada.own_turn(lobby)).outcome.ending == game_pb2.ENDING_ABANDONED


async def test_strangers_who_come_at_once_fill_tables_and_bots_fill_the_last(new_cluster, sign_in):
    cluster = new_cluster(*TABLES, quick_match_seconds=3)
    strangers = await people_at(cluster, sign_in, 10)

    seats = [answer.game for answer in await asyncio.gather(*(each.QuickMatch() for each in strangers))]

    async def dealt():
        views = [await strangers[0].view(game) for game in {game.game_id: game for game in seats}.values()]
        return views if all(view.phase == game_pb2.PHASE_PASSING for view in views) else None

    people = [[seat.player_id for seat in view.occupants if seat.player_id] for view in await until(dealt)]
    assert sorted(map(len, people)) == [2, 4, 4]


async def test_a_quick_match_is_one_seat_however_often_it_is_asked_for_and_can_be_cancelled(friends):
    ada, bo, *_ = friends
    first = (await ada.QuickMatch()).game

    assert (await ada.QuickMatch()).game == first
    await ada.LeaveGame(game_id=first.game_id)

    second = (await bo.QuickMatch()).game
    assert second.game_id != first.game_id
    await bo.LeaveGame(game_id=second.game_id)


async def test_all_who_ask_for_a_rematch_meet_in_their_old_seats(friends):
    ada, bo, cem, stranger, _ = friends
    game = await started(ada, bo, cem, rules=ONE_DEAL, turn_time={"seconds": 99})
    assert (await refusal(ada.Rematch(game_id=game.game_id))).reason == "GAME_NOT_OVER"
    await play_out(game, ada, bo, cem)
    assert (await refusal(stranger.Rematch(game_id=game.game_id))).reason == "NOT_SEATED"
    thought_better = (await cem.Rematch(game_id=game.game_id)).game
    await cem.LeaveGame(game_id=thought_better.game_id)

    answers = await asyncio.gather(*(each.Rematch(game_id=game.game_id) for each in (cem, bo, ada)))

    assert len({answer.game.game_id for answer in answers}) == 1

    async def dealt():
        view = await ada.view(answers[0].game)
        return view if view.phase == game_pb2.PHASE_PASSING else None

    again = await until(dealt)
    assert (again.occupants, again.rules, again.turn_time) == (game.occupants, game.rules, game.turn_time)


async def test_a_leaver_who_starts_the_rematch_alone_does_not_keep_the_others_from_theirs(friends):
    ada, bo, cem, *_ = friends
    game = await started(ada, bo, cem, rules=ONE_DEAL)
    await cem.LeaveGame(game_id=game.game_id)
    await play_out(game, ada, bo)
    alone = (await cem.Rematch(game_id=game.game_id)).game
    await cem.StartGame(game_id=alone.game_id)

    first, second = [(await each.Rematch(game_id=game.game_id)).game for each in (ada, bo)]

    assert first.game_id == second.game_id != alone.game_id
    assert second.lobby.HasField("start_time")


async def test_a_command_that_changed_nothing_changes_nothing_when_it_is_repeated_later(friends):
    ada, bo, *_ = friends
    at = {"game_id": (game := await started(ada, bo)).game_id}
    await bo.LeaveGame(**at)
    first = await bo.LeaveGame(request_id="again", **at)
    await bo.JoinGame(**at)

    assert await bo.LeaveGame(request_id="again", **at) == first
    assert not (await bo.view(game)).occupants[1].bot_level


async def test_coming_and_going_cannot_bloat_a_game(shared_cluster, friends):
    ada, bo, *_ = friends
    at = {"game_id": (game := await started(ada, bo)).game_id}
    for _ in range(MAX_ARRIVALS):
        await bo.LeaveGame(**at)
        await bo.JoinGame(**at)
    await bo.LeaveGame(**at)

    assert (await refusal(bo.JoinGame(**at))).reason == "TOO_MANY_REPEATS"
    assert len(shared_cluster.events(game)) < 2 * MAX_ARRIVALS + 15
    await ada.move(game)
    await ada.own_turn(game)
    await bo.JoinGame(**at)


async def test_a_rematch_against_bots_is_dealt_at_once(guest):
    game = await guest.new_game(level=game_pb2.LEVEL_EASY, rules=ONE_DEAL)
    await guest.LeaveGame(game_id=game.game_id)

    again = (await guest.Rematch(game_id=game.game_id)).game

    assert (again.occupants, again.rules, again.phase) == (game.occupants, game.rules, game_pb2.PHASE_PASSING)
    assert again.hand != game.hand


@pytest.mark.parametrize(
    ("call", "fields", "reason"),
    [
        ("JoinGame", {}, "INVALID_INVITE_CODE"),
        ("JoinGame", {"invite_code": "ABCDEFG0"}, "INVALID_INVITE_CODE"),
        ("JoinGame", {"invite_code": "çğşü-2345"}, "INVITE_NOT_FOUND"),
        ("JoinGame", {"game_id": str(uuid4())}, "GAME_NOT_FOUND"),
        ("CheckInvite", {"invite_code": "quick"}, "INVALID_INVITE_CODE"),
        ("GetGame", {"invite_code": "ABCD2345", "game_id": str(uuid4())}, "INVALID_COMMAND"),
        ("CreateGame", {"lesson": True, "level": game_pb2.LEVEL_HARD}, "INVALID_RULES"),
        ("Say", {"game_id": str(uuid4()), "phrase": 99}, "INVALID_PHRASE"),
        ("MovePlayer", {"game_id": str(uuid4()), "player_id": str(uuid4()), "seat": 4}, "INVALID_SEAT"),
        ("RemovePlayer", {"game_id": str(uuid4()), "player_id": "Bo"}, "INVALID_PLAYER_ID"),
        ("HostGame", {"options": {"turn_time": {"nanos": 5}}}, "INVALID_DURATION"),
        ("HostGame", {"options": {"turn_time": {"seconds": -1}}}, "INVALID_DURATION"),
        ("HostGame", {"options": {"turn_time": {"seconds": 2**62}}}, "INVALID_DURATION"),
        ("HostGame", {"options": {"rules": {"target_score": 0}}}, "INVALID_RULES"),
        ("AddEntropy", {"game_id": str(uuid4())}, "INVALID_ENTROPY"),
        ("AddEntropy", {"game_id": str(uuid4()), "entropy": bytes(33)}, "INVALID_ENTROPY"),
    ],
)
async def test_bad_input_has_its_own_reason(guest, call, fields, reason):
    assert (await refusal(getattr(guest, call)(**fields))).reason == reason
