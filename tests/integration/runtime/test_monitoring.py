"""What an operator sees of the services: probes, metrics and logs."""

import asyncio
import math
import signal

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.integration.guest import ONE_DEAL, refusal
from tests.servers import eventually

SERVICES = ("table", "bot", "scoring", "gateway")


def get(cluster, name, path):
    url = f"http://{cluster.addresses[f'{name} monitor']}{path}"
    return httpx.get(url, trust_env=False, timeout=10, verify=False)  # or each poll would load every CA


def metrics(cluster, name):
    """By name and label values, such as "hearts_calls_total OK PlayCard"."""
    families = text_string_to_metric_families(get(cluster, name, "/metrics").text)
    return {
        " ".join([sample.name, *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


async def test_the_metrics_follow_a_game(new_cluster, sign_in):
    cluster = new_cluster("table")
    guest = await sign_in(cluster.address)
    game = await guest.new_game(rules=ONE_DEAL)
    await refusal(guest.PlayCard(request_id="early", game_id=game.game_id, turn=0, card="2C"))
    watch = guest.Watch(game_id=game.game_id)
    await watch.read()

    eventually(lambda: metrics(cluster, "table")["hearts_oldest_overdue_seconds"] > 0)
    waiting = metrics(cluster, "table")
    assert waiting["hearts_bot_backlog quick"] == 1
    assert waiting["hearts_games_in_memory"] == waiting["hearts_streams"] == 1
    assert waiting["hearts_calls_total FAILED_PRECONDITION PlayCard"] == 1

    cluster.start("bot")
    deals = len((await guest.play_until(game)).scores)
    table, bot = metrics(cluster, "table"), metrics(cluster, "bot")
    assert table["hearts_calls_total OK PlayCard"] == 13 * deals
    assert table["hearts_call_seconds_count PlayCard"] == 13 * deals + 1
    assert table["hearts_commit_appends_sum"] > 20 * deals
    assert table["hearts_commit_seconds_count"] == table["hearts_commit_appends_count"]
    assert table["hearts_oldest_overdue_seconds"] == 0
    assert sum(value for key, value in bot.items() if "think_seconds_count" in key) >= 39 * deals


async def test_scoring_says_how_far_behind_it_is(cluster, sign_in):
    guest = await sign_in(cluster.address)
    with cluster.connection() as connection, connection.transaction():
        connection.execute("SELECT FROM hearts_scoring.checkpoint FOR UPDATE")
        await guest.LeaveGame(game_id=(await guest.new_game()).game_id)
        behind = metrics(cluster, "scoring")

    assert behind["hearts_scoring_lag_games"] == 1
    assert behind["hearts_scoring_lag_seconds"] > 0
    eventually(lambda: metrics(cluster, "scoring")["hearts_scoring_lag_games"] == 0)


@pytest.mark.parametrize(
    ("server", "name", "unready", "gauge"),
    [
        ("postgres", "PostgreSQL", {"table", "scoring"}, "hearts_oldest_overdue_seconds"),
        ("nats", "NATS", {"bot"}, "hearts_bot_backlog hard"),
    ],
)
def test_readiness_follows_the_servers_and_liveness_does_not(new_cluster, server, name, unready, gauge):
    cluster = new_cluster(*SERVICES)

    def failing(path):
        return {service for service in SERVICES if get(cluster, service, path).status_code != 200}

    eventually(lambda: not failing("/readyz"))
    cluster.servers.stop(server)

    eventually(lambda: failing("/readyz") == unready)
    assert get(cluster, min(unready), "/readyz").text == f"cannot reach {name}\n"
    assert failing("/livez") == set()
    during = metrics(cluster, "table")
    assert (during["hearts_ready"], math.isnan(during[gauge])) == ("table" not in unready, True)
    assert during["hearts_nats_connected"] == (server != "nats")
    cluster.servers.start(server)
    eventually(lambda: not failing("/readyz"))


def test_a_service_is_alive_but_not_ready_while_it_starts(new_cluster):
    cluster = new_cluster()
    cluster.plant("""
        import time
        from hearts_ai import bots
        def never_warm(level):
            time.sleep(600)
        bots.warm_up = never_warm
    """)
    cluster.launch("bot")
    eventually(lambda: cluster.logged("bot", "loading Hard"))

    assert [get(cluster, "bot", path).status_code for path in ("/livez", "/readyz", "/")] == [200, 503, 404]
    assert cluster.end(["bot"], signal.SIGTERM) == [0]


async def test_one_request_id_is_on_a_moves_lines_in_every_service(new_cluster, sign_in):
    cluster = new_cluster(*SERVICES)
    guest = await sign_in(cluster.address)
    created = await asyncio.to_thread(
        httpx.post,
        f"http://{cluster.addresses['gateway']}/hearts.v1.TableService/CreateGame",
        json={"requestId": "traced", "rules": {"targetScore": 1}},
        headers={"authorization": f"Bearer {guest.token}"},
        trust_env=False,
    )

    def traced(name, request_id="traced"):
        return [line["event"] for line in cluster.log(name) if line.get("request_id") == request_id]

    eventually(lambda: traced("table") == ["stored"] * 2)  # the game, and the three bots' passes
    assert (traced("gateway"), traced("bot")) == (["forwarded"], ["chose"])

    await guest.LeaveGame(request_id="last", game_id=created.json()["game"]["gameId"])
    eventually(lambda: traced("scoring", "last") == ["scored"])
