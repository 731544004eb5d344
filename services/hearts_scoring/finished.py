"""The numbered list of finished games: adding to it, and replaying its games a batch at a time."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from hearts_runtime.store.codec import decode
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.store.reader import Reader
from hearts_scoring.results import Scored, scored

BATCH = 50

_LOCK = int.from_bytes(b"numbers")
_LAST = "SELECT coalesce(max(number), 0) FROM hearts.finished_games"

# Numbers are given under a lock, not by a sequence. They then appear in order and without gaps, so whoever
# follows them can never skip a late commit. No move waits for this lock.
# The statements go in one message, and so make one transaction.
_NUMBER = f"""
    SELECT pg_advisory_xact_lock({_LOCK});
    WITH waiting AS (DELETE FROM hearts.unnumbered_games RETURNING *)
    INSERT INTO hearts.finished_games (number, game_id, request_id)
    SELECT last + row_number() OVER (ORDER BY added_at, game_id), game_id, request_id
    FROM waiting, (SELECT coalesce(max(number), 0) AS last FROM hearts.finished_games) AS numbered;
    UPDATE hearts.erased_players AS erased SET number = last + place, last_game = ({_LAST})
    FROM (
        SELECT player_id, row_number() OVER () AS place FROM hearts.erased_players WHERE number IS NULL
    ) AS waiting, (SELECT coalesce(max(number), 0) AS last FROM hearts.erased_players) AS numbered
    WHERE erased.player_id = waiting.player_id;
    {_LAST}
"""
_ERASED = """
    SELECT player_id::text, last_game FROM hearts.erased_players
    WHERE player_id = ANY(%s::uuid[]) AND number IS NOT NULL
"""
_LISTED = """
    SELECT number, game_id::text, request_id FROM hearts.finished_games
    WHERE number = ANY(%s::bigint[]) ORDER BY number
"""


class Unreadable(NamedTuple):
    number: int
    game_id: str
    fault: str


class Batch(NamedTuple):
    scored: list[Scored]
    unreadable: list[Unreadable]
    request_ids: dict[int, str | None]
    """For the logs: the request that led to each game's end."""


async def number_finished_games(connection: Connection) -> int:
    """Numbers the games that have ended since the last time, and the erasures. Gives the last game's."""
    cursor = await (await connection.execute(_NUMBER)).set_result(-1)
    [(number,)] = await cursor.fetchall()
    return int(number)


async def games_to_score(connection: Connection, checkpoint: int) -> int:
    [(count,)] = await rows(
        connection,
        "SELECT coalesce(max(number), 0) + (SELECT count(*) FROM hearts.unnumbered_games)"
        " FROM hearts.finished_games",
    )
    return int(count) - checkpoint


async def last_finished(connection: Connection) -> int:
    [(number,)] = await rows(connection, _LAST)
    return int(number)


def next_numbers(after: int, last: int) -> range:
    return range(after + 1, min(after + BATCH, last) + 1)


async def replayed(connection: Connection, numbers: Sequence[int]) -> Batch:
    """A game that was numbered after a player's erasure is scored as if nobody had had their seat."""
    games, unreadable = [], []
    listed = await rows(connection, _LISTED, [list(numbers)])
    streams = await Reader.on(connection).streams([game_id for _, game_id, _ in listed])
    for number, game_id, _ in listed:
        stream = streams[game_id]
        try:
            games.append(scored(number, game_id, [decode(each.data) for each in stream], stream[-1].at))
        except Exception as error:  # whatever is wrong with one game must not hold up the rest
            unreadable.append(Unreadable(number, game_id, f"{type(error).__name__}: {error}"))
        await asyncio.sleep(0)  # calls are answered between games
    people = list({seat.player_id for game in games for seat in game.result.seats if seat.player_id})
    erased = await rows(connection, _ERASED, [people])
    return Batch(
        [game.without({person for person, last in erased if last < game.number}) for game in games],
        unreadable,
        {number: request_id for number, _, request_id in listed},
    )
