"""The seasons that a server has had."""

from datetime import date

from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime.seasons import Season
from hearts_runtime.store.database import Connection, rows

_FIRST_RESULT = "SELECT result FROM results ORDER BY number LIMIT 1"
# A tournament can open a season before its first game ends. Days are left out: practice opens any past one.
_FIRST_OPENINGS = """
    SELECT (SELECT min(date) FROM hearts.tournaments WHERE kind = asked)
    FROM unnest(ARRAY['weekly', 'private']) AS asked
"""


async def seasons(connection: Connection, today: date) -> api.ListSeasonsResponse:
    days = [today, *(day for (day,) in await rows(connection, _FIRST_OPENINGS) if day)]
    for (stored,) in await rows(connection, _FIRST_RESULT):
        first = api.GameResult.FromString(stored)
        days.append(first.end_time.ToDatetime().date())
        if first.date and first.counted:
            days.append(date.fromisoformat(first.date))
    listed = Season.of(today).back_to(Season.of(min(days)))
    return api.ListSeasonsResponse(seasons=[season.message(today) for season in listed])
