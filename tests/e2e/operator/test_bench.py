"""`hearts bench`, on loads too small to measure anything."""

import json

import pytest

from hearts_launcher.folder import DataFolder

PROCESSES = {"postgres", "nats", "table", "bot", "scoring", "gateway", "launcher"}


@pytest.fixture
def bench(hearts, system):
    def run(*args):
        done = hearts("bench", *args, "--data", system.data, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


@pytest.mark.parametrize("load", ["browsers", "seats", "multiplexed", "bots"])
def test_a_flat_out_load_plays_whole_deals_and_counts_every_servers_cpu(bench, load):
    figures = bench(load, "--tables", 6, "--points", 1)

    assert figures["actions"] >= 6 * 56
    assert figures["actions"] % 4 == 0
    assert 0 < figures["p50_ms"] <= figures["p99_ms"] <= figures["max_ms"]
    assert set(figures["cpu_us_per_action"]) == PROCESSES
    assert figures["server_cpu_us_per_action"] == pytest.approx(
        sum(figures["cpu_us_per_action"].values()), abs=4
    )


@pytest.mark.parametrize("via", ["grpc", "sockets"])
def test_a_paced_load_makes_the_moves_that_fall_due_and_leaves_no_game_open(bench, hearts, system, via):
    assert bench("paced", "--tables", 3, "--seconds", 2, "--via", via)["actions"] == 3

    listed = json.loads(hearts("admin", "games", "--data", system.data, "--json").stdout)
    assert [game["phase"] for game in listed["games"][:3]] == ["ended"] * 3


def test_the_other_loads_give_their_own_figures(bench):
    assert bench("single", "--seconds", 1)["commit_ms"] > 0
    assert bench("watches", "--tables", 2)["watches"] == 8
    assert set(bench("idle", "--seconds", 1)) == {"load", "tables", "server_cpu_percent", "cpu_percent"}


def test_memory_is_given_for_a_table_and_for_a_socket_in_each_process_that_holds_them(bench):
    figures = bench("memory", "--tables", 5, "--seconds", 1)

    assert figures["sockets"] == 20
    assert set(figures["kb_per_table"]) == set(figures["kb_per_socket"]) == {"gateway", "table"}


def test_browsers_at_a_server_known_only_by_its_address_need_its_gateway(hearts, system):
    key = {"HEARTS_OPERATOR_KEY": DataFolder(system.data).secret("operator_key")}

    def browsers(*options):
        return hearts("bench", "browsers", "--tables", 1, "--points", 1, *options, env=key)

    assert "name its address with --gateway" in browsers().stderr
    assert "Cannot open a WebSocket at" in browsers("--gateway", f"http://{system.address}").stderr
    assert "actions per s" in browsers("--gateway", system.web_address).stdout


def test_a_server_known_only_by_its_address_has_no_cpu_figure(hearts, system):
    key = {"HEARTS_OPERATOR_KEY": DataFolder(system.data).secret("operator_key")}

    assert "known only for a local" in hearts("bench", "seats", "--tables", 1, "--points", 1, env=key).stdout
    assert "needs a `hearts up`" in hearts("bench", "idle", env=key).stderr


def test_a_refused_call_ends_the_run_with_one_sentence(hearts, system):
    done = hearts("bench", "seats", "--tables", 2, "--json", env={"HEARTS_OPERATOR_KEY": "x" * 32})

    assert (done.returncode, json.loads(done.stdout)["error"]["code"]) == (1, "PERMISSION_DENIED")
