import asyncio

import psycopg
import pytest
from grpc import StatusCode

from hearts_runtime.migrations import migrate
from hearts_runtime.settings import StartupError
from hearts_table import writer
from tests.integration.guest import refusal


async def test_replicas_that_start_together_apply_each_migration_once(servers):
    url = servers.new_database()

    applied = await asyncio.gather(*(migrate(url) for _ in range(6)))

    assert sorted(applied)[:5] == [[]] * 5
    assert max(applied)[:2] == ["0001_events", "0002_scoring"]


async def test_a_service_that_may_not_migrate_says_what_to_run(servers):
    url = servers.new_database()

    with pytest.raises(StartupError, match="hearts admin migrate"):
        await migrate(url, apply=False)
    await migrate(url)

    assert await migrate(url, apply=False) == []


@pytest.mark.parametrize(
    "rewrite", ["UPDATE hearts.events SET data = ''", "DELETE FROM hearts.events", "TRUNCATE hearts.events"]
)
def test_events_cannot_be_rewritten(shared_cluster, rewrite):
    with pytest.raises(psycopg.errors.RaiseException, match="append-only"):
        shared_cluster.sql(rewrite)


async def test_a_game_with_an_unknown_event_is_left_alone(guest, shared_cluster):
    view = await guest.own_turn(await guest.new_game())
    shared_cluster.append_unknown_event(view.game_id)
    head = "SELECT version FROM hearts.games WHERE game_id = %s"
    before = shared_cluster.sql(head, view.game_id)

    for call in (guest.move(view), guest.view(view)):
        assert (await refusal(call))[:2] == (StatusCode.UNAVAILABLE, "GAME_UNREADABLE")

    assert shared_cluster.sql(head, view.game_id) == before


async def test_a_commit_that_was_planned_on_a_tiny_store_scans_no_table(new_cluster, sign_in):
    cluster = new_cluster("table")
    await (await sign_in(cluster.address)).new_game()

    with cluster.connection() as connection:
        connection.execute(f"ANALYZE; {writer._PLANNING}; PREPARE append AS {writer._APPEND % '$1'}")
        [([explained],)] = connection.execute("EXPLAIN (FORMAT JSON) EXECUTE append('[]')")

    def scans(node):
        if "Scan" in node["Node Type"] and "Relation Name" in node:
            yield node["Relation Name"], "Index Cond" in node or "TID Cond" in node
        for child in node.get("Plans", ()):
            yield from scans(child)

    assert set(scans(explained["Plan"])) == {
        ("events", True),
        ("games", True),
        ("seats", True),
        ("finished_count", False),
    }
