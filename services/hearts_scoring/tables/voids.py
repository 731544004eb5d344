"""Takes voided games out of ratings, boards and tallies. They stay in their players' histories."""

from itertools import takewhile

from hearts.v1.scoring_service_pb2 import GameResult
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.results import is_duplicate
from hearts_scoring.tables.attempts import void_attempt
from hearts_scoring.tables.erasures import ALL
from hearts_scoring.tables.ratings import rate_from

# Each void that is yet to be dealt with, and its game's number if that game has been.
WAITING = """
    SELECT void.number, (
        SELECT number FROM hearts.finished_games WHERE game_id = void.game_id AND number <= checkpoint.number
    )
    FROM hearts.voids AS void, {schema}checkpoint WHERE void.number > voids AND void.number <= %s
    ORDER BY void.number
"""


async def record_voids(connection: Connection, up_to: int = ALL) -> None:
    """In order, so one whose game has yet to be scored holds up those after it."""
    due = list(takewhile(lambda void: void[1], await rows(connection, WAITING.format(schema=""), [up_to])))
    if not due:
        return
    numbers = [number for _, number in due]
    for number, data in await rows(
        connection, "SELECT number, result FROM results WHERE number = ANY(%s::bigint[])", [numbers]
    ):
        await _take_out(connection, number, GameResult.FromString(data))
    entered = await rows(
        connection,
        "DELETE FROM rated_seats WHERE number = ANY(%s::bigint[]) RETURNING number, person",
        [numbers],
    )
    await rate_from(connection, {number for number, _ in entered}, [person for _, person in entered])
    await connection.execute("UPDATE checkpoint SET voids = %s", [due[-1][0]])


async def _take_out(connection: Connection, number: int, result: GameResult) -> None:
    result.voided, result.rated, result.counted = True, False, False
    for seat in result.seats:
        seat.won = False
    game = {
        "number": number,
        "result": result.SerializeToString(),
        "people": [seat.player_id for seat in result.seats if seat.player_id],
    }
    await connection.execute("UPDATE results SET result = %(result)s WHERE number = %(number)s", game)
    await connection.execute(
        "UPDATE player_results SET tally = NULL, won = false"
        " WHERE player_id = ANY(%(people)s::uuid[]) AND number = %(number)s",
        game,
    )
    if is_duplicate(result) and (player_id := result.seats[ENTRANT_SEAT].player_id):
        await void_attempt(connection, player_id, number)
