import json
from datetime import UTC, datetime, timedelta, timezone
from random import Random
from uuid import UUID

from hearts_runtime.migrations import migrate
from hearts_runtime.store.database import connect, rows
from hearts_table.store.binary import Appends
from hearts_table.store.writer import Append, News, RequestKey

AS_POSTGRES_READS_THEM = """
    SELECT id::text, kind, old_version, old_at, events, at, ended, due_at, version,
        player_id::text, request_id, digest, game, status,
        ARRAY(SELECT (player_id::text, kind, turn, rematch_of::text) FROM unnest(notifications))
    FROM unnest(%b::hearts.stream_append[])
"""


def any_append(chance):
    def uuid():
        return str(UUID(bytes=chance.randbytes(16)))

    def time():
        at = datetime.fromtimestamp(0, UTC) + timedelta(microseconds=chance.randrange(2**53))
        return at.astimezone(timezone(timedelta(hours=chance.randint(-12, 12))))

    def text():
        return "".join(chance.choices("a \"\\'{,)ş♥", k=chance.randrange(9)))

    def data():
        return chance.randbytes(chance.choice((0, 1, 300)))

    def perhaps(value):
        return chance.choice((value, None))

    def count():
        return chance.randrange(2**30)

    return Append(
        uuid(),
        text(),
        count(),
        time(),
        [data() for _ in range(chance.randrange(4))],
        time(),
        chance.random() < 0.5,
        perhaps(time()),
        perhaps(RequestKey(uuid(), text(), data())),
        perhaps({"label": text()}),
        perhaps(data()),
        [News(uuid(), count(), count(), perhaps(uuid())) for _ in range(chance.randrange(4))],
    )


async def test_postgres_reads_every_field_of_an_append_as_it_was_written(servers):
    await migrate(url := servers.new_database())
    appends = [any_append(Random(seed)) for seed in range(300)]

    async with await connect(url) as connection:
        found = await rows(connection, AS_POSTGRES_READS_THEM, [Appends(appends)])

    for append, row in zip(appends, found, strict=True):
        *start, version, player_id, request_id, digest, game, status, notifications = row
        key = player_id and (player_id, request_id, digest)
        assert (*start, key, game and json.loads(game), status, notifications) == append
        assert version == append.old_version + len(append.events)
