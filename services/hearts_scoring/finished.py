"""Replays games from the list of finished games, a batch at a time."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from hearts_runtime.store.codec import decode
from hearts_runtime.store.database import Connection
from hearts_scoring.results import Scored, scored
from hearts_scoring.schema import rows

BATCH = 50

_STREAMS = """
    SELECT number, game_id::text, events, ended_at, (
        SELECT request_id FROM hearts.events WHERE game_id = finished.game_id AND player_id IS NOT NULL
        ORDER BY version DESC LIMIT 1
    )
    FROM hearts.finished_games AS finished, LATERAL (
        SELECT array_agg(data ORDER BY version), (array_agg(at ORDER BY version DESC))[1]
        FROM hearts.events WHERE game_id = finished.game_id
    ) AS stream (events, ended_at)
    WHERE number = ANY(%s::bigint[])
    ORDER BY number
"""


class Unreadable(NamedTuple):
    number: int
    game_id: str
    fault: str


class Batch(NamedTuple):
    scored: list[Scored]
    unreadable: list[Unreadable]
    causes: dict[int, str | None]
    """For the logs: the id of each game's last request."""


async def last_finished(connection: Connection) -> int:
    [(number,)] = await rows(connection, "SELECT coalesce(max(number), 0) FROM hearts.finished_games")
    return int(number)


def next_numbers(after: int, last: int) -> range:
    return range(after + 1, min(after + BATCH, last) + 1)


async def replayed(connection: Connection, numbers: Sequence[int]) -> Batch:
    batch = Batch([], [], {})
    for number, game_id, events, ended_at, cause in await rows(connection, _STREAMS, [list(numbers)]):
        batch.causes[number] = cause
        try:
            batch.scored.append(scored(number, game_id, map(decode, events or ()), ended_at))
        except Exception as error:  # whatever is wrong with one game must not hold up the rest
            batch.unreadable.append(Unreadable(number, game_id, repr(error)))
        await asyncio.sleep(0)  # calls are answered between games
    return batch
