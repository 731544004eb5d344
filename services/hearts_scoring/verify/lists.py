"""Checks that no stream lacks its head, and that the list of finished games has no gap."""

from collections.abc import AsyncIterator

from hearts_locales import Message
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.store.reader import Reader
from hearts_scoring.verify.findings import Fault

_EVENTS_WITHOUT_A_HEAD = Message("has events, but no head in hearts.streams")
_LISTED_WITHOUT_A_HEAD = Message("is in hearts.{table}, but has no head in hearts.streams")
_GAP = Message("numbers {number} games from {first} to {last}")

_HEADLESS = """
    SELECT game_id::text FROM hearts.{table} AS listed
    WHERE NOT EXISTS (SELECT FROM hearts.streams WHERE stream_id = listed.game_id)
"""
_NUMBERS = "SELECT count(*), coalesce(min(number), 1), coalesce(max(number), 0) FROM hearts.finished_games"


async def list_faults(connection: Connection) -> AsyncIterator[Fault]:
    for game_id in await Reader.on(connection).streams_without_a_head():
        yield Fault.of_game(game_id, _EVENTS_WITHOUT_A_HEAD)
    for table in ("unnumbered_games", "finished_games"):
        async for (game_id,) in connection.cursor().stream(_HEADLESS.format(table=table)):
            yield Fault.of_game(game_id, _LISTED_WITHOUT_A_HEAD.filled(table=table))
    [(count, first, last)] = await rows(connection, _NUMBERS)
    if (first, last) != (1, count):
        yield Fault.of_table("hearts.finished_games", _GAP.filled(number=count, first=first, last=last))
