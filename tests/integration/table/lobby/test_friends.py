"""A table of friends after its start: invite codes, late seats, rematches, the host's powers and phrases."""

import json

import pytest

from hearts.v1 import game_pb2, update_pb2
from tests.integration.guest import ONE_DEAL, refusal, until
from tests.integration.tables import hosted, people_at, play_out, started


@pytest.fixture
async def friends(shared_cluster, sign_in):
    return await people_at(shared_cluster, sign_in, 5)


def names_in(view):
    return [each.display_name for each in view.occupants]


async def test_an_invite_code_leads_to_its_game_until_that_ends(friends):
    ada, bo, cem, *_ = friends
    game, nobody = await started(ada, bo), cem.bearing("")
    code = {"invite_code": game.hosting.invite_code}
    await bo.LeaveGame(game_id=game.game_id)

    checked, watched, own = (
        await nobody.CheckInvite(**code),
        await cem.GetGame(**code),
        await bo.JoinGame(**code),
    )

    assert (checked.started, checked.has_seat) == (True, False)
    assert (watched.game.game_id, watched.game.HasField("hand")) == (game.game_id, False)
    assert watched.game.hosting == game_pb2.Hosting(
        host_seat=0, owner_seat=0, admission=game_pb2.ADMISSION_CLOSED
    )
    assert (own.game.seat, own.game.occupants[1].bot_level) == (1, 0)
    for person in ada, bo:
        await person.LeaveGame(game_id=game.game_id)
    for call in nobody.CheckInvite(**code), cem.GetGame(**code), bo.JoinGame(**code):
        assert (await refusal(call)).reason == "INVITE_NOT_FOUND"


async def test_guesses_without_a_token_are_limited_too(new_cluster, sign_in):
    cluster = new_cluster("table", invite_guesses_per_minute=2)
    ada = await sign_in(cluster.address)
    code, nobody = (await hosted(ada)).lobby.invite_code, ada.bearing("")

    reasons = [
        (await refusal(nobody.CheckInvite(invite_code=each))).reason for each in ["A" * 8] * 2 + [code]
    ]

    assert reasons == ["INVITE_NOT_FOUND", "INVITE_NOT_FOUND", "RATE_LIMITED"]
    assert (await ada.GetGame(invite_code=code)).game.seat == 0


async def test_a_late_friend_takes_over_a_removed_persons_seat_and_gains_no_statistic(friends):
    ada, pest, cem, *_ = friends
    game = await started(ada, pest, rules=ONE_DEAL, late_seats=True)
    code = {"invite_code": game.hosting.invite_code}
    await play_out(game, ada, pest, stop=lambda view: len(view.deal.tricks) >= 2)
    await ada.RemovePlayer(game_id=game.game_id, player_id=pest.id)
    with_a_bot = await pest.view(game)

    seated = (await cem.JoinGame(**code)).game

    assert (names_in(with_a_bot), names_in(seated)) == (
        ["Ada", "Shelly", "Hops", "Pip"],
        ["Ada", "Cem", "Hops", "Pip"],
    )
    assert (with_a_bot.HasField("hand"), with_a_bot.hosting.admission) == (False, game_pb2.ADMISSION_REMOVED)
    assert (await refusal(pest.JoinGame(**code))).reason == "REMOVED"
    assert not (await pest.ListGames()).games
    await play_out(game, ada, cem)

    async def results():
        return (await cem.ListResults()).results

    assert [seat.joined_late for seat in (await until(results))[0].seats] == [False, True, False, False]
    assert [(await each.GetStatistics()).overall.games for each in (ada, cem)] == [1, 0]
    changes = json.loads((await ada.ExportGame(game_id=game.game_id)).record)["game"]["seat_changes"]
    assert [(each["change"], each["player_id"]) for each in changes] == [
        ("removed", pest.id),
        ("joined", cem.id),
    ]


async def test_the_host_chooses_who_sits_where(friends):
    ada, bo, *_ = friends
    lobby = await hosted(ada, bo)
    before = await bo.view(lobby)

    await ada.MovePlayer(game_id=lobby.game_id, player_id=bo.id, seat=0)

    updates = await bo.updates(lobby, after=before.update_number)
    assert {update.seat_changed.change for update in updates} == {update_pb2.SEAT_CHANGE_MOVED}
    assert (names_in(await bo.view(lobby))[:2], updates[-1].seat_changed.hosting.host_seat) == (
        ["Bo", "Ada"],
        1,
    )
    assert (await bo.ListGames()).games[0].seat == 0


async def test_a_rematch_shows_who_has_answered_and_whoever_is_late_comes_to_the_same_table(friends):
    ada, bo, cem, leaver, _ = friends
    game = await started(ada, bo, cem, leaver, rules=ONE_DEAL)
    await leaver.LeaveGame(game_id=game.game_id)
    await play_out(game, ada, bo, cem)
    again = (await ada.Rematch(game_id=game.game_id)).game

    await cem.LeaveGame(game_id=again.game_id)

    [declined] = await bo.updates(again, after=again.update_number)
    assert [(each.display_name, each.answer) for each in declined.lobby_changed.lobby.invitees] == [
        ("Ada", game_pb2.ANSWER_ASKED),
        ("Bo", game_pb2.ANSWER_AWAITED),
        ("Cem", game_pb2.ANSWER_GONE),
    ]
    await ada.StartGame(game_id=again.game_id)
    late = (await bo.Rematch(game_id=game.game_id)).game
    assert (late.game_id, len(late.hand.cards)) == (again.game_id, 13)
    assert (await refusal(leaver.Rematch(game_id=game.game_id))).reason == "GAME_ALREADY_STARTED"


async def test_each_reader_gets_a_phrase_in_their_own_language(friends):
    ada, bo, spectator, *_ = friends
    game, bo.language = await hosted(ada, bo), "tr"
    say = {"game_id": game.game_id, "phrase": game_pb2.PHRASE_THANKS}

    for _ in range(3):
        await ada.Say(**say)

    heard = [(await each.updates(game))[-1].phrase_said.phrase for each in (ada, bo)]
    assert [phrase.text for phrase in heard] == ["Thanks!", "Teşekkürler!"]
    assert heard[1] in (await bo.GetServerOptions()).phrases
    refused = [
        ada.Say(**say),
        spectator.Say(**say),
        ada.Say(**say | {"game_id": (await ada.new_game()).game_id}),
    ]
    assert [(await refusal(call)).reason for call in refused] == [
        "TOO_MANY_PHRASES",
        "NOT_SEATED",
        "NOT_SHARED",
    ]


async def test_the_lesson_is_in_no_statistic_and_practice_does_not_lower_the_win_rate(guest):
    lesson, helped = await guest.new_game(lesson=True), await guest.new_game(rules=ONE_DEAL)
    await guest.hint(await guest.own_turn(helped))
    assert (await guest.new_game(lesson=True)).hand.cards == lesson.hand.cards

    assert len((await guest.play_until(lesson)).scores) == 1
    await guest.play_until(helped)

    async def tally():
        overall = (await guest.GetStatistics()).overall
        return overall if overall.games else None

    overall = await until(tally)
    assert (overall.games, overall.practice_games, overall.HasField("win_rate")) == (1, 1, False)
