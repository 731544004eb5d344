"""Every process is replaced in the middle of play, and nobody notices."""

import asyncio
import signal
from collections import Counter
from contextlib import AsyncExitStack, suppress
from random import Random

import httpx
import pytest

from hearts.v1.game_pb2 import ENDING_FINISHED, LEVEL_EASY, TableOptions
from hearts.v1.table_service_pb2 import SessionRequest
from hearts_client import Client
from hearts_engine.game.evolve import fold
from tests.chaos.proxy import Proxy
from tests.integration.client.test_faults import SHORT
from tests.integration.guest import refusal, until

CLOCKED = TableOptions(rules=SHORT, level=LEVEL_EASY, turn_time={"seconds": 30})
SUCCESSORS = {"table": "table3", "table2": "table4", "bot": "bot2", "scoring": "scoring2"}

# So that a job is asked for again only if it was dropped, and never because the machine is slow.
PATIENT = """
    import sys
    if sys.orig_argv[-1] in ("hearts_table", "hearts_bot"):
        from hearts_runtime.messaging import jobs
        jobs.QUICK_MOVES = jobs.QUICK_MOVES._replace(patience=20)
    if sys.orig_argv[-1] == "hearts_table":
        from hearts_table.store import game_append
        game_append.BOT_PATIENCE *= 15
"""


class Balancer(Proxy):
    """As a Kubernetes Service: a new connection goes to a replica that is ready, and an old one stays."""

    def __init__(self, cluster, http, *names):
        super().__init__([], Random(0))
        self._cluster, self._http, self._names = cluster, http, names

    async def _serve(self, requests, caller):
        self._upstreams = await until(self._ready)
        await super()._serve(requests, caller)

    async def _ready(self):
        ready, addresses = [], self._cluster.addresses
        for name in self._names:
            with suppress(httpx.TransportError):
                if (await self._http.get(f"http://{addresses[f'{name} monitor']}/readyz")).is_success:
                    ready.append(addresses[name])
        return ready


@pytest.fixture
def cluster(new_cluster):
    cluster = new_cluster()
    cluster.plant(PATIENT)
    return cluster


@pytest.fixture
async def address(cluster):
    """Of the tables' balancer. They reach scoring through another."""
    async with (
        httpx.AsyncClient(trust_env=False) as http,
        Balancer(cluster, http, "table", "table2", "table3", "table4").listening() as tables,
        Balancer(cluster, http, "scoring", "scoring2").listening() as scoring,
    ):
        cluster.settings["scoring_address"] = scoring.address
        yield tables.address


async def play_undisturbed(client, game):
    expected = game.view.update_number + 1
    while not game.view.HasField("outcome"):
        if turn := game.turn:
            await client.statistics()
            await asyncio.sleep(0.05)  # leaves the new processes some CPU to start with
            assert await turn.play(turn.legal[0]), "somebody else has moved for the player"
        update = await anext(game.updates())
        assert (update.number, update.HasField("clock_extended")) == (expected, False)
        expected += 1
    assert game.view.outcome.ending == ENDING_FINISHED


async def against_bots(ada):
    await play_undisturbed(ada, await ada.create_game(LEVEL_EASY, rules=SHORT))


async def together(host, friend):
    hosted = await host.host_game(CLOCKED)
    joined = await friend.join_game(hosted.view.lobby.invite_code)
    await hosted.start()
    await asyncio.gather(play_undisturbed(host, hosted), play_undisturbed(friend, joined))


async def test_a_rolling_upgrade_is_invisible(cluster, address):
    await asyncio.to_thread(cluster.start, *SUCCESSORS)
    outages, games = [], Counter()

    async def upgrade():
        await asyncio.to_thread(cluster.start, *SUCCESSORS.values())
        for name in SUCCESSORS:
            assert await asyncio.to_thread(cluster.stop, name) == [0]
            await asyncio.sleep(0.3)  # as a rollout pauses, so that no call meets one stop after another

    async def again_and_again(play, *clients):
        while not upgrading.done():
            await play(*clients)
            games.update(clients)

    async with AsyncExitStack() as stack:
        start = stack.enter_async_context
        clients = [await start(Client(address, on_outage=outages.append)) for _ in range(8)]
        async with asyncio.TaskGroup() as tasks:
            upgrading = tasks.create_task(upgrade())
            for first, second, *pair in (clients[:4], clients[4:]):
                tasks.create_task(again_and_again(against_bots, first))
                tasks.create_task(again_and_again(against_bots, second))
                tasks.create_task(again_and_again(together, *pair))

        async def each_game_is_scored_once():
            return {client: (await client.statistics()).overall.games for client in clients} == games

        await until(each_game_is_scored_once)

    assert outages == []
    jobs = cluster.logged("bot", "chose") + cluster.logged("bot2", "chose")
    assert max(Counter((job["game_id"], job["seat"], job["turn"]) for job in jobs).values()) == 1
    assert [job for job in jobs if job["request_id"].startswith("sweep")] == []


async def test_a_stopping_table_answers_the_move_it_holds_and_plays_the_bots_replies(cluster, sign_in):
    cluster.start("table", "bot")
    ada = await sign_in(cluster.address)
    view = await ada.own_turn(await ada.new_game(level=LEVEL_EASY, rules=SHORT))
    card = view.hand.legal_cards[0]
    move = {"request_id": "a", "game_id": view.game_id, "turn": view.turn.number, "card": card}
    session, watch = ada.Session(), ada.Watch(game_id=view.game_id)
    await asyncio.gather(session.read(), watch.read())

    async def is_being_stored():
        return cluster.waiting_for_locks()

    async def has_said_goodbye():
        return not cluster.sql("SELECT 1 FROM hearts.replicas")

    cluster.signal("bot", signal.SIGSTOP)
    with cluster.connection() as holder, holder.transaction():
        holder.execute("LOCK hearts.events IN SHARE MODE")
        await session.write(SessionRequest(commands=[{"play_card": move}]))
        await until(is_being_stored)
        stopping = asyncio.create_task(asyncio.to_thread(cluster.stop, "table"))
        assert (await refusal(watch.read())).reason == "SHUTTING_DOWN"

    assert (await session.read()).results[0].play_card.update_number == view.update_number + 1
    assert (await refusal(session.read())).reason == "SHUTTING_DOWN"
    await until(has_said_goodbye)
    cluster.signal("bot", signal.SIGCONT)
    assert await stopping == [0]
    assert fold(cluster.events(view)).waiting_for == (view.seat,)
