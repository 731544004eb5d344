"""A WebSocket meets the limits of the other ways in, and what it held is freed when it goes."""

from uuid import uuid4

import pytest

from tests.integration.cluster import Cluster
from tests.integration.guest import refusal, until
from tests.integration.runtime.test_monitoring import metrics
from tests.integration.web_socket import passing, reason_of, watching

LIMITS = {"max_message_bytes": 20_000, "max_batch_commands": 40, "max_streams": 3, "commands_per_minute": 20}
NO_GAME = {"watch": {"gameId": str(uuid4())}}


@pytest.fixture(scope="module")
def served(servers, tmp_path_factory):
    settings = LIMITS | {"gateway_key": "k" * 32, "cors_origins": "*", "idle_seconds": 0.1}
    with Cluster(servers, tmp_path_factory.mktemp("socket-limits"), **settings) as cluster:
        cluster.start("table", "gateway")
        yield cluster


async def test_everything_is_freed_however_sockets_end(served, four_people, open_socket):
    async def held():
        table, gateway = metrics(served, "table"), metrics(served, "gateway")
        return {
            "sockets": gateway["hearts_sockets"],
            "streams": table["hearts_streams"],
            "games": table["hearts_games_in_memory"],
            "tasks": table["hearts_tasks"] + gateway["hearts_tasks"],
        }

    before = await held()
    people, views = await four_people()
    sockets = [await open_socket(person, origin="https://any.example") for person in people]
    for socket in sockets:
        await socket.ask(watching(views[0]))
    silent, stranger = await open_socket(), await open_socket()
    await stranger.ask(NO_GAME)
    assert (await held()).items() >= {"sockets": 6, "streams": 8, "games": 1}.items()

    await sockets[0].connection.close()
    await sockets[1].connection.send("{")
    await sockets[2].connection.send(b"\xff")
    for socket in (sockets[3], silent, stranger):
        socket.connection.transport.abort()

    async def is_freed():
        now = await held()
        return now.pop("tasks") <= before["tasks"] and not any(now.values())

    await until(is_freed)


@pytest.mark.parametrize("binary", [False, True])
async def test_a_batch_that_is_too_large_ends_the_socket_after_the_answers_to_earlier_moves(
    guest, open_socket, binary
):
    view, socket = await guest.new_game(), await open_socket(guest, binary=binary)
    await socket.connection.send(socket.frame(*[{"unwatch": {}}] * 39, passing(view) | {"tag": 1}))

    await socket.connection.send(socket.frame(*[{"unwatch": {}}] * 41))

    assert await socket.ending() == (1008, "BATCH_TOO_LARGE", "BATCH_TOO_LARGE")
    assert socket.waiting(0)[0]["refusal"]["metadata"] == {"limit": "max_batch_commands"}
    assert "passCards" in socket.waiting(1)[0]


@pytest.mark.parametrize("fragments", [1, 3])
async def test_a_message_that_is_too_large_ends_the_socket(guest, open_socket, fragments):
    socket = await open_socket(guest)
    largest = socket.frame(NO_GAME | {"tag": 1}).ljust(LIMITS["max_message_bytes"])

    def cut(message):
        return message if fragments == 1 else [message[:9000], message[9000:18_000], message[18_000:]]

    await socket.connection.send(cut(largest))
    assert reason_of(await socket.next(1)) == "GAME_NOT_FOUND"
    await socket.connection.send(cut(largest + " "))

    assert (await socket.ending()).code == 1009


async def test_a_message_at_the_limit_costs_no_other_socket_its_session(served, guest, sign_in, open_socket):
    neighbour, socket = (
        await open_socket(await sign_in(served.address)),
        await open_socket(guest, binary=True),
    )
    await neighbour.ask(NO_GAME)
    frames = (socket.frame({"tag": 1, "token": "x" * size}) for size in range(20_000, 0, -1))

    await socket.connection.send(next(each for each in frames if len(each) == LIMITS["max_message_bytes"]))

    await socket.connection.send(b"\xff")
    await socket.ending()
    assert reason_of(await neighbour.ask(NO_GAME)) == "GAME_NOT_FOUND"


async def test_a_players_rate_covers_all_their_sockets_and_calls_and_nobody_elses(
    served, guest, sign_in, open_socket
):
    other, first, second = await sign_in(served.address), await open_socket(guest), await open_socket(guest)
    move = {"tag": 1, "playCard": {}}
    await second.ask(move)

    await first.connection.send(first.frame(*[move] * 40))

    *_, last = [await first.next(1) for _ in range(40)]
    assert (reason_of(last), last["refusal"]["metadata"]) == (
        "RATE_LIMITED",
        {"limit": "commands_per_minute"},
    )
    assert 0 < float(last["refusal"]["retryDelay"].removesuffix("s")) < 4
    assert "RATE_LIMITED" in [reason_of(await second.ask(move)) for _ in range(5)]
    assert "RATE_LIMITED" in [(await refusal(guest.PlayCard())).reason for _ in range(5)]
    assert reason_of(await first.ask(NO_GAME | {"tag": 2, "token": other.token})) == "GAME_NOT_FOUND"


async def test_a_socket_and_each_of_its_watches_count_among_a_players_streams(guest, open_socket):
    view, socket = await guest.new_game(), await open_socket(guest)

    results = [await socket.ask(watching(view)) for _ in range(3)]
    one_too_many = await open_socket(guest)
    await one_too_many.send(NO_GAME)

    assert list(map(reason_of, results)) == [None, None, "TOO_MANY_STREAMS"]
    assert await one_too_many.ending() == (1013, "TOO_MANY_STREAMS", "TOO_MANY_STREAMS")
    assert (await refusal(guest.Watch(game_id=view.game_id).read())).reason == "TOO_MANY_STREAMS"
