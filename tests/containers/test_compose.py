"""The image and the Compose file, as an operator uses them."""

import asyncio
import json

import httpx
import pytest

from hearts.v1.game_pb2 import LEVEL_HARD, Rules
from hearts_client import Client, RefusedError
from tests.servers import eventually

pytestmark = pytest.mark.timeout(900)  # the first test waits for the build

OURS = {"table", "bot", "scoring", "gateway"}
ONE_DEAL = Rules(target_score=1)


def service_of(container):
    return container["Config"]["Labels"]["com.docker.compose.service"]


async def play(client, meanwhile=()):
    """A game against Hard, with one of the steps taken at each of the first turns. Gives it as it ended."""
    game, steps = await client.create_game(LEVEL_HARD, rules=ONE_DEAL), list(meanwhile)
    async for turn in game.turns():
        moved = turn.pass_cards(turn.legal[:3]) if turn.passing else turn.play(turn.legal[0])
        await asyncio.gather(moved, *([asyncio.to_thread(steps.pop(0))] if steps else []))
    assert not steps
    return game.view


def test_all_is_healthy_confined_and_closed_but_for_the_client_ports(stack):
    containers = {service_of(each): each for each in stack.containers()}

    assert {name: each["State"]["Health"]["Status"] for name, each in containers.items()} == dict.fromkeys(
        {*OURS, "postgres", "nats"}, "healthy"
    )
    for name in OURS:
        assert (containers[name]["Config"]["User"], containers[name]["HostConfig"]["ReadonlyRootfs"]) == (
            "10001:10001",
            True,
        )
    published = {
        (name, bound["HostIp"], bound["HostPort"])
        for name, each in containers.items()
        for bounds in (each["HostConfig"]["PortBindings"] or {}).values()
        for bound in bounds
    }
    assert published == {
        ("table", "127.0.0.1", str(stack.port)),
        ("gateway", "127.0.0.1", str(stack.web_port)),
        ("gateway", "127.0.0.1", ""),  # the console, on any free port
    }
    assert stack.compose("exec -T bot sh -c", "find /secrets -name 'url' -o -name token").split() == [
        b"/secrets/bus/url"
    ]


@pytest.mark.parametrize("processor", ["", "-e NUMBA_CPU_NAME=generic"])
def test_a_worker_loads_hard_from_the_image_and_compiles_nothing(stack, processor):
    load = "from hearts_ai import bots; bots.warm_up(bots.Level.HARD)"

    said = stack.compose(
        f"run --rm --no-deps -T -e NUMBA_DEBUG_CACHE=1 {processor} --entrypoint python bot -c", load
    )

    assert b"data loaded" in said
    assert b"saved" not in said


def test_the_page_and_the_api_answer_on_the_web_port(stack):
    with httpx.Client(base_url=f"http://127.0.0.1:{stack.web_port}", trust_env=False) as web:
        assert "<title>Hearts" in web.get("/").text
        guest = web.post("/hearts.v1.PlayerService/SignInAsGuest", json={"displayName": "Ada"})

    assert guest.json()["player"]["displayName"] == "Ada"


def test_the_console_takes_each_key_that_was_generated(stack):
    address = stack.compose("port gateway 8081").decode().strip()
    with httpx.Client(base_url=f"http://{address}", trust_env=False) as console:
        assert "console.js" in console.get("/").text
        for name in ("operator", "backend", "support"):
            key = stack.compose(f"exec -T table cat /secrets/keys/{name}").decode().strip()
            headers = {"authorization": f"Bearer {key}"}
            described = console.post("/hearts.v1.AdminService/DescribeKey", json={}, headers=headers)
            assert described.json()["actor"] == f"ACTOR_{name.upper()}"


def test_the_table_trusts_the_gateways_key_and_no_network(stack):
    def read(service, command):
        return stack.compose(f"exec -T {service} sh -c", command).split()

    key = "cat $HEARTS_GATEWAY_KEY_FILE"
    assert read("gateway", key) == read("table", key) != []
    assert read("gateway", "find /secrets -type f") == [b"/secrets/gateway/key"]
    assert read("table", "echo $HEARTS_TRUSTED_PROXIES") == []


async def test_games_outlast_scaling_a_restart_going_down_and_a_restore(stack):
    def table_started():
        return [(table["Id"], table["State"]["StartedAt"]) for table in stack.containers("table")]

    def scale_bots(count):
        before = table_started()
        stack.compose(f"up -d --scale bot={count}")
        eventually(
            lambda: (
                [bot["State"]["Health"]["Status"] for bot in stack.containers("bot")] == ["healthy"] * count
            )
        )
        assert table_started() == before

    async def finds_both(credential):
        async with Client(stack.address, credential=credential) as client:
            for game in games:
                stored = await client.get_view(game.game_id)
                assert (stored.outcome, stored.scores) == (game.outcome, game.scores)
        verdict = json.loads(stack.compose("exec -T table hearts admin verify --json"))
        assert (verdict["ok"], verdict["games"]) == (True, 2)

    async with Client(stack.address) as client:
        steps = [lambda: scale_bots(4), lambda: scale_bots(1), lambda: stack.compose("restart table")]
        games = [await play(client), await play(client, steps)]

    stack.compose("down")
    stack.compose("up --wait")
    await finds_both(client.credential)

    async def is_erased(credential):
        with pytest.raises(RefusedError) as refused:
            async with Client(stack.address, credential=credential):
                pass
        return refused.value.reason == "CREDENTIAL_INVALID"

    def restore():
        stack.compose("up --wait postgres")
        command = "pg_restore --username hearts --dbname hearts --single-transaction"
        stack.compose(f"exec -T postgres {command}", stdin=dump)
        stack.compose("up --wait")

    # The rest is as docs/operators/backups-and-upgrades.md has it.
    async with Client(stack.address) as leaver:
        dump = stack.compose("exec -T postgres pg_dump --username hearts --format custom hearts")
        keys = stack.compose("exec -T table tar -c -C /secrets/keys .")
        old_keys = stack.compose("exec -T table sh -c", "cat /secrets/keys/*")
        stack.compose("exec -T table hearts admin erase", leaver.player.player_id)

    stack.compose("down")
    stack.docker("volume", "rm", f"{stack.name}_data")
    restore()
    await finds_both(client.credential)
    assert await is_erased(leaver.credential)

    # And on a new machine.
    erasures = stack.compose("exec -T table cat /erasures/erasures.jsonl")
    stack.compose("down --volumes --timeout 0")
    stack.compose("run --rm -T --entrypoint tar secrets -x -C /secrets/keys", stdin=keys)
    stack.compose("run --rm -T --no-deps --entrypoint tee table -a /erasures/erasures.jsonl", stdin=erasures)
    restore()
    await finds_both(client.credential)
    assert await is_erased(leaver.credential)
    assert stack.compose("exec -T table sh -c", "cat /secrets/keys/*") == old_keys
