"""A store that release 1.0 wrote. Every later release must open it, replay it and play on.

Never change store-1.sql, store-1.json or a released migration. A release that adds a migration or a kind of
event gets a dump of its own: have make_store.py use the new thing, run
`python -m tests.release.make_store tests/release/store-2`, and copy this file to test_store_2.py.
"""

import json
from contextlib import asynccontextmanager
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

import grpc
import pytest

from hearts.v1 import game_pb2
from hearts_scoring.rebuild import rebuild
from hearts_verify import verify
from tests.integration.cluster import Cluster
from tests.integration.guest import Guest, until
from tests.release.make_store import as_json

DUMP = Path(__file__).with_name("store-1.sql")
THEN = json.loads(DUMP.with_suffix(".json").read_text("utf-8"))
MIGRATIONS = {
    "0001_events.sql": "39a5f4dbb95a67a9d0d9a0cb7b67a3e602b9020bb745b359acb52da39397c95a",
    "0002_scoring.sql": "577f34182a530012e50878358639b16fc572fde7a201a2016804ffea46f4a06e",
}


@pytest.fixture(scope="module")
def cluster(servers, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("release"), game_key=THEN["game_key"]) as cluster:
        cluster.sql(DUMP.read_text("utf-8"))
        cluster.start("table", "bot", "scoring")
        yield cluster


@asynccontextmanager
async def returning(cluster, name):
    """A guest of those days, who has kept only the credential."""
    async with grpc.aio.insecure_channel(cluster.address) as channel:
        guest = Guest(channel, "en")
        guest.token = (await guest.RenewToken(credential=THEN["credentials"][name])).access_token.token
        yield guest


def assert_same(now, then):
    """An answer may have gained fields since."""
    if isinstance(then, dict):
        for key in then:
            assert_same(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_same(*pair)
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then)


async def assert_answered_as_then(cluster, calls):
    async with returning(cluster, "ada") as ada:
        for call in calls:
            answer = await until(lambda call=call: getattr(ada, call["rpc"])(**call["request"]))
            assert_same(as_json(answer), call["answer"])


async def assert_sound(cluster):
    verdict = await verify(cluster.settings["database_url"])
    assert (verdict.games, verdict.faults) == (7, [])


@pytest.mark.parametrize("name", MIGRATIONS)
def test_a_released_migration_is_never_edited(name):
    script = files("hearts_runtime.migrations").joinpath(name).read_text("utf-8")

    assert sha256(script.encode()).hexdigest() == MIGRATIONS[name]


async def test_records_results_ratings_par_and_ranks_are_as_they_were_also_after_a_rebuild(cluster):
    await assert_sound(cluster)
    await assert_answered_as_then(cluster, THEN["questions"])

    assert (await rebuild(cluster.settings["database_url"])).unreadable == []

    await assert_sound(cluster)
    await assert_answered_as_then(cluster, THEN["questions"])


async def test_an_old_request_that_is_repeated_gets_its_first_answer(cluster):
    await assert_answered_as_then(cluster, THEN["commands"])


async def test_the_live_game_goes_on_from_mid_trick_to_its_end_and_is_scored(cluster):
    async with returning(cluster, "cem") as cem:
        view = (await cem.GetGame(game_id=THEN["live_game"]["game_id"])).game
        assert_same(as_json(view), THEN["live_game"])

        assert (await cem.play_until(view)).outcome.ending == game_pb2.ENDING_FINISHED

        async def games_scored():
            return (await cem.GetStatistics()).overall.games

        assert await until(games_scored) == 1
    await assert_sound(cluster)


async def test_the_lobby_is_closed_since_its_invite_has_long_expired(cluster):
    async with returning(cluster, "cem") as cem:
        *_, last = [news async for news in cem.Watch(game_id=THEN["lobby"], after_update=0)]

    assert last.updates[-1].game_ended.outcome.ending == game_pb2.ENDING_ABANDONED
