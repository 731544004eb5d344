"""Table replicas come and go, and each does the work of its own games alone."""

import asyncio
from functools import partial
from random import Random

import httpx

from hearts.v1.game_pb2 import LEVEL_EASY, PHASE_PASSING
from hearts_client import Client
from tests.chaos.proxy import Proxy
from tests.clusters.nats_nodes import NatsNodes
from tests.integration.tables import started
from tests.servers import eventually

REPLICAS = ("table", "table2", "table3", "table4")
COUNTING_READS = """
    import structlog
    from hearts_runtime.store.reader import Reader
    async def streams(*arguments, read=Reader.streams, **options):
        structlog.get_logger().info("read events")
        return await read(*arguments, **options)
    Reader.streams = streams
"""
NAME_SERVER = """
    import asyncio, pathlib, socket, uvloop
    async def getaddrinfo(loop, host, port, look_up=uvloop.Loop.getaddrinfo, **options):
        if host != "tables.test":
            return await look_up(loop, host, port, **options)
        if not (addresses := pathlib.Path({file!r}).read_text().split()):
            raise socket.gaierror(socket.EAI_NONAME, "no such name")
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, int(port))) for each in addresses]
    uvloop.Loop.getaddrinfo = getaddrinfo
"""


def metrics_of(cluster, name):
    return httpx.get(f"http://{cluster.addresses[f'{name} monitor']}/metrics", trust_env=False).text


async def plays_from_updates(person, game):
    """Without asking for a view, which would be a read of its own."""
    answered, watch = None, person.Watch(game_id=game.game_id)
    while message := await watch.read():
        now = message.updates[-1] if message.updates else message.snapshot
        if (cards := now.hand.legal_cards) and now.turn.number != answered:
            answered = now.turn.number
            turn = {"game_id": game.game_id, "turn": answered}
            if now.phase == PHASE_PASSING:
                await person.PassCards(cards=cards[:3], **turn)
            else:
                await person.PlayCard(card=cards[0], **turn)


async def test_a_game_on_four_replicas_is_not_read_back_and_reaches_no_fifth(
    tmp_path, watchdog, new_cluster, sign_in
):
    nodes = NatsNodes(tmp_path, watchdog, count=1)
    cluster = new_cluster(nats_url=nodes.url)
    cluster.plant(COUNTING_READS)
    cluster.start(*REPLICAS)
    cluster.start("table5")
    people = [await sign_in(cluster.addresses[name]) for name in REPLICAS]

    await asyncio.gather(
        *map(partial(plays_from_updates, game=await started(*people, rules={"target_score": 30})), people)
    )

    [(moves,)] = cluster.sql("SELECT count(*) FROM hearts.receipts")
    assert 0 < sum(len(cluster.logged(name, "read events")) for name in REPLICAS) < moves / 2
    *others, fifth = [each["out_msgs"] for each in nodes.monitored("nats", "/connz")["connections"]]
    assert fifth < 20 < moves / 2 < min(others)


async def test_a_gateway_follows_the_tables_name_as_it_goes_and_comes_with_other_addresses(
    tmp_path, new_cluster
):
    (name := tmp_path / "tables.test").write_text("")
    cluster = new_cluster()
    port = cluster.address.split(":")[1]
    cluster.start("table")
    cluster.start("table2", listen=f"127.0.0.2:{port}")
    cluster.plant(NAME_SERVER.format(file=str(name)))
    cluster.start("gateway", table_address=f"tables.test:{port}")

    def is_served():
        path = "hearts.v1.PlayerService/SignInAsGuest"
        return httpx.post(f"{cluster.web_address}/{path}", json={}, trust_env=False, timeout=30).is_success

    assert not is_served()
    name.write_text("127.0.0.1")
    eventually(is_served)
    name.write_text("127.0.0.1 127.0.0.2")
    eventually(lambda: is_served() and "SignInAsGuest" in metrics_of(cluster, "table2"))
    name.write_text("127.0.0.2")
    cluster.kill("table")
    eventually(is_served)


async def test_an_open_stream_moves_to_a_new_replica_and_its_game_goes_on(new_cluster):
    cluster = new_cluster("table", "bot", rebalance_seconds=1)
    behind_the_balancer = [cluster.address]
    async with Proxy(behind_the_balancer, Random()).listening() as proxy, Client(proxy.address) as client:
        game = await client.create_game(LEVEL_EASY)
        turns = game.turns()
        turn = await anext(turns)

        await asyncio.to_thread(cluster.start, "table2")
        behind_the_balancer[0] = cluster.addresses["table2"]
        await asyncio.to_thread(
            eventually, lambda: "\nhearts_streams 0.0" not in metrics_of(cluster, "table2")
        )

        await turn.pass_cards(turn.legal[:3])
        assert not (await anext(turns)).passing
        assert "\nhearts_streams 0.0" in metrics_of(cluster, "table")
