"""The SDK at a table of friends: the host's powers, late seats, phrases and rematches."""

import asyncio
from datetime import timedelta

import pytest

from hearts.v1 import game_pb2
from hearts.v1.game_pb2 import LEVEL_EASY, TableOptions
from hearts_client import Client, RefusedError
from tests.integration.client.test_online import assert_views_agree, seated, take_in_until
from tests.integration.client.test_playing import SHORT, answer, play_out


async def refusal(call):
    with pytest.raises(RefusedError) as refused:
        await call
    return refused.value


def answers(table):
    return {each.display_name: game_pb2.Answer.Name(each.answer) for each in table.view.lobby.invitees}


async def test_people_who_are_moved_keep_their_seats_and_their_shares_and_one_who_is_away_is_left_out(
    friends, shared_cluster, connect
):
    ada, bo, _ = friends
    cem = await connect(shared_cluster.address, away_when_closed=True)
    table, game, closed = await seated(ada, bo, cem)
    closed.close()
    await take_in_until(table, lambda: table.view.occupants[2].away)

    await table.move_player(cem.player.player_id, 1)
    await table.move_player(ada.player.player_id, 2)
    await table.start()

    assert [await each.wait_for_start() for each in (table, game)] == [True, True]
    assert [(each.view.seat, each.is_host) for each in (table, game)] == [(2, True), (0, False)]
    late = await cem.open_game(table.id)
    assert late.view.hosting.admission == game_pb2.ADMISSION_EXPECTED
    await late.take_seat()
    await asyncio.gather(*map(play_out, (table, game, late)))
    await assert_views_agree((ada, bo, cem), (table, game, late))
    deal = (await ada.replay(table.id)).deals[0]  # a tie brings another
    assert [len(share) for share in deal.shuffle.entropy] == [32, 0, 32, 0]
    assert not any(each.lacks_own_share(deal) for each in (table, game, late))


async def test_a_deal_is_fair_to_one_who_is_removed_from_it_and_to_one_who_comes_into_it(friends):
    ada, bo, cem = friends
    options = TableOptions(rules={"target_score": 1}, level=LEVEL_EASY, late_seats=True)
    table, removed = await seated(ada, bo, options=options)
    link = f"https://hearts.example/#/join/{table.view.hosting.invite_code}"
    await table.start()
    await asyncio.gather(*[answer(await anext(each.turns())) for each in (table, removed)])
    await anext(table.turns())

    await table.remove_player(bo.player.player_id)
    late = await cem.open_invite(link)
    assert not late.view.HasField("seat")
    await late.take_seat(link)

    assert (await refusal(bo.join_game(link))).reason == "REMOVED"
    await asyncio.gather(*map(play_out, (table, removed, late)))
    await assert_views_agree(friends, (table, removed, late))
    assert [each.view.HasField("seat") for each in (removed, late)] == [False, True]


async def test_a_code_is_checked_without_a_guest_and_a_phrase_is_heard_in_each_readers_language(
    friends, shared_cluster, connect
):
    ada, stranger = friends[0], Client(shared_cluster.address)
    turk = await connect(shared_cluster.address, language="tr")
    table, game = await seated(ada, turk, options=TableOptions(turn_time=timedelta()))
    assert (await stranger.check_invite(table.view.hosting.invite_code)).has_seat
    assert (await refusal(stranger.check_invite("AAAAAAAA"))).reason == "INVITE_NOT_FOUND"

    await table.say(game_pb2.PHRASE_THANKS)

    heard = await anext(each.phrase_said async for each in game.updates() if each.HasField("phrase_said"))
    assert heard.phrase in (await turk.server_options()).phrases
    assert heard.phrase not in (await ada.server_options()).phrases
    await table.start()
    assert (await refusal(table.give_seat_to_bot(turk.player.player_id))).reason == "NOT_ABSENT"


async def test_a_rematch_shows_who_has_asked_and_who_has_declined_and_takes_a_latecomer(friends):
    games = ada, bo, cem = await seated(*friends, options=TableOptions(rules=SHORT, level=LEVEL_EASY))
    await ada.start()
    await asyncio.gather(*map(play_out, games))

    table = await ada.rematch()
    offered, declined = await bo.wait_for_rematch(), await cem.wait_for_rematch()
    await declined.leave()

    standing = {"Ada": "ANSWER_ASKED", "Bo": "ANSWER_AWAITED", "Cem": "ANSWER_GONE"}
    await take_in_until(offered, lambda: answers(offered) == standing)
    assert await bo.rematch() is offered
    assert await table.wait_for_start()
    late = await cem.rematch()
    await asyncio.gather(*map(play_out, (table, offered, late)))
    await assert_views_agree(friends, (table, offered, late))
    assert (late.id, late.view.HasField("seat")) == (table.id, True)
    assert not offered.lacks_own_share((await friends[0].replay(table.id)).deals[0])
