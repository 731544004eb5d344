"""A player's statistics, streak and history."""

from datetime import timedelta

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime import clock
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.queries.ratings import ratings_of
from hearts_scoring.queries.results import results_for
from hearts_scoring.tables.games import ONLINE
from hearts_scoring.tables.ratings import ALL_TIME

_PAGES = Pages("!q", first=(2**63 - 1,))

# The row without a tally is the sum of the others.
_TALLIES = """
    SELECT tally, count(*), count(*) FILTER (WHERE practice), count(*) FILTER (WHERE won),
        count(*) FILTER (WHERE other_scoring),
        coalesce(sum(deals) FILTER (WHERE NOT other_scoring), 0),
        coalesce(sum(points) FILTER (WHERE NOT other_scoring), 0),
        sum(moons), sum(queens)
    FROM player_results
    WHERE player_id = %s AND tally IS NOT NULL
    GROUP BY ROLLUP (tally)
    ORDER BY tally
"""
# Days in a row are all the same distance from their place in the list.
# OFFSET 0 keeps the planner off the leaderboard's index, which holds everyone's days.
_STREAK = """
    SELECT coalesce(max(days) FILTER (WHERE last >= %s), 0), coalesce(max(days), 0)
    FROM (
        SELECT count(*) AS days, max(date) AS last
        FROM (
            SELECT date, date - (row_number() OVER (ORDER BY date))::integer AS run
            FROM (SELECT date, kind, counted FROM attempts WHERE player_id = %s OFFSET 0) AS own
            WHERE counted AND kind = 'daily'
        ) AS days
        GROUP BY run
    ) AS runs
"""
_HISTORY = """
    SELECT number, (SELECT result FROM results WHERE number = own.number)
    FROM player_results AS own
    WHERE player_id = %s AND number < %s
    ORDER BY number DESC
    LIMIT %s
"""


async def statistics(connection: Connection, player_id: str, calendar: Calendar) -> api.GetStatisticsResponse:
    if not await rows(connection, "SELECT 1 FROM hearts.players WHERE player_id = %s", [player_id]):
        raise RefusedError(reasons.REASON_PLAYER_NOT_FOUND)
    tallies = {tally: _tally(*counts) for tally, *counts in await rows(connection, _TALLIES, [player_id])}
    overall, online = tallies.pop(None), tallies.pop(ONLINE, api.Tally())
    ratings = await ratings_of(connection, player_id)
    all_time = ratings.pop(ALL_TIME, None)
    return api.GetStatisticsResponse(
        player_id=player_id,
        overall=overall,
        levels=[api.LevelTally(level=level, tally=tally) for level, tally in tallies.items()],
        online=online,
        streak=await streak(connection, player_id, calendar),
        rating=all_time,
        season_ratings=[api.SeasonRating(season=season, rating=rating) for season, rating in ratings.items()],
    )


async def streak(connection: Connection, player_id: str, calendar: Calendar) -> api.Streak:
    """Worked out from the days themselves, since yesterday's attempt can end after today's."""
    now = clock.now()
    yesterday = calendar.today(now) - timedelta(days=1)
    last_closed_day = yesterday if calendar.cutoff(yesterday) <= now else yesterday - timedelta(days=1)
    [(current, longest)] = await rows(connection, _STREAK, [last_closed_day, player_id])
    return api.Streak(current_days=current, longest_days=longest)


async def history(
    connection: Connection, caller: Caller, player_id: str, request: api.ListResultsRequest
) -> api.ListResultsResponse:
    (before,), size = _PAGES.asked_by(request)
    page = await rows(connection, _HISTORY, [player_id, before, size + 1])
    return api.ListResultsResponse(
        results=await results_for(
            connection, caller, [(number, data) for number, data in page[:size] if data]
        ),
        next_page_token=_PAGES.token((page[size - 1][0],)) if len(page) > size else "",
    )


def _tally(
    games: int, practice: int, wins: int, other_scoring: int, deals: int, points: int, moons: int, queens: int
) -> api.Tally:
    if not games:
        return api.Tally()
    return api.Tally(
        games=games,
        practice_games=practice,
        wins=wins,
        other_scoring_games=other_scoring,
        win_rate=wins / (games - practice) if games > practice else None,
        deals=deals,
        points=points,
        mean_points_per_deal=points / deals if deals else 0,
        moons=moons,
        queens_taken=queens,
    )
