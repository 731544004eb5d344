import asyncio
from datetime import timedelta
from functools import partial
from uuid import uuid4

import psycopg
import pytest
from grpc import StatusCode

from hearts_runtime.migrations import migrate
from hearts_runtime.process.tasks import in_background
from hearts_runtime.settings import StartupError
from hearts_runtime.store.database import connect, rows
from hearts_runtime.store.reader import Reader
from hearts_table.store.writer import (
    MAX_BATCH,
    Append,
    CodeTakenError,
    ConflictError,
    News,
    RequestKey,
    Writer,
    append_on,
)
from tests.integration.guest import refusal
from tests.integration.scoring.archive import NOON

ROWS_READ = "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables"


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
async def test_events_cannot_be_rewritten(guest, shared_cluster, rewrite):
    await guest.new_game()

    with pytest.raises(psycopg.errors.RaiseException, match="append-only"):
        shared_cluster.sql(rewrite)


async def test_a_game_with_an_unknown_event_is_left_alone(guest, shared_cluster):
    view = await guest.own_turn(await guest.new_game())
    shared_cluster.append_unknown_event(view.game_id)
    head = "SELECT version FROM hearts.streams WHERE stream_id = %s"
    before = shared_cluster.sql(head, view.game_id)

    for call in (guest.move(view), guest.view(view)):
        assert (await refusal(call))[:2] == (StatusCode.UNAVAILABLE, "GAME_UNREADABLE")

    assert shared_cluster.sql(head, view.game_id) == before


@pytest.fixture
async def store(servers):
    """The writer and the reader of an empty store, and a connection to it."""
    await migrate(url := servers.new_database())
    writer = Writer(partial(connect, url))
    async with await connect(url) as connection, in_background(writer.run()):
        yield writer, Reader.on(connection), connection


def opening(*events):
    return Append(str(uuid4()), "tournament", 0, NOON, list(events), NOON)


def following(earlier, *events, **details):
    version, at = earlier.old_version + len(earlier.events), earlier.at + timedelta(seconds=1)
    return Append(earlier.stream_id, earlier.kind, version, earlier.at, list(events), at, **details)


async def test_a_stream_of_any_kind_is_read_as_it_was_appended(store):
    writer, reader, _ = store
    await writer.append(first := opening(b"opened", b"entered"))
    await writer.append(second := following(first, b"closed"))

    assert await reader.events(first.stream_id, after=1) == [(2, NOON, b"entered"), (3, second.at, b"closed")]


async def test_of_two_appends_at_one_version_the_second_stores_nothing(store):
    writer, reader, _ = store
    key = RequestKey(str(uuid4()), "request", b"digest")
    await writer.append(first := opening(b"opened"))
    await writer.append(following(first, b"won"))

    with pytest.raises(ConflictError):
        await writer.append(following(first, b"lost", key=key))

    assert [event.data for event in await reader.events(first.stream_id)] == [b"opened", b"won"]
    assert await reader.receipt(key.player_id, key.request_id) is None


async def test_a_request_can_leave_a_receipt_and_no_event_and_is_then_not_carried_out_again(store):
    writer, reader, _ = store
    key = RequestKey(str(uuid4()), "request", b"digest")
    await writer.append(first := opening(b"opened"))
    await writer.append(following(first, key=key)._replace(at=first.at))

    with pytest.raises(ConflictError):
        await writer.append(following(first, b"again", key=key))

    assert await reader.receipt(key.player_id, key.request_id) == (b"digest", first.stream_id, 1)
    assert await reader.heads([first.stream_id]) == {first.stream_id: (1, first.at)}


async def test_a_crowd_of_appends_is_stored_though_one_of_them_takes_a_code_that_is_in_use(store):
    writer, reader, _ = store
    lobby = {"created_at": NOON, "summary": b"", "new_code": "A"}
    await writer.append(opening(b"")._replace(game=lobby))
    crowd = [opening(b"") for _ in range(2 * MAX_BATCH + 5)]

    *stored, failure = await asyncio.gather(
        *map(writer.append, [*crowd, opening(b"")._replace(game=lobby)]), return_exceptions=True
    )

    assert isinstance(failure, CodeTakenError)
    assert stored == [None] * len(crowd)
    assert len(await reader.heads([append.stream_id for append in crowd])) == len(crowd)


async def test_a_commit_says_of_each_append_whether_it_won(store):
    _, reader, connection = store
    old, held, new = opening(b"old"), opening(b"held"), opening(b"new")
    await append_on(connection, [old, held])
    again, stale = new._replace(events=[b"again"]), following(old, b"stale")._replace(old_version=7)

    async with await connect(connection.info.dsn + f" password={connection.info.password!r}") as other:
        await other.execute("BEGIN")
        await other.execute("SELECT FROM hearts.streams WHERE stream_id = %s FOR UPDATE", [held.stream_id])
        won = await append_on(
            connection, [stale, new, following(held, b"late"), again, following(old, b"next")]
        )

    assert won == [False, True, False, False, True]
    streams = await reader.streams([old.stream_id, held.stream_id, new.stream_id])
    assert [[event.data for event in streams[each.stream_id]] for each in (old, held, new)] == [
        [b"old", b"next"],
        [b"held"],
        [b"new"],
    ]


async def test_notifications_are_numbered_in_order_of_time_with_no_gap_for_an_append_that_lost(store):
    *_, connection = store
    ada, bo = sorted(str(uuid4()) for _ in range(2))
    first = opening(b"")._replace(notifications=[News(ada, 1, 1)])
    await append_on(connection, [first])

    later = following(first, b"", notifications=[News(ada, 2, 3), News(bo, 1, 1), News(ada, 1, 4)])
    lost = first._replace(notifications=[News(ada, 1, 99), News(bo, 1, 99)])
    await append_on(connection, [later, lost, opening(b"")._replace(notifications=[News(ada, 1, 2)])])

    told = await rows(
        connection, "SELECT player_id::text, number, turn FROM hearts.notifications ORDER BY 1, 2"
    )
    assert told == [(ada, 1, 1), (ada, 2, 2), (ada, 3, 3), (ada, 4, 4), (bo, 1, 1)]
    assert await rows(connection, "SELECT last FROM hearts.inboxes ORDER BY player_id") == [(4,), (1,)]


async def test_an_append_that_was_planned_on_an_empty_store_reads_few_rows_of_a_full_one(store):
    *_, connection = store
    player_id = str(uuid4())
    game = {"created_at": NOON, "summary": b"", "players": [player_id], "departed": [str(uuid4())]}

    async def rows_read_by_a_game():
        first = opening(b"")
        async with connection.transaction():
            [(before,)] = await rows(connection, ROWS_READ)
            for append, codes in (first, {"new_code": "A"}), (following(first, b""), {"old_code": "A"}):
                key, told = RequestKey(player_id, str(uuid4()), b""), [News(player_id, 1, 0)]
                whole = append._replace(key=key, game=game | codes, notifications=told)
                assert await append_on(connection, [whole]) == [True]
            [(after,)] = await rows(connection, ROWS_READ)
        return after - before

    await connection.execute("ANALYZE")
    counts = [await rows_read_by_a_game() for _ in range(200)]

    assert 0 < counts[-1] < 20
