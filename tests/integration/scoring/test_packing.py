"""A packed game gives the same answers as before, in a fraction of the space."""

import asyncio
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import psycopg
import pytest

from hearts.v1.game_pb2 import LEVEL_EASY
from hearts_runtime.migrations import migrate
from hearts_runtime.store.database import connect
from hearts_runtime.store.reader import Reader
from hearts_scoring.finished import BATCH
from hearts_scoring.packing import compact
from hearts_scoring.rebuild import rebuild
from hearts_verify import verify
from tests.integration.guest import ONE_DEAL, refusal
from tests.integration.scoring.archive import DAY, against_bots, store, tamper
from tests.servers import eventually

ALL = timedelta()
ADA = str(uuid4())
PACKED = "SELECT stream_id::text FROM hearts.packed_streams"


def days_ago(days):
    return datetime.now(UTC) - days * DAY


@pytest.fixture
async def empty(new_cluster):
    cluster = new_cluster()
    await migrate(cluster.settings["database_url"])
    return cluster


async def streams(cluster, stories):
    async with await connect(cluster.settings["database_url"]) as connection:
        return await Reader.on(connection).streams([story.id for story in stories])


async def test_every_answer_is_the_same_after_packing(cluster, sign_in):
    url, guest = cluster.settings["database_url"], await sign_in(cluster.address)
    asked = {"request_id": "create", "rules": ONE_DEAL, "level": LEVEL_EASY}
    under_way, game = await guest.new_game(), await guest.new_game(**asked)
    turn = await guest.own_turn(game)
    await guest.hint(turn, request_id="hint")
    await guest.move(turn, request_id="move")
    await guest.play_until(game)
    await rebuild(url)

    async def everything():
        return [
            await guest.ReplayGame(game_id=game.game_id),
            await guest.ExportGame(game_id=game.game_id),
            await guest.ReviewGame(game_id=game.game_id),
            await guest.updates(game),
            await guest.updates(game, after=30),
            await guest.view(game),
            await guest.ListResults(),
            await guest.GetStatistics(),
            await guest.as_operator(cluster).InspectGame(game_id=game.game_id),
            (await guest.new_game(**asked)).game_id,
            await guest.hint(turn, request_id="hint"),
            await guest.move(turn, request_id="move"),
            (await refusal(guest.move(turn))).reason,
        ]

    before, events = await everything(), len(cluster.events(game))
    first, second = await compact(url, ALL), await compact(url, ALL)
    await rebuild(url)

    assert (first[:2], second[:2]) == ((1, events), (0, 0))
    assert (cluster.events(game), bool(cluster.events(under_way))) == ([], True)
    assert cluster.sql("SELECT request_id FROM hearts.receipts WHERE stream_id = %s", game.game_id) == [
        ("create",)
    ]
    assert await everything() == before
    assert (await verify(url)).faults == []


async def test_the_space_is_given_back(empty):
    store(empty, *(against_bots(ADA, seed).played() for seed in range(200)), at=days_ago(1))

    compacted = await compact(empty.settings["database_url"], ALL)

    assert compacted.bytes_before - compacted.bytes_after > 60 * compacted.events


async def test_the_service_packs_old_games_by_itself_and_leaves_new_ones(empty):
    store(empty, old := against_bots(ADA).played(), at=days_ago(8))
    store(empty, new := against_bots(ADA).played(), at=days_ago(6))

    empty.start("scoring")

    assert eventually(lambda: empty.sql(PACKED)) == [(old.id,)]
    assert (await compact(empty.settings["database_url"], 5 * DAY)).events == len(new.events)


async def test_packing_that_is_killed_halfway_loses_nothing_and_is_taken_up_again(empty):
    url, stories = empty.settings["database_url"], [against_bots(ADA).played() for _ in range(BATCH + 5)]
    store(empty, *stories, at=days_ago(1))
    before = await streams(empty, stories)

    with empty.connection() as blocker, blocker.transaction():
        blocker.execute("SELECT FROM hearts.events WHERE stream_id = %s FOR UPDATE", [stories[-2].id])
        packing = asyncio.create_task(compact(url, ALL))
        [pid] = await asyncio.to_thread(eventually, empty.waiting_for_locks)
        empty.sql("SELECT pg_terminate_backend(%s)", pid)
        with pytest.raises(psycopg.OperationalError):
            await packing

    assert (len(empty.sql(PACKED)), await streams(empty, stories)) == (BATCH, before)
    assert sum(each.games for each in await asyncio.gather(compact(url, ALL), compact(url, ALL))) == 5
    assert await streams(empty, stories) == before


async def test_a_game_that_has_lost_an_event_is_not_packed_and_a_damaged_pack_is_named(empty):
    url = empty.settings["database_url"]
    store(empty, torn := against_bots(ADA).played(), whole := against_bots(ADA).played(), at=days_ago(1))
    tamper(empty, f"DELETE FROM hearts.events WHERE stream_id = '{torn.id}' AND version = 9")

    assert (await compact(url, ALL)).skipped == (await compact(url, ALL)).skipped == [torn.id]
    assert empty.sql(PACKED) == [(whole.id,)]

    tamper(empty, "UPDATE hearts.packed_streams SET pack = set_byte(pack, 50, 255 - get_byte(pack, 50))")
    assert f"game {whole.id}: an event is of an unknown kind" in map(str, (await verify(url)).faults)
