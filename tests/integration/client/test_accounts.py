"""The SDK's sign-ins, notifications and bans, and what a key reads."""

import asyncio
import json
import secrets

import pytest

from hearts.v1 import act_pb2, notification_pb2, player_service_pb2
from hearts.v1.game_pb2 import TableOptions
from hearts_client import Client, Operator
from tests.integration.client.test_access import refusal
from tests.integration.client.test_playing import SHORT, play_out
from tests.integration.cluster import Cluster
from tests.integration.credentials import identity_provider


@pytest.fixture(scope="module")
def provider():
    with identity_provider() as provider:
        yield provider


@pytest.fixture(scope="module")
def studio(servers, tmp_path_factory, provider):
    with Cluster(servers, tmp_path_factory.mktemp("cluster"), **provider.settings) as cluster:
        cluster.start("table")
        yield cluster


def operator_at(cluster):
    return Operator(cluster.address, key=cluster.settings["operator_key"])


async def test_a_guest_keeps_their_game_at_a_sign_in_which_stops_their_other_device(studio, provider):
    async with Client(studio.address) as phone:
        guest, game = phone.player.player_id, await phone.host_game()
        laptop = Client(studio.address)
        await laptop.sign_in_with_link_code((await phone.create_link_code()).code)
        async with laptop:
            watched = await laptop.open_game(game.id)

            signed_in = await phone.sign_in_with_token(provider.token("ada"))

            await asyncio.to_thread(studio.kill, "table")  # a new key has every token renewed at once
            await asyncio.to_thread(studio.start, "table", token_key=secrets.token_hex(32))
            assert (await refusal(play_out(watched))).reason == "SIGN_IN_NEEDED"
        assert signed_in.guest_outcome == player_service_pb2.GUEST_OUTCOME_KEPT
        assert (phone.player.player_id, phone.credential) == (guest, signed_in.credential)
        assert [each.game_id async for each in phone.games()] == [game.id]
    await phone.sign_out()
    assert (await refusal(phone.__aenter__())).reason == "CREDENTIAL_INVALID"


async def test_a_bad_token_leaves_the_guest_as_it_was_and_so_does_declining_to_bring_it(studio, provider):
    async with Client(studio.address) as client:
        guest, credential = client.player.player_id, client.credential
        await client.host_game()

        assert (
            await refusal(client.sign_in_with_token(provider.token("bo", exp=1)))
        ).code.name == "UNAUTHENTICATED"
        signed_in = await client.sign_in_with_token(provider.token("bo"), bring_guest=False)

        assert (signed_in.earlier_credential, signed_in.player.player_id != guest) == (credential, True)
    async with Client(studio.address, credential=credential) as again:
        assert again.player.player_id == guest


async def test_a_guests_credential_is_not_offered_to_a_server_that_did_not_issue_it(studio, provider):
    stranger = Client(studio.address, credential="x" * 43)
    assert (await refusal(stranger.sign_in_with_token(provider.token("cy")))).reason == "CREDENTIAL_INVALID"


async def test_a_ban_ends_a_game_and_the_notifications_with_its_reason(studio):
    async with Client(studio.address) as ada, operator_at(studio) as operator:
        game, following = await ada.host_game(), ada.notifications()
        waiting = asyncio.ensure_future(anext(following))

        await operator.ban_player(ada.player.player_id)

        assert [(await refusal(each)).reason for each in (play_out(game), waiting)] == ["BANNED"] * 2


async def test_notifications_have_no_gap_across_a_restart_and_go_on_from_any_cursor(studio):
    async def seats(notifications, count):
        found = []
        while len(found) < count:
            if (each := await anext(notifications)).kind == notification_pb2.NOTIFICATION_KIND_SEATED:
                found.append(each)
        return found

    async with Client(studio.address) as ada, operator_at(studio) as operator:
        seating = [ada.player.player_id, "", "", ""]
        await anext((await ada.create_game()).turns())
        following = ada.notifications()
        assert (await anext(following)).kind == notification_pb2.NOTIFICATION_KIND_YOUR_TURN

        await asyncio.to_thread(studio.kill, "table")
        await asyncio.to_thread(studio.start, "table")
        games = [(await operator.seat_players(seating)).game_id for _ in range(2)]

        first, second = await seats(following, 2)
        (pushed,) = await seats(operator.notifications(seating[0], first.cursor), 1)
        assert [each.game.game_id for each in (first, second, pushed)] == [*games, games[1]]


async def test_a_key_reads_what_the_player_does(shared_cluster):
    async with Client(shared_cluster.address) as ada, operator_at(shared_cluster) as operator:
        player = ada.player.player_id
        seated = await operator.seat_players([player, "", "", ""], TableOptions(rules=SHORT), label=player)
        game = await play_out(await ada.open_game(seated.game_id))
        await ada.report(act_pb2.COMPLAINT_FAULT, game_id=game.id)
        while not (results := [each async for each in operator.results(player)]):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

        assert [(each.game_id, each.label) for each in results] == [(game.id, player)]
        assert (await operator.statistics(player)).overall == (await ada.statistics()).overall
        assert (await operator.get_view(game.id)).totals == game.view.totals
        assert await operator.export(game.id) == await ada.export(game.id)
        assert (await operator.daily()).day == (await ada.daily()).day
        assert not (await operator.ratings()).HasField("own_rank")
        assert not (await operator.daily_ranks()).HasField("own_rank")
        assert game.id in json.dumps(json.loads(await operator.download_data(player)))
        assert [act.other_player_id async for act in operator.acts(game_id=game.id)] == [player]
        assert (await operator.describe_key()).actor == act_pb2.ACTOR_OPERATOR
