"""The day's leaderboard. A page costs the same however deep it lies."""

from datetime import date, datetime

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime.days import FIRST_DAY, Calendar
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.queries.day_figures import cutoff_of, first_attempt, spread_of
from hearts_scoring.queries.lines import NAME, NOT_BANNED

# A day's token holds its date, so that paging can run on past midnight.
_DAILY_PAGES = Pages("!iiq", first=(FIRST_DAY.toordinal(), 0, 0), last=(date.max.toordinal(), 0, 0))

_DAILY_PAGE = f"""
    SELECT player_id::text, {NAME}, points, number FROM attempts AS line
    WHERE counted AND date = %s AND (points, number) > (%s::integer, %s::bigint) AND {NOT_BANNED}
    ORDER BY points, number LIMIT %s
"""
_OWN_NAME = f"SELECT {NAME} FROM (SELECT %s::uuid AS player_id) AS line"


async def daily_ranks(
    connection: Connection,
    player_id: str,
    request: api.ListDailyRanksRequest,
    calendar: Calendar,
    now: datetime,
) -> api.ListDailyRanksResponse:
    (ordinal, *after), size = _DAILY_PAGES.asked_by(request)
    day = calendar.asked_for(request.date, now)
    if request.page_token:
        paged = date.fromordinal(ordinal)
        if paged > day or (request.date and paged != day):
            raise RefusedError(reasons.REASON_INVALID_PAGE)
        day = paged
    spread = await spread_of(connection, day)
    page = await rows(connection, _DAILY_PAGE, [day, *after, size + 1])

    def line(player_id: str, name: str, points: int) -> api.DailyRank:
        return api.DailyRank(rank=spread.rank(points), player_id=player_id, display_name=name, points=points)

    own, attempt = None, await first_attempt(connection, player_id, day)
    if attempt and attempt.counted and attempt.points is not None:
        [(name,)] = await rows(connection, _OWN_NAME, [player_id])
        own = line(player_id, name, attempt.points)
    token = ""
    if len(page) > size:
        *_, points, number = page[size - 1]
        token = _DAILY_PAGES.token((day.toordinal(), points, number))
    return api.ListDailyRanksResponse(
        day=calendar.message(day, now, await cutoff_of(connection, day, calendar)),
        ranks=[line(*row[:3]) for row in page[:size]],
        own_rank=own,
        next_page_token=token,
        total_size=sum(spread.values()),
    )
