"""PostgreSQL with a standby, and behind a pooler."""

import asyncio
from contextlib import ExitStack
from datetime import timedelta

import grpc
import psycopg
import pytest

from hearts_launcher.backups.dumps import has_hearts
from hearts_launcher.errors import LaunchError
from hearts_scoring.packing import compact
from hearts_scoring.rebuild import rebuild
from hearts_verify import verify
from tests.clusters.pooler import Pooler
from tests.clusters.postgres_pair import answer
from tests.integration.guest import ONE_DEAL, drained, refusal, until

POOL = 4
WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event IN ('SyncRep', 'transactionid', 'tuple')"
LEFT_BEHIND = """
    SELECT name FROM pg_settings WHERE source = 'session' AND setting <> reset_val
        AND name NOT IN ('application_name', 'client_encoding')  -- PgBouncer sets these for each client
    UNION ALL SELECT name FROM pg_prepared_statements
    UNION ALL SELECT 'a lock' FROM pg_locks WHERE locktype = 'advisory'
    UNION ALL SELECT relname FROM pg_class WHERE relpersistence = 't'
"""


async def plays_and_is_scored(sign_in, cluster, game=None, known=None):
    guest = await until(lambda: sign_in(cluster.address, known))
    game = game or await until(lambda: guest.new_game(rules=ONE_DEAL))
    await until(lambda: guest.play_until(game))

    async def is_scored():
        return game.game_id in [result.game_id for result in (await guest.ListResults()).results]

    return await until(is_scored)


async def test_everything_goes_on_after_a_switchover_and_back(new_pair, new_cluster, sign_in):
    pair = new_pair()
    cluster = new_cluster("table", "bot", "scoring", database_url=pair.url)
    guest = await sign_in(cluster.address)

    for _ in range(2):
        game = await guest.new_game(rules=ONE_DEAL)
        await guest.play_until(game, lambda view: view.update_number > 10)
        await asyncio.to_thread(pair.switch_over)

        assert await plays_and_is_scored(sign_in, cluster, game, guest)
        assert await plays_and_is_scored(sign_in, cluster)


async def test_a_move_is_not_shown_until_the_standby_has_it_and_a_primary_that_hangs_is_left(
    new_pair, new_cluster, sign_in
):
    pair = new_pair()
    cluster = new_cluster("table", "bot", "scoring", database_url=pair.url)
    guest = await sign_in(cluster.address)
    game = await guest.new_game(rules=ONE_DEAL)
    shown = await guest.play_until(game, lambda view: view.update_number > 10)

    pair.standby.kill()
    with pytest.raises(grpc.aio.AioRpcError, match="DEADLINE_EXCEEDED"):
        await guest.move(shown, request_id="waiting", timeout=1)
    assert (await guest.view(game)).update_number == shown.update_number
    pair.primary.pause()
    pair.standby.start()
    await asyncio.to_thread(pair.promote)
    answer(pair.primary, "ALTER SYSTEM RESET synchronous_standby_names")
    answer(pair.primary, "SELECT pg_reload_conf()")

    moved = await until(lambda: guest.move(shown, request_id="waiting"))
    assert moved.update_number == shown.update_number + 1
    assert await plays_and_is_scored(sign_in, cluster, game, guest)


async def test_calls_that_give_up_on_a_missing_standby_leave_no_connections_behind(
    new_pair, new_cluster, sign_in
):
    pair = new_pair()
    cluster = new_cluster("table", "gateway", database_url=pair.url, gateway_key="k" * 32)
    guest = await sign_in(cluster.address)
    game = await guest.new_game()

    pair.standby.kill()
    await asyncio.sleep(7)  # psycopg drops a connection 5 s after its statement is cancelled
    waiting = answer(pair.primary, WAITING)
    await asyncio.sleep(4)

    assert 0 < answer(pair.primary, WAITING) <= waiting
    assert await guest.view(game)
    with pytest.raises(grpc.aio.AioRpcError, match="DEADLINE_EXCEEDED"):
        await asyncio.gather(*(guest.SignInAsGuest(timeout=0.5) for _ in range(20)))
    await asyncio.sleep(7)
    with pytest.raises(grpc.aio.AioRpcError):
        await asyncio.gather(*(guest.SignInAsGuest(timeout=0.5) for _ in range(20)))
    assert answer(pair.primary, WAITING) <= 9  # the pool's, and the writer's


async def test_no_replica_serves_its_memory_of_what_a_failover_lost(new_pair, new_cluster, sign_in):
    pair = new_pair(synchronous=False)
    cluster = new_cluster("table", "table2", "bot", "scoring", database_url=pair.url)
    guest = await sign_in(cluster.address)
    elsewhere = await sign_in(cluster.addresses["table2"], guest)
    kept = await guest.own_turn(await guest.new_game(rules=ONE_DEAL))
    await asyncio.to_thread(pair.until_in_step)
    pair.standby.stop()
    watches = [each.Watch(game_id=kept.game_id) for each in (guest, elsewhere)]
    lost = await guest.play_until(kept, lambda view: view.update_number > 20)
    lost_guest = await sign_in(cluster.address)
    lost_game = await lost_guest.new_game()

    pair.primary.kill()
    pair.standby.start()
    await asyncio.to_thread(pair.promote)

    for watch in watches:
        assert (await refusal(drained(watch))).reason == "SNAPSHOT_NEEDED"
    for each in (guest, elsewhere):
        assert (await until(lambda each=each: each.view(kept))).update_number == kept.update_number
        assert (await refusal(each.move(lost))).code.name == "FAILED_PRECONDITION"
        assert (await refusal(each.view(lost_game))).reason == "GAME_NOT_FOUND"

    async def lost_token_is_refused():  # a replica may trust it until it has noticed the new server
        return (await refusal(lost_guest.new_game())).reason == "TOKEN_EXPIRED"

    assert await until(lost_token_is_refused)
    assert await plays_and_is_scored(sign_in, cluster, kept, guest)


@pytest.fixture
def pooler(tmp_path, watchdog, servers):
    return Pooler(servers.new_database(), tmp_path, watchdog, POOL)


async def test_everything_works_behind_pgbouncer_and_leaves_nothing_on_its_connections(
    pooler, new_cluster, sign_in
):
    url = pooler.url
    cluster = new_cluster("table", "bot", "scoring", database_url=url)

    assert all(await asyncio.gather(*(plays_and_is_scored(sign_in, cluster) for _ in range(3))))
    assert [each.games for each in await asyncio.gather(rebuild(url), rebuild(url))] == [3, 3]
    assert (await compact(url, timedelta())).games == 3
    assert [each.faults for each in await asyncio.gather(verify(url), verify(url))] == [[], []]
    with pytest.raises(LaunchError, match="pooler"):
        has_hearts(url)

    cluster.stop("table", "scoring")
    with ExitStack() as stack:  # each transaction keeps one of the pool's connections
        others = [stack.enter_context(psycopg.connect(url)) for _ in range(POOL)]
        assert [other.execute(LEFT_BEHIND).fetchall() for other in others] == [[]] * POOL
