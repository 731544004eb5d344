"""The SDK's dailies and leaderboards."""

import asyncio

import pytest

from hearts_client import Client, RefusedError
from tests.integration.client.test_playing import play_out
from tests.noon import zone_at_noon


async def test_an_attempt_is_resumed_and_ranked_and_the_next_is_practice(shared_cluster):
    async with Client(shared_cluster.address, name="Ada") as ada:
        game = await ada.start_daily()
        assert (await ada.start_daily()).id == game.id
        await play_out(game)
        assert game.view == await ada.get_view(game.id)

        day = await ada.daily(wait=60)
        assert (day.result.game_id, day.result.to_par) == (game.id, game.view.totals[0] - day.par)
        ranks = await ada.daily_ranks(day.day.date, page_size=1)
        assert (len(ranks.ranks), ranks.own_rank.display_name) == (1, "Ada")
        assert not (await ada.ratings()).HasField("own_rank")
        assert (await ada.start_daily()).view.daily.practice


async def test_par_stays_pending_past_a_short_wait_and_comes_within_a_long_one(new_cluster):
    cluster = new_cluster("table", "scoring", time_zone=zone_at_noon())
    async with Client(cluster.address) as client:
        assert not (await client.daily(wait=0.2)).HasField("par")
        waiting = asyncio.create_task(client.daily(wait=120))
        await asyncio.to_thread(cluster.start, "bot")
        assert (await waiting).HasField("par")


async def test_an_erased_players_credential_is_dead(shared_cluster):
    async with Client(shared_cluster.address) as client:
        await client.erase()
        credential = client.credential
    with pytest.raises(RefusedError) as refused:
        await Client(shared_cluster.address, credential=credential).__aenter__()
    assert refused.value.reason == "CREDENTIAL_INVALID"
