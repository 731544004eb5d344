"""The SDK for a studio's own server."""

import asyncio
import time
from datetime import timedelta
from uuid import uuid4

import pytest

from hearts.v1.advice_pb2 import Position
from hearts.v1.game_pb2 import ENDING_ABORTED, LEVEL_EASY, PASS_DIRECTION_NONE, TableOptions
from hearts_client import Client, Operator, RefusedError
from hearts_client._transport.connection import Connection
from tests.integration.client.test_playing import SHORT, play_out
from tests.integration.credentials import identity_provider


@pytest.fixture
async def operator(shared_cluster):
    async with Operator(shared_cluster.address, key=shared_cluster.settings["operator_key"]) as operator:
        yield operator


async def test_seated_players_play_their_game_and_it_is_found_and_inspected(operator, shared_cluster):
    async with Client(shared_cluster.address) as ada, Client(shared_cluster.address) as bo:
        seating = [ada.player.player_id, "", bo.player.player_id, ""]
        table = await operator.seat_players(seating, TableOptions(rules=SHORT))
        games = await asyncio.gather(*[play_out(await each.open_game(table.game_id)) for each in (ada, bo)])
        assert [game.view.seat for game in games] == [0, 2]
        assert games[1].view == await bo.get_view(table.game_id)

    assert [game.game_id async for game in operator.find_games(player_id=seating[2])] == [table.game_id]
    assert not [game async for game in operator.find_games(player_id=seating[2], overdue_by=timedelta())]
    events = await operator.inspect_game(table.game_id)
    assert [event.version for event in events] == list(range(1, len(shared_cluster.events(table)) + 1))
    assert [await operator.erase_player(seating[0]) for _ in range(2)] == [True, False]


async def test_a_guest_that_the_operator_made_is_seated_once_however_often_it_is_asked(
    operator, shared_cluster
):
    guest, match = await operator.create_guest("Ada"), uuid4().hex
    seating = [guest.player.player_id, "", "", ""]

    first, again = [await operator.seat_players(seating, request_id=match) for _ in range(2)]

    async with Client(shared_cluster.address, credential=guest.credential) as ada:
        assert ada.player.display_name == "Ada"
        assert [game.game_id async for game in ada.games(page_size=1)] == [first.game_id] == [again.game_id]


async def test_a_bot_advises_on_a_position(operator):
    hand = ["KC", "3D", "5D", "9D", "JD", "4S", "7S", "QS", "2H", "6H", "8H", "TH", "AH"]
    position = Position(seat=1, direction=PASS_DIRECTION_NONE, first_leader=0, plays=["2C"], dealt_cards=hand)
    assert (await operator.advise(position, level=LEVEL_EASY)).advice.cards == ["KC"]


async def test_a_game_is_watched_through_a_restart_to_its_end(new_cluster):
    cluster = new_cluster("table")
    key = cluster.settings["operator_key"]
    async with Client(cluster.address) as ada, Operator(cluster.address, key=key) as operator:
        game = await ada.create_game()
        watching = operator.updates(game.id)
        updates = [await anext(watching)]

        await asyncio.to_thread(cluster.kill, "table")
        await asyncio.to_thread(cluster.start, "table")
        await operator.abort_game(game.id)
        updates += [each async for each in watching]

        assert [each.number for each in updates] == list(range(1, len(updates) + 1))
        assert updates[-1].game_ended.outcome.ending == ENDING_ABORTED
        assert [each async for each in operator.updates(game.id, len(updates) - 1)] == updates[-1:]


async def test_results_are_followed_through_a_restart_and_from_any_stored_cursor(new_cluster):
    cluster = new_cluster("table", "scoring")
    key = cluster.settings["operator_key"]
    async with Client(cluster.address) as ada, Operator(cluster.address, key=key) as operator:
        games = [(await ada.create_game()).id for _ in range(3)]
        for game_id in games[:2]:
            assert (await operator.abort_game(game_id, note="Stuck")).ending == ENDING_ABORTED
        assert [act.note async for act in operator.acts()] == ["Stuck", "Stuck"]
        following = operator.follow_results()
        (first, cursor), (second, _) = await anext(following), await anext(following)

        waiting = asyncio.ensure_future(anext(following))
        await asyncio.to_thread(cluster.kill, "scoring")
        await operator.abort_game(games[2])
        await asyncio.to_thread(cluster.start, "scoring")
        third, _ = await waiting

        assert [result.game_id for result in (first, second, third)] == games
        assert (await anext(operator.follow_results(cursor)))[0] == second


async def test_an_erasure_that_is_sent_again_spares_whoever_has_come_back(new_cluster, monkeypatch):
    with identity_provider() as provider:
        cluster, sent, call = new_cluster("table", **provider.settings), [], Connection.call
        before, after = (provider.token("ada", iat=time.time() + seconds) for seconds in (-60, 20))
        async with Client(cluster.address, token=before) as ada:
            account_id = ada.player.account_id
        async with Operator(cluster.address, key=cluster.settings["operator_key"]) as operator:
            with monkeypatch.context() as patch:
                patch.setattr(Connection, "call", lambda *args: sent.append(args) or call(*args))
                await operator.erase_player(account_id)
            async with Client(cluster.address, token=after) as ada:
                await call(*sent[0])
                (found,) = [each async for each in operator.find_players(ada.player.player_id)]
        assert not found.HasField("erase_time")


async def test_a_wrong_key_is_refused_and_a_malformed_one_is_never_sent(shared_cluster):
    async with Operator(shared_cluster.address, key="guess") as impostor:
        with pytest.raises(RefusedError) as refused:
            await anext(impostor.follow_results())
    assert refused.value.reason == "NOT_OPERATOR"
    with pytest.raises(ValueError, match="one line"):
        Operator(shared_cluster.address, key="two\nlines")
