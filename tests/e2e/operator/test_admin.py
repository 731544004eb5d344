"""`hearts admin rebuild`, `verify` and `compact`."""

import json
from uuid import uuid4

from tests.integration.cluster import Cluster
from tests.integration.scoring.archive import against_bots, store


def test_statistics_read_the_same_after_packing_and_a_rebuild_and_the_store_is_sound(hearts, system):
    hearts("play", "--level", "easy", "--auto", "easy", "--target-score", 27, "--json")
    before = hearts("stats", "--json").stdout

    packed = hearts("admin", "compact", "--older-than", 0, "--data", system.data, "--json")
    again = hearts("admin", "compact", "--older-than", 0, "--data", system.data)
    rebuilt = hearts("admin", "rebuild", "--data", system.data)

    assert json.loads(packed.stdout)["games"] >= 1
    assert again.stdout.startswith("Packed ")
    assert rebuilt.stdout.startswith("Rebuilt scoring from ")
    assert rebuilt.stderr.startswith("Scoring games: ")
    assert (json.loads(before)["games"], hearts("stats", "--json").stdout) == (1, before)
    verified = hearts("admin", "verify", "--data", system.data)
    assert (verified.returncode, verified.stdout.endswith(": no faults.\n")) == (0, True), verified.stdout


def test_an_unreadable_game_is_named_by_both_and_fails_the_check(hearts, servers, tmp_path):
    cluster, broken = Cluster(servers, tmp_path), against_bots(str(uuid4())).aborted()
    settings = {"HEARTS_DATABASE_URL": cluster.settings["database_url"]}
    assert "hearts admin migrate" in hearts("admin", "verify", env=settings).stderr
    hearts("admin", "migrate", env=settings)
    store(cluster, broken)
    cluster.append_unknown_event(broken.id)

    rebuilt = json.loads(hearts("admin", "rebuild", "--json", env=settings).stdout)
    verified = hearts("admin", "verify", "--json", env=settings)

    assert (rebuilt["games"], [game["game_id"] for game in rebuilt["unreadable"]]) == (1, [broken.id])
    verdict = json.loads(verified.stdout)
    assert (verified.returncode, verdict["ok"]) == (1, False)
    assert {fault["subject"] for fault in verdict["faults"]} == {f"game {broken.id}"}
