"""The par of each tournament's deals."""

from collections.abc import Sequence

from hearts.v1.game_pb2 import ENDING_FINISHED
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_runtime.store.database import Connection
from hearts_scoring.results import Scored

_PAR = """
    INSERT INTO pars (tournament_id, deal, number, game_id, points) VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (tournament_id, deal) DO UPDATE
    SET number = excluded.number, game_id = excluded.game_id, points = excluded.points
    WHERE excluded.number < pars.number
"""


async def record_pars(connection: Connection, games: Sequence[Scored]) -> None:
    for game in games:
        result, duplicate = game.result, game.duplicate
        if duplicate and result.ending == ENDING_FINISHED:
            par = [game.number, result.game_id, result.seats[ENTRANT_SEAT].total]
            await connection.execute(_PAR, [duplicate.tournament_id, duplicate.deal, *par])
