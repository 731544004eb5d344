"""Each day's par, first attempts and spread of scores."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from hearts.v1.game_pb2 import ENDING_FINISHED, Ending
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.results import Scored
from hearts_scoring.tables.spreads import adjust_spread

ATTEMPT = """
    player_id::text, date, number, game_id::text, ending, points,
    assisted, practice, late, counted, by_program, voided
"""

_PAR = """
    INSERT INTO pars VALUES (%s, %s, %s, %s)
    ON CONFLICT (date) DO UPDATE
    SET number = excluded.number, game_id = excluded.game_id, points = excluded.points
    WHERE excluded.number < pars.number
"""
_KNOWN = f"""
    SELECT attempt.*
    FROM unnest(%s::uuid[], %s::date[]) AS asked (player, day),
        LATERAL (SELECT {ATTEMPT} FROM attempts WHERE (player_id, date) = (player, day) LIMIT 1) AS attempt
"""


class Attempt(NamedTuple):
    player_id: str
    date: date
    number: int
    game_id: str
    ending: Ending.ValueType
    points: int | None
    assisted: bool
    practice: bool
    late: bool
    counted: bool
    by_program: bool
    voided: bool = False


async def record_pars(connection: Connection, games: Sequence[Scored]) -> None:
    for number, result, *_ in games:
        if result.ending == ENDING_FINISHED and result.date:
            await connection.execute(
                _PAR, [result.date, number, result.game_id, result.seats[ENTRANT_SEAT].total]
            )


async def record_attempts(connection: Connection, games: Sequence[Scored]) -> None:
    """Keeps each player's earliest, even if it could not be read until after a later one."""
    attempts = [attempt for attempt in map(_attempt, games) if attempt.player_id]
    if not attempts:
        return
    asked = [[each.player_id for each in attempts], [each.date for each in attempts]]
    known = {Attempt(*row) for row in await rows(connection, _KNOWN, asked)}
    latest_first = sorted([*known, *attempts], key=lambda each: each.number, reverse=True)
    first = {(each.player_id, each.date): each for each in latest_first}.values()
    added, displaced = [each for each in first if each not in known], known.difference(first)

    cursor = connection.cursor()
    await cursor.executemany(
        "DELETE FROM attempts WHERE player_id = %s AND date = %s",
        [(each.player_id, each.date) for each in displaced],
    )
    await cursor.executemany(
        "INSERT INTO attempts VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)", added
    )
    change: Counter[tuple[object, ...]] = Counter((each.date, each.points) for each in added if each.counted)
    change.subtract((each.date, each.points) for each in displaced if each.counted)
    await adjust_spread(connection, "daily_spread", ("date", "points"), change)


def _attempt(game: Scored) -> Attempt:
    result, seat = game.result, game.result.seats[ENTRANT_SEAT]
    return Attempt(
        player_id=seat.player_id,
        date=date.fromisoformat(result.date),
        number=game.number,
        game_id=result.game_id,
        ending=result.ending,
        points=seat.total if result.ending == ENDING_FINISHED else None,
        assisted=seat.assisted,
        practice=result.practice,
        late=game.late,
        counted=result.counted,
        by_program=seat.by_program,
    )
