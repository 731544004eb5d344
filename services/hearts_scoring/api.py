"""ScoringService: reads what the scorer wrote."""

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime.database import Database
from hearts_runtime.fields import Pages, uuid_from
from hearts_runtime.refusals import RefusedError
from hearts_runtime.rpc import Caller

_PAGES = Pages("!q", first=(2**63 - 1,))

# The row without a level is the sum of the others.
_TALLIES = """
    SELECT level, count(*), count(*) FILTER (WHERE won), sum(deals), sum(points), sum(moons), sum(queens)
    FROM hearts_scoring.player_results
    WHERE player_id = %s
    GROUP BY ROLLUP (level)
    ORDER BY level
"""
_HISTORY = """
    SELECT number, result
    FROM hearts_scoring.player_results JOIN hearts_scoring.results USING (number)
    WHERE player_id = %s AND number < %s
    ORDER BY number DESC
    LIMIT %s
"""


class ScoringApi:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def GetStatistics(
        self, request: api.GetStatisticsRequest, caller: Caller
    ) -> api.GetStatisticsResponse:
        player_id = uuid_from(request.player_id or caller.player_id, reasons.REASON_INVALID_PLAYER_ID)
        if not await self._database.rows("SELECT 1 FROM hearts.players WHERE player_id = %s", [player_id]):
            raise RefusedError(reasons.REASON_PLAYER_NOT_FOUND)
        *levels, (_, *overall) = await self._database.rows(_TALLIES, [player_id])
        return api.GetStatisticsResponse(
            player_id=player_id,
            overall=_tally(*overall),
            levels=[api.LevelTally(level=level, tally=_tally(*counts)) for level, *counts in levels],
        )

    async def ListResults(self, request: api.ListResultsRequest, caller: Caller) -> api.ListResultsResponse:
        (before,), size = _PAGES.asked_by(request)
        rows = await self._database.rows(_HISTORY, [caller.player_id, before, size + 1])
        return api.ListResultsResponse(
            results=[api.GameResult.FromString(result) for _, result in rows[:size]],
            next_page_token=_PAGES.token((rows[size - 1][0],)) if len(rows) > size else "",
        )


def _tally(games: int, wins: int, deals: int, points: int, moons: int, queens: int) -> api.Tally:
    if not games:
        return api.Tally()
    return api.Tally(
        games=games,
        wins=wins,
        deals=deals,
        points=points,
        mean_points_per_deal=points / deals,
        moons=moons,
        queens_taken=queens,
    )
