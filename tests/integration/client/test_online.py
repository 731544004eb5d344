"""The SDK at tables that people share."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from hearts.v1.game_pb2 import ENDING_ABANDONED, ENDING_ABORTED, ENDING_FINISHED, LEVEL_EASY, TableOptions
from hearts_client import Operator, RefusedError
from tests.integration.client.test_playing import SHORT, answer, play_out

ONE_DEAL = TableOptions(rules=SHORT, level=LEVEL_EASY)
A_MINUTE = timedelta(minutes=1)


async def seated(host, *guests, options=ONE_DEAL):
    table = await host.host_game(options)
    return [table, *[await guest.join_game(table.view.lobby.invite_code) for guest in guests]]


async def take_in_until(game, condition):
    while not condition():
        await anext(game.updates())


async def assert_views_agree(clients, games):
    """For a moment at which only these people can move the game on."""
    for client, game in zip(clients, games, strict=True):
        served = await client.get_view(game.id)
        await take_in_until(game, lambda: game.view.update_number >= served.update_number)  # noqa: B023
        assert game.view == served


async def test_friends_play_a_game_that_a_stranger_watches_and_then_a_rematch(friends):
    ada, bo, cem = friends
    games = await seated(ada, bo)
    games.append(await cem.open_game(games[0].id))
    with pytest.raises(RefusedError, match="host"):
        await games[1].start()

    await games[0].start()
    await games[0].start()

    assert [await game.wait_for_start() for game in games] == [True] * 3
    assert A_MINUTE > games[2].time_left > timedelta()
    await asyncio.gather(*map(play_out, games))
    await assert_views_agree(friends, games)
    shares = (await cem.replay(games[0].id)).deals[0].shuffle.entropy
    assert [len(share) for share in shares] == [32, 32, 0, 0]

    again = await asyncio.gather(games[1].rematch(), games[0].rematch())
    await asyncio.gather(*map(play_out, again))
    assert [(game.view.seat, game.view.outcome.ending) for game in again] == [
        (1, ENDING_FINISHED),
        (0, ENDING_FINISHED),
    ]
    assert again[0].id == again[1].id != games[0].id


async def test_every_view_is_the_servers_as_people_come_to_a_lobby_and_go(friends):
    ada, bo, cem = friends
    table = await ada.host_game(TableOptions(hints_allowed=True, turn_time=timedelta()))
    code, games = (
        table.view.lobby.invite_code,
        [table, *[await each.open_game(table.id) for each in (bo, cem)]],
    )
    assert not table.view.HasField("turn_time")

    for step in (
        lambda: bo.join_game(code.lower()),
        games[0].leave,
        lambda: cem.join_game(code),
        lambda: ada.join_game(code),
        games[1].leave,
        games[2].leave,
        games[0].leave,
    ):
        await step()
        await assert_views_agree(friends, games)

    assert table.view.outcome.ending == ENDING_ABANDONED
    assert not await table.wait_for_start()


async def test_a_share_that_went_with_its_seat_is_sent_again_and_two_devices_play_one_seat(
    friends, shared_cluster, connect
):
    ada, bo, _ = friends
    table, laptop = await seated(ada, bo)
    await laptop.leave()
    assert not await laptop.wait_for_start()
    phone = await connect(shared_cluster.address, credential=bo.credential)
    on_the_phone = await phone.join_game(table.view.lobby.invite_code)

    await table.start()

    await asyncio.gather(*map(play_out, (table, laptop, on_the_phone)))
    await assert_views_agree((bo, phone), (laptop, on_the_phone))
    assert (await bo.replay(table.id)).deals[0].shuffle.entropy[1]


async def test_a_quick_match_is_cancelled_by_leaving(friends):
    ada, *_ = friends
    game = await ada.quick_match()
    assert game.view.lobby.HasField("start_time")
    await game.leave()
    assert not await game.wait_for_start()
    assert [each async for each in ada.games()] == []


async def test_a_seat_that_a_bot_keeps_has_no_turn_until_it_is_taken_back(new_cluster, connect):
    cluster = new_cluster("table")  # with no worker, the bot never makes its move
    people = [await connect(cluster.address) for _ in range(2)]
    games = table, game = await seated(*people)
    await table.start()
    turn = await anext(game.turns())

    await game.leave()

    assert await answer(turn) is None
    await assert_views_agree(people, games)
    assert (game.kept_by_bot, game.turn) == (True, None)

    await game.take_seat_back()

    assert await answer(await anext(game.turns()))
    async with Operator(cluster.address, key=cluster.settings["operator_key"]) as operator:
        await operator.abort_game(game.id)
    await assert_views_agree(people, games)
    assert game.view.outcome.ending == ENDING_ABORTED


async def test_the_clock_is_the_servers_and_a_move_that_it_overtook_is_no_error(new_cluster, connect):
    cluster, long_ago = new_cluster(), datetime.now(UTC) - timedelta(days=400)
    cluster.set_clock(long_ago)
    cluster.start("table", "bot")
    people = [await connect(cluster.address) for _ in range(4)]
    assert await people[0].server_time() - long_ago < timedelta(hours=1)
    games = await seated(*people, options=TableOptions(turn_time=A_MINUTE))
    await games[0].start()
    turn = await anext((game := games[1]).turns())
    assert A_MINUTE >= game.time_left > timedelta()

    cluster.set_clock(game.view.turn.deadline_time.ToDatetime(UTC) + 10 * A_MINUTE)
    assert (await anext(game.updates())).HasField("clock_extended")
    await assert_views_agree(people, games)
    cluster.set_clock(game.view.turn.deadline_time.ToDatetime(UTC))

    await turn.wait_closed()
    assert await answer(turn) is None
    await take_in_until(game, lambda: game.view.deal.received_cards)
    await assert_views_agree(people, games)
