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


@pytest.mark.parametrize("load", ["seats", "multiplexed", "bots"])
def test_a_flat_out_load_plays_whole_deals_and_counts_every_servers_cpu(bench, load):
    figures = bench(load, "--tables", 6, "--points", 1)

    assert figures["actions"] >= 6 * 56
    assert figures["actions"] % 4 == 0
    assert 0 < figures["p50_ms"] <= figures["p99_ms"] <= figures["max_ms"]
    assert set(figures["cpu_us_per_action"]) == PROCESSES
    assert figures["server_cpu_us_per_action"] == pytest.approx(
        sum(figures["cpu_us_per_action"].values()), abs=4
    )


def test_a_paced_load_makes_the_moves_that_fall_due_and_leaves_no_game_open(bench, hearts, system):
    assert bench("paced", "--tables", 3, "--seconds", 2)["actions"] == 3

    listed = json.loads(hearts("admin", "games", "--data", system.data, "--json").stdout)
    assert [game["phase"] for game in listed["games"][:3]] == ["ended"] * 3


def test_the_other_loads_give_their_own_figures(bench):
    assert bench("single", "--seconds", 1)["commit_ms"] > 0
    assert bench("watches", "--tables", 2)["watches"] == 8
    assert set(bench("idle", "--seconds", 1)) == {"load", "tables", "server_cpu_percent", "cpu_percent"}


def test_a_server_known_only_by_its_address_has_no_cpu_figure(hearts, system):
    key = {"HEARTS_OPERATOR_KEY": DataFolder(system.data).secret("operator_key")}

    assert "known only for a local" in hearts("bench", "seats", "--tables", 1, "--points", 1, env=key).stdout
    assert "needs a `hearts up`" in hearts("bench", "idle", env=key).stderr


def test_a_refused_call_ends_the_run_with_one_sentence(hearts, system):
    done = hearts("bench", "seats", "--tables", 2, "--json", env={"HEARTS_OPERATOR_KEY": "x" * 32})

    assert (done.returncode, json.loads(done.stdout)["error"]["code"]) == (1, "PERMISSION_DENIED")
