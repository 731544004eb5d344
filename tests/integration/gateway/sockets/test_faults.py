"""WebSockets whose clients are too slow or too fast, or whose servers go away."""

import asyncio
import signal
import socket as sockets
from contextlib import AsyncExitStack

import pytest

from hearts.internal.v1.gateway_service_pb2_grpc import GatewayServiceStub
from tests.integration.cluster import Cluster
from tests.integration.guest import until
from tests.integration.runtime.test_monitoring import metrics
from tests.integration.tables import play_out
from tests.integration.web_socket import passing, reason_of, watching, web_socket


@pytest.fixture(scope="module")
def served(servers, tmp_path_factory):
    settings = {"gateway_key": "k" * 32, "stall_seconds": 1, "max_streams": 1000}
    with Cluster(servers, tmp_path_factory.mktemp("socket-faults"), **settings) as cluster:
        cluster.start("table", "gateway")
        yield cluster


async def until_sockets_are(cluster, count):
    async def is_so():
        return metrics(cluster, "gateway")["hearts_sockets"] == count

    await until(is_so)


async def test_a_reader_that_stalls_is_dropped_and_holds_nobody_up(served, four_people, open_socket):
    people, [view, *_] = await four_people()
    await play_out(view, *people, stop=lambda view: len(view.deal.tricks) >= 6)
    stalled, healthy = await open_socket(people[0]), await open_socket(people[1])
    tag = (await healthy.ask(watching(view)))["tag"]
    stalled.connection.transport.get_extra_info("socket").setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1)
    stalled.connection.transport.pause_reading()

    more_than_the_kernel_holds = [watching(view, afterUpdate=0) | {"tag": n} for n in range(1, 300)]
    await stalled.connection.send(stalled.frame(*more_than_the_kernel_holds))

    await people[2].Say(game_id=view.game_id, phrase="PHRASE_HELLO")
    assert "phraseSaid" in (await healthy.next(tag))["watch"]["updates"][0]
    await until_sockets_are(served, 1)
    stalled.connection.transport.abort()
    assert metrics(served, "gateway")["hearts_calls_total UNAVAILABLE Session"] == 1
    assert "watch" in await healthy.ask(watching(view))


async def test_a_writer_is_not_read_while_its_session_is_held_up_and_loses_nothing(
    served, guest, sign_in, open_socket
):
    view, socket, other = await guest.new_game(), await open_socket(guest), await open_socket(guest)
    newcomer = await sign_in(served.address)
    await socket.ask(watching(view))

    async def flood():
        for _ in range(200):
            async with asyncio.timeout(1):
                await socket.send({"token": "x" * 500_000, "unwatch": {}})

    with served.connection() as connection, connection.transaction():
        connection.execute("LOCK hearts.players")
        held_up = await socket.send(watching(view) | {"token": newcomer.token})  # which has to be looked up
        with pytest.raises(TimeoutError):
            await flood()
        assert reason_of(await other.ask({"playCard": {}})) == "INVALID_TURN"

    assert "watch" in await socket.next(held_up)
    assert "passCards" in await socket.ask(passing(view))


@pytest.mark.parametrize(
    ("end", "process", "ending"),
    [
        ("stop", "gateway", (1012, "SHUTTING_DOWN", "SHUTTING_DOWN")),
        ("kill", "gateway", (1006, "", None)),
        ("stop", "table", (1012, "SHUTTING_DOWN", "SHUTTING_DOWN")),
        ("kill", "table", (1013, "UNAVAILABLE", "UNAVAILABLE")),
    ],
)
async def test_a_client_whose_server_goes_resumes_and_repeats_its_move(
    served, guest, open_socket, end, process, ending
):
    view, socket = await guest.new_game(), await open_socket(guest)
    await socket.ask(watching(view))
    await socket.send(move := passing(view))

    statuses, ended = await asyncio.gather(asyncio.to_thread(getattr(served, end), process), socket.ending())
    served.start(process)

    assert (statuses, ended) == ([0] if end == "stop" else None, ending)
    socket, news = await reconnected(open_socket, guest, watching(view, afterUpdate=view.update_number))
    assert (await socket.ask(move))["passCards"] == {"updateNumber": view.update_number + 1}
    [update] = news["watch"]["updates"] or (await socket.next(news["tag"]))["watch"]["updates"]
    assert update["cardsPassed"]["cards"] == view.hand.cards[:3]


async def reconnected(open_socket, person, command):
    """The first socket that the gateway does not send away, with the command's result."""
    while True:
        socket = await open_socket(person)
        tag = await socket.send(command)
        while not socket.waiting(0):
            await socket.read()
            if socket.waiting(tag):
                return socket, await socket.next(tag)
        assert await socket.ending() == (1013, "UNAVAILABLE", "UNAVAILABLE")
        await asyncio.sleep(0.05)


async def test_the_sockets_of_a_game_meet_at_one_replica_and_move_to_another_if_it_dies(
    served, four_people, open_socket
):
    replicas = ("table2", "table3")
    served.stop("gateway")
    served.start(*replicas)
    served.start("gateway", table_address="ipv4:" + ",".join(served.addresses[name] for name in replicas))
    people, views = await four_people()
    seated = [await reconnected(open_socket, person, watching(views[0])) for person in people]
    [busy] = [name for name in replicas if metrics(served, name)["hearts_streams"]]

    served.kill(busy)

    assert {(await socket.ending()).code for socket, _ in seated} == {1013}
    _, result = await reconnected(open_socket, people[0], passing(views[0]))
    assert result["passCards"] == {"updateNumber": views[0].update_number + 1}


async def test_a_gateway_with_the_key_is_served_when_others_have_taken_all_the_relays(new_cluster, sign_in):
    cluster = new_cluster("table", "gateway", gateway_key="k" * 32, max_streams=2)
    ada = await sign_in(cluster.address)
    strangers = [GatewayServiceStub(ada.channel).Relay() for _ in range(2)]
    for relay in strangers:
        await relay.read()

    async with web_socket(cluster.addresses["gateway"], ada.token) as socket:
        assert "watch" in await socket.ask(watching(await ada.new_game()))


async def test_new_sockets_are_refused_while_too_much_waits_for_the_table_service(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.plant("import hearts_gateway.sockets.relays as relays; relays.MAX_WAITING_BYTES = 100")
    cluster.start("table", "gateway")
    ada, address = await sign_in(cluster.address), cluster.addresses["gateway"]
    watch = watching(await ada.new_game())

    async with AsyncExitStack() as stack:
        first, second, third = [
            await stack.enter_async_context(web_socket(address, ada.token)) for _ in range(3)
        ]
        cluster.signal("table", signal.SIGSTOP)
        try:
            tag = await first.send(watch)
            await (await first.connection.ping())
            await second.send(watch)
            assert await second.ending() == (1013, "OVERLOADED", "OVERLOADED")
        finally:
            cluster.signal("table", signal.SIGCONT)
        assert "watch" in await first.next(tag)
        assert "watch" in await third.ask(watch)
