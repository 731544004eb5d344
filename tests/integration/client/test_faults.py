"""The SDK while things go wrong."""

import asyncio
import secrets
import signal
import socket

import pytest

from hearts.v1.game_pb2 import Rules
from hearts_client import Client, Game, UnavailableError
from hearts_engine.record import write_record
from tests.stories import moments

SHORT = Rules(target_score=1, passing=False)


class Outages:
    def __init__(self):
        self.reported = []
        self.noticed = asyncio.Event()

    def __call__(self, in_outage):
        self.reported.append(in_outage)
        self.noticed.set()


async def play_out(game):
    """Gives the numbers of the updates that came."""
    numbers = []
    if game.turn:
        await game.turn.play(game.turn.legal[0])
    async for update in game.updates():
        numbers.append(update.number)
        if game.turn:
            await game.turn.play(game.turn.legal[0])
    return numbers


async def assert_finishes_with_nothing_lost(client, game):
    first = game.view.update_number + 1
    assert await play_out(game) == list(range(first, game.view.update_number + 1))
    assert game.view.HasField("outcome")
    assert game.view == await client.get_view(game.id)


@pytest.mark.parametrize("listening", [False, True], ids=["refusing", "silent"])
async def test_a_server_that_is_not_there_at_the_start_is_not_waited_for(listening):
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        if listening:
            nobody.listen()
        address = f"127.0.0.1:{nobody.getsockname()[1]}"
        with pytest.raises(UnavailableError, match=f"^No Hearts server answers at {address}.$"):
            await Client(address, patience=3600).__aenter__()


@pytest.mark.parametrize("ending", ["kill", "stop"])
async def test_a_game_rides_out_a_restart_of_the_table(cluster, ending):
    outages = Outages()
    async with Client(cluster.address, on_outage=outages) as client:
        game = await client.create_game(rules=SHORT)
        await anext(game.turns())
        getattr(cluster, ending)("table")
        finishing = asyncio.create_task(assert_finishes_with_nothing_lost(client, game))
        await outages.noticed.wait()
        await asyncio.to_thread(cluster.start, "table")
        await finishing
    assert (outages.reported[0], outages.reported[-1]) == (True, False)


async def test_a_game_rides_out_a_restart_of_the_database(cluster):
    outages = Outages()
    async with Client(cluster.address, timeout=1, on_outage=outages) as client:
        game = await client.create_game(rules=SHORT)
        await asyncio.to_thread(cluster.servers.stop, "postgres")
        finishing = asyncio.create_task(assert_finishes_with_nothing_lost(client, game))
        creating = asyncio.create_task(client.create_game())
        await outages.noticed.wait()
        await asyncio.to_thread(cluster.servers.start, "postgres")
        await asyncio.gather(finishing, creating)


async def test_a_move_that_a_paused_server_left_unanswered_is_made_once(cluster):
    outages = Outages()
    async with Client(cluster.address, timeout=1, on_outage=outages) as client:
        game = await client.create_game(rules=SHORT)
        turn = await anext(game.turns())
        cluster.signal("table", signal.SIGSTOP)
        outages.noticed.clear()
        moving = asyncio.create_task(turn.play(turn.legal[0]))
        await outages.noticed.wait()
        cluster.signal("table", signal.SIGCONT)
        assert await moving is not None, "a repeat gets the first answer, and is not too late"
        await assert_finishes_with_nothing_lost(client, game)


async def test_missing_heartbeats_give_a_paused_server_away(new_cluster):
    cluster, outages = new_cluster("table", "bot", heartbeat_seconds=0.1), Outages()
    async with Client(cluster.address, timeout=3600, silence=1, on_outage=outages) as client:
        game = await client.create_game(rules=SHORT)
        await anext(game.turns())
        cluster.signal("table", signal.SIGSTOP)
        await outages.noticed.wait()
        cluster.signal("table", signal.SIGCONT)
        await assert_finishes_with_nothing_lost(client, game)


async def test_no_time_is_shown_as_left_during_an_outage(new_cluster, connect):
    cluster, outages = new_cluster("table"), Outages()
    host, friend = await connect(cluster.address, on_outage=outages), await connect(cluster.address)
    game = await host.host_game()
    await friend.join_game(game.view.hosting.invite_code)
    await game.start()
    await game.wait_for_start()
    assert game.time_left

    cluster.kill("table")
    await outages.noticed.wait()

    assert game.time_left is None


async def test_a_game_created_twice_over_is_one_game(cluster):
    outages = Outages()
    async with Client(cluster.address, timeout=1, on_outage=outages) as client:
        cluster.signal("table", signal.SIGSTOP)
        creating = asyncio.create_task(client.create_game())
        await outages.noticed.wait()
        cluster.signal("table", signal.SIGCONT)
        game = await creating
        assert [each.game_id async for each in client.games()] == [game.id]


async def test_patience_runs_out(cluster):
    async with Client(cluster.address, patience=0.5) as client:
        game = await client.create_game(rules=SHORT)
        cluster.kill("table")
        with pytest.raises(UnavailableError, match="has stopped answering"):
            await play_out(game)


async def test_a_token_that_expires_in_mid_game_is_renewed(new_cluster):
    cluster = new_cluster("table", "bot", token_seconds=2)
    async with Client(cluster.address) as client:
        game = await client.create_game(rules=SHORT)
        await asyncio.sleep(2.5)
        await assert_finishes_with_nothing_lost(client, game)


async def test_a_review_renews_a_stale_token_but_is_not_sent_again_when_no_worker_is_there(new_cluster):
    *_, (_, _, game) = moments(seed=1)
    outages = []
    async with Client(new_cluster("table").address, on_outage=outages.append) as client:
        client._connection.token = "stale"
        with pytest.raises(UnavailableError):
            await client.review(record=write_record(game.rules, game.scored))
    assert outages == [], "a retry would have reported one"


async def test_a_game_outlives_the_key_that_signed_its_token(cluster):
    async with Client(cluster.address) as client:
        game = await client.create_game(rules=SHORT)
        cluster.kill("table")
        await asyncio.to_thread(cluster.start, "table", token_key=secrets.token_hex(32))
        await assert_finishes_with_nothing_lost(client, game)


async def test_a_client_that_is_ahead_of_a_restored_store_starts_again_from_a_snapshot(cluster):
    async with Client(cluster.address) as client:
        game = await client.create_game(rules=SHORT)
        await anext(game.turns())
        game.close()
        from_the_lost_future = await client.get_view(game.id)
        from_the_lost_future.update_number += 1000
        from_the_lost_future.totals[0] = 99
        ahead = Game(client._session, from_the_lost_future)

        redraw = await anext(ahead.updates())

        assert redraw.WhichOneof("event") is None
        assert ahead.view == await client.get_view(game.id)
        await assert_finishes_with_nothing_lost(client, ahead)
