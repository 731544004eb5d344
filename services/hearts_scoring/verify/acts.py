"""Checks the index of acts against their events, since scoring finds the voided games there."""

from collections.abc import AsyncIterator

from hearts.internal.v1.acts_pb2 import StoredAct
from hearts_locales import Message
from hearts_runtime.store.acts import LOG_ID
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.store.reader import Reader
from hearts_scoring.verify.findings import Fault

PAGE = 1000

_DIFFERS = Message("does not agree with the events of the log about act {number}")

_LAST = """
    SELECT greatest(max(number), (SELECT version FROM hearts.streams WHERE stream_id = %s), 0)
    FROM hearts.acts
"""
_INDEXED = """
    SELECT number, kind, actor,
        coalesce(player_id::text, ''), coalesce(game_id::text, ''), coalesce(other_player_id::text, '')
    FROM hearts.acts WHERE number = ANY(%s)
"""


async def act_faults(connection: Connection) -> AsyncIterator[Fault]:
    [(last,)] = await rows(connection, _LAST, [LOG_ID])
    for first in range(1, last + 1, PAGE):
        numbers = list(range(first, min(first + PAGE, last + 1)))
        indexed = {number: facts for number, *facts in await rows(connection, _INDEXED, [numbers])}
        stored = {
            version: _facts(StoredAct.FromString(data))
            for version, _, data in await Reader.on(connection).events_at(LOG_ID, numbers)
        }
        for number in numbers:
            if number not in stored or stored[number] != indexed.get(number):
                yield Fault.of_table("hearts.acts", _DIFFERS.filled(number=number))


def _facts(act: StoredAct) -> list[object]:
    return [act.kind, act.actor, act.player_id, act.game_id, act.other_player_id]
