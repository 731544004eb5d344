"""Checks that no stream lacks its head, and that the list of finished games has no gap."""

from collections.abc import AsyncIterator

from hearts_runtime.store.database import Connection
from hearts_scoring.schema import rows
from hearts_scoring.verify.fault import Fault

_HEADLESS = """
    SELECT DISTINCT game_id::text FROM hearts.{table} AS listed
    WHERE NOT EXISTS (SELECT FROM hearts.games WHERE game_id = listed.game_id)
"""
_NUMBERS = """
    SELECT count(*), coalesce(min(number), 1), coalesce(max(number), 0),
        array(SELECT total FROM hearts.finished_count)
    FROM hearts.finished_games
"""


async def list_faults(connection: Connection) -> AsyncIterator[Fault]:
    for table in ("events", "finished_games"):
        async for (game_id,) in connection.cursor().stream(_HEADLESS.format(table=table)):
            yield Fault(f"game {game_id}", f"is in hearts.{table}, but has no head in hearts.games")
    [(count, first, last, totals)] = await rows(connection, _NUMBERS)
    if (first, last) != (1, count):
        yield Fault("hearts.finished_games", f"numbers {count} games from {first} to {last}")
    if totals != [last]:
        yield Fault("hearts.finished_count", f"holds {totals}, but the last finished game is number {last}")
