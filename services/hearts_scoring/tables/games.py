"""Records games in every table."""

from collections.abc import Sequence

from hearts.v1 import game_pb2
from hearts.v1.scoring_service_pb2 import GameResult
from hearts_engine.play.rules import STANDARD
from hearts_runtime.store.database import Connection
from hearts_scoring.finished import Batch
from hearts_scoring.results import Scored, is_duplicate
from hearts_scoring.tables.attempts import record_attempts
from hearts_scoring.tables.pars import record_pars
from hearts_scoring.tables.ratings import enter, rate_from
from hearts_wire.rules import rules_from

ONLINE = 0
"""The tally of shared tables. Each other tally is a level's."""


async def record_next(connection: Connection, batch: Batch, checkpoint: int) -> None:
    """The games that follow the checkpoint, and its new value."""
    await record_unrated(connection, batch.scored)
    await rate_from(connection, [game.number for game in batch.scored if game.rated_seats])
    if batch.unreadable:
        await connection.cursor().executemany("INSERT INTO unreadable VALUES (%s, %s, %s)", batch.unreadable)
    await connection.execute("UPDATE checkpoint SET number = %s", [checkpoint])


async def record_unrated(connection: Connection, games: Sequence[Scored]) -> None:
    """Everything but ratings, and so everything that comes out the same in whatever order games arrive."""
    cursor = connection.cursor()
    await cursor.executemany(
        "INSERT INTO results VALUES (%s, %s, %s)",
        [(number, result.game_id, result.SerializeToString()) for number, result, *_ in games],
    )
    await cursor.executemany(
        "INSERT INTO player_results VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s)",
        [
            (
                seat.player_id,
                number,
                None if seat.joined_late else _tally(result),
                seat.won,
                result.deals,
                seat.total,
                seat.moons,
                seat.queens_taken,
                seat.assisted or seat.by_program,
                _has_other_scoring(result),
            )
            for number, result, started, *_ in games
            for seat in result.seats
            if started and seat.player_id
        ],
    )
    await enter(connection, games)
    await record_pars(connection, [game for game in games if game.result.mode == game_pb2.MODE_PAR])
    await record_attempts(connection, [attempt for game in games if (attempt := game.attempt)])


def _tally(result: GameResult) -> int | None:
    if result.ending != game_pb2.ENDING_FINISHED or is_duplicate(result) or result.practice:
        return None
    return ONLINE if result.mode == game_pb2.MODE_ONLINE else max(seat.bot_level for seat in result.seats)


def _has_other_scoring(result: GameResult) -> bool:
    rules = rules_from(result.rules)
    return any(rules.scoring_with(moon) is not STANDARD.scoring for moon in rules.moons)
