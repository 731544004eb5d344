"""NATS as a cluster, as a server that hangs or turns us away, and with each kind of login."""

import asyncio
import base64
import json
import os
import signal
from pathlib import Path
from urllib.parse import quote

import nkeys
import pytest

from hearts.v1.game_pb2 import LEVEL_EASY, PHASE_PLAYING
from tests.clusters.nats_nodes import NatsNodes
from tests.integration.guest import ONE_DEAL, until
from tests.integration.tables import people_at, play_out, started
from tests.servers import eventually


async def plays_a_game(guest):
    return (await guest.play_until(await guest.new_game(rules=ONE_DEAL, level=LEVEL_EASY))).outcome.ranks


def queues(nodes, name="nats"):
    page = nodes.monitored(name, "/jsz?streams=true&consumers=true&config=true") or {}
    return [
        stream for account in page.get("account_details", []) for stream in account.get("stream_detail", [])
    ]


async def test_bots_move_without_any_one_of_three_nodes(tmp_path, watchdog, new_cluster, sign_in):
    nodes = NatsNodes(tmp_path, watchdog)
    guest = await sign_in(new_cluster("table", "bot", nats_url=nodes.url).address)
    eventually(lambda: [stream["config"]["num_replicas"] for stream in queues(nodes)] == [3, 3, 3])

    for name, node in nodes.processes.items():
        node.kill()
        assert await plays_a_game(guest)
        node.start()
        eventually(lambda name=name: nodes.monitored(name, "/healthz?js-server-only=true"))


async def test_bots_move_while_the_queues_have_no_leader(tmp_path, watchdog, new_cluster, sign_in):
    nodes = NatsNodes(tmp_path, watchdog)
    cluster = new_cluster("table", "bot", nats_url=nodes.url)
    guest = await sign_in(cluster.address)
    eventually(lambda: [stream["config"]["num_replicas"] for stream in queues(nodes)] == [3, 3, 3])

    nodes.processes["nats2"].kill()
    nodes.processes["nats3"].kill()

    assert await plays_a_game(guest)


async def test_idle_services_ask_nothing_of_jetstream_but_jobs(tmp_path, watchdog, new_cluster, sign_in):
    nodes = NatsNodes(tmp_path, watchdog, count=1)
    guest = await sign_in(new_cluster("table", "bot", nats_url=nodes.url).address)
    assert await plays_a_game(guest)
    await asyncio.sleep(1.5)
    before = nodes.monitored("nats", "/jsz")["api"]["total"]

    await asyncio.sleep(4)

    assert nodes.monitored("nats", "/jsz")["api"]["total"] == before


async def test_while_nats_hangs_people_play_quick_matches_start_and_clocks_run(
    tmp_path, watchdog, new_cluster, sign_in
):
    nodes = NatsNodes(tmp_path, watchdog, count=1)
    cluster = new_cluster("table", "table2", nats_url=nodes.url, quick_match_seconds=1)
    ada, bo, cem, deniz = people = await people_at(cluster, sign_in, 4)
    together = [await sign_in(cluster.address, known=person) for person in people]
    nodes.processes["nats"].pause()

    assert (await play_out(await started(*together, rules=ONE_DEAL), *together)).outcome.ranks

    match = (await ada.QuickMatch()).game
    clocked = await started(ada, bo, cem, deniz, turn_time={"seconds": 5})
    watch = bo.Watch(game_id=clocked.game_id)
    for person in (ada, cem, deniz):
        await person.move(await person.view(clocked))

    async def both_have_moved_on():
        return (await ada.view(match)).hand.cards and (await bo.view(clocked)).phase == PHASE_PLAYING

    assert await until(both_have_moved_on)
    watch.cancel()
    nodes.processes["nats"].resume()


async def test_services_that_nats_turned_away_come_back(tmp_path, watchdog, new_cluster, sign_in):
    nodes = NatsNodes(tmp_path, watchdog, count=1, max_connections=100)
    node, cluster = nodes.processes["nats"], new_cluster("table", "bot", nats_url=nodes.url)
    guest, config = await sign_in(cluster.address), Path(node.spec.command[-1])

    def allow(connections):
        config.write_text(
            json.dumps(json.loads(config.read_text()) | {"max_connections": connections}, indent=1)
        )
        node.process.send(signal.SIGHUP)

    allow(1)
    eventually(lambda: "maximum connections exceeded" in node.log.read_text())
    await asyncio.sleep(2)
    allow(100)

    assert await plays_a_game(guest)


@pytest.mark.parametrize("written", [str, lambda text: quote(text, safe="")], ids=["as it is", "encoded"])
async def test_passwords_may_hold_any_character(written, tmp_path, watchdog, servers, new_cluster, sign_in):
    password, cluster = "p@ss/100%:x", new_cluster()
    nodes = NatsNodes(tmp_path, watchdog, count=1, authorization={"user": "hearts", "password": password})
    nodes.login = f"hearts:{written(password)}"
    role = cluster.settings["nats_prefix"]
    cluster.sql(f"CREATE ROLE {role} SUPERUSER LOGIN PASSWORD '{password}'")
    place = cluster.settings["database_url"].rpartition("@")[2]

    cluster.start(
        "table", "bot", nats_url=nodes.url, database_url=f"postgresql://{role}:{written(password)}@{place}"
    )

    assert await plays_a_game(await sign_in(cluster.address))


def new_key(kind):
    return nkeys.from_seed(bytearray(nkeys.encode_seed(os.urandom(32), kind)))


def jwt(issuer, subject, **claims):
    def encoded(data):
        return base64.urlsafe_b64encode(data).rstrip(b"=")

    body = {
        "iss": issuer.public_key.decode(),
        "sub": subject.public_key.decode(),
        "nats": claims | {"version": 2},
    }
    signed = b".".join(
        encoded(json.dumps(part).encode()) for part in ({"typ": "JWT", "alg": "ed25519-nkey"}, body)
    )
    return (signed + b"." + encoded(issuer.sign(signed))).decode()


async def test_a_credentials_file_lets_the_services_in(tmp_path, watchdog, new_cluster, sign_in):
    operator, user = new_key(nkeys.PREFIX_BYTE_OPERATOR), new_key(nkeys.PREFIX_BYTE_USER)
    account, system = new_key(nkeys.PREFIX_BYTE_ACCOUNT), new_key(nkeys.PREFIX_BYTE_ACCOUNT)
    traffic = dict.fromkeys(["subs", "data", "payload"], -1)
    limits = traffic | dict.fromkeys(["conn", "imports", "exports", "mem_storage", "streams", "consumer"], -1)
    nodes = NatsNodes(
        tmp_path,
        watchdog,
        count=1,
        authorization=None,
        operator=jwt(operator, operator, type="operator"),
        system_account=system.public_key.decode(),
        resolver="MEMORY",
        resolver_preload={
            system.public_key.decode(): jwt(operator, system, type="account"),
            account.public_key.decode(): jwt(operator, account, type="account", limits=limits),
        },
    )
    parts = {
        "NATS USER JWT": jwt(account, user, type="user", **traffic),
        "USER NKEY SEED": user.seed.decode(),
    }
    (file := tmp_path / "hearts.creds").write_text(
        "".join(
            f"-----BEGIN {name}-----\r\n{text}\r\n------END {name}------\r\n\r\n"
            for name, text in parts.items()
        )
    )

    cluster = new_cluster(
        "table", "bot", nats_url=f"nats://{nodes.processes['nats'].spec.address}", nats_creds=file
    )

    assert await plays_a_game(await sign_in(cluster.address))
