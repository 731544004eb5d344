"""Takes erased players out of every table. What their games did to other people's ratings stays."""

from hearts.v1.scoring_service_pb2 import GameResult
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.results import Scored
from hearts_scoring.tables.attempts import erase_attempts
from hearts_scoring.tables.ratings import ERASED, list_ratings

ALL = 2**63 - 1

# A player is taken out only once all the games that are scored with them have been.
DUE = """
    SELECT erased.number, player_id::text FROM hearts.erased_players AS erased, {schema}checkpoint
    WHERE erased.number > erasures AND erased.number <= %s AND last_game <= checkpoint.number
    ORDER BY erased.number
"""
# A lobby that closed has a result, though it is in nobody's history.
_RESULTS = """
    WITH history AS (DELETE FROM player_results WHERE player_id = %(id)s RETURNING number)
    SELECT number, result FROM results WHERE number = ANY(ARRAY(
        TABLE history
        UNION SELECT number FROM hearts.seats JOIN hearts.finished_games USING (game_id)
        WHERE player_id = %(id)s
    ))
"""


async def record_erasures(connection: Connection, up_to: int = ALL) -> None:
    for number, player_id in await rows(connection, DUE.format(schema=""), [up_to]):
        await _take_out(connection, player_id, number)
        await connection.execute("UPDATE checkpoint SET erasures = %s", [number])


async def _take_out(connection: Connection, player_id: str, erasure: int) -> None:
    who = {"id": player_id}
    games = [
        Scored(number, GameResult.FromString(data)) for number, data in await rows(connection, _RESULTS, who)
    ]
    await connection.cursor().executemany(
        "UPDATE results SET result = %s WHERE number = %s",
        [(game.without({player_id}).result.SerializeToString(), game.number) for game in games],
    )

    await erase_attempts(connection, player_id)

    await connection.execute(
        "UPDATE rated_seats SET person = %s WHERE person = %s", [f"{ERASED}{erasure}", player_id]
    )
    await list_ratings(connection, [player_id])
