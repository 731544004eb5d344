"""Checks the index of acts against their events, and the bans and erasures against that index."""

from collections.abc import AsyncIterator

from hearts.internal.v1.acts_pb2 import StoredAct
from hearts.v1.act_pb2 import ACT_KIND_BAN, ACT_KIND_ERASE, ACT_KIND_UNBAN
from hearts_locales import Message
from hearts_runtime.store.acts import LOG_ID
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.store.reader import Reader
from hearts_verify.findings import Fault

PAGE = 1000

_DIFFERS = Message("does not agree with the events of the log about act {number}")
_UNLIKE_THE_LOG = Message("does not agree with the log about player {player}")

_LAST = """
    SELECT greatest(max(number), (SELECT version FROM hearts.streams WHERE stream_id = %s), 0)
    FROM hearts.acts
"""
_INDEXED = """
    SELECT number, at, kind, actor,
        coalesce(player_id::text, ''), coalesce(game_id::text, ''), coalesce(other_player_id::text, '')
    FROM hearts.acts WHERE number = ANY(%s)
"""
# Each gives the players about whom that table is wrong.
_SANCTIONS = {
    # An erasure hands a ban on to whoever the account comes back as, with no act.
    "hearts.bans": f"""
        SELECT player_id::text FROM hearts.bans FULL JOIN (
            SELECT DISTINCT ON (player_id) player_id, kind FROM hearts.acts
            WHERE kind IN ({ACT_KIND_BAN}, {ACT_KIND_UNBAN}, {ACT_KIND_ERASE}) ORDER BY player_id, number DESC
        ) AS last USING (player_id)
        WHERE CASE WHEN kind IS NULL
            THEN player_id NOT IN (SELECT player_id FROM hearts.accounts WHERE erased_at IS NOT NULL)
            ELSE (kind = {ACT_KIND_BAN}) <> (banned_at IS NOT NULL) END
    """,
    "hearts.erased_players": f"""
        (SELECT player_id::text FROM hearts.acts WHERE kind = {ACT_KIND_ERASE}
         EXCEPT SELECT player_id::text FROM hearts.erased_players)
        UNION SELECT player_id::text FROM hearts.erased_players JOIN hearts.players USING (player_id)
    """,
}


async def act_faults(connection: Connection) -> AsyncIterator[Fault]:
    [(last,)] = await rows(connection, _LAST, [LOG_ID])
    for first in range(1, last + 1, PAGE):
        numbers = list(range(first, min(first + PAGE, last + 1)))
        indexed = {number: facts for number, *facts in await rows(connection, _INDEXED, [numbers])}
        stored = {
            version: [at, *_facts(StoredAct.FromString(data))]
            for version, at, data in await Reader.on(connection).events_at(LOG_ID, numbers)
        }
        for number in numbers:
            if number not in stored or stored[number] != indexed.get(number):
                yield Fault.of_table("hearts.acts", _DIFFERS.filled(number=number))
    for table, query in _SANCTIONS.items():
        for (player_id,) in await rows(connection, query):
            yield Fault.of_table(table, _UNLIKE_THE_LOG.filled(player=player_id))


def _facts(act: StoredAct) -> list[object]:
    return [act.kind, act.actor, act.player_id, act.game_id, act.other_player_id]
