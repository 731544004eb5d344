"""A dump that is taken during play, and what is left of later moves once it has been restored."""

import asyncio

import pytest

from hearts.v1.game_pb2 import LEVEL_EASY
from hearts_client import Client, RefusedError
from hearts_verify import verify
from tests.integration.client.test_faults import SHORT, assert_finishes_with_nothing_lost, play_out
from tests.integration.guest import until


async def play_for_ever(client):
    while True:
        await play_out(await client.create_game(LEVEL_EASY, rules=SHORT))


async def test_a_dump_taken_during_play_restores_to_a_sound_store_that_plays_on(cluster, servers):
    original, restored = cluster.settings["database_url"], servers.new_database()
    async with Client(cluster.address) as ada:

        async def results():
            return [result async for result in ada.results()]

        await play_out(finished := await ada.create_game(LEVEL_EASY, rules=SHORT))
        results_then = await until(results)
        live = await ada.create_game(LEVEL_EASY, rules=SHORT)
        await anext(live.turns())
        view_then = await ada.get_view(live.id)

        async with Client(cluster.address) as bo:
            playing = asyncio.gather(*(play_for_ever(bo) for _ in range(4)))
            dump = "--format=custom", "--file=hearts.dump"
            await asyncio.to_thread(servers.run_client, "pg_dump", original, *dump)
            assert playing.cancel(), "the games went on throughout"
            await asyncio.gather(playing, return_exceptions=True)

        for _ in range(3):
            await live.turn.play(live.turn.legal[0])
            await anext(live.turns())
        too_late = await ada.create_game(rules=SHORT)

        await asyncio.to_thread(cluster.stop, "table", "scoring")
        options = "--no-owner", "--no-privileges", "--single-transaction"
        await asyncio.to_thread(servers.run_client, "pg_restore", restored, *options, "hearts.dump")
        assert (await verify(restored)).faults == []
        await asyncio.to_thread(cluster.start, "table", "scoring", database_url=restored)

        assert await ada.get_view(finished.id) == finished.view
        assert await results() == results_then

        # The client never went away. It is told to redraw, and has its three cards back.
        redraw = await anext(live.updates())
        assert (redraw.WhichOneof("event"), live.view) == (None, view_then)
        await assert_finishes_with_nothing_lost(ada, live)

        with pytest.raises(RefusedError) as refused:
            await play_out(too_late)
        assert refused.value.reason == "GAME_NOT_FOUND"

    assert (await verify(restored)).faults == []
