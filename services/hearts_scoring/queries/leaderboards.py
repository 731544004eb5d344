"""The day's leaderboard and the rating leaderboard. A page costs the same however deep it lies."""

from datetime import date, datetime
from uuid import UUID

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime.days import FIRST_DAY, Calendar
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.queries.day_figures import cutoff_of, first_attempt, spread_of

_MOST = 2**31 - 1
# A day's token holds its date, so that paging can run on past midnight.
_DAILY_PAGES = Pages("!iiq", first=(FIRST_DAY.toordinal(), 0, 0), last=(date.max.toordinal(), 0, 0))
_RATING_PAGES = Pages("!i16s", first=(_MOST, bytes(16)), last=(-_MOST, bytes(16)))

# Names are looked up one by one after the page is cut. An erased player has no row, and so no name.
_NAME = "coalesce((SELECT display_name FROM hearts.players WHERE player_id = line.player_id), '')"
_NOT_BANNED = "NOT EXISTS (SELECT FROM hearts.bans WHERE player_id = line.player_id OFFSET 0)"
_DAILY_PAGE = f"""
    SELECT player_id::text, {_NAME}, points, number FROM attempts AS line
    WHERE counted AND date = %s AND (points, number) > (%s::integer, %s::bigint) AND {_NOT_BANNED}
    ORDER BY points, number LIMIT %s
"""
_OWN_NAME = f"SELECT {_NAME} FROM (SELECT %s::uuid AS player_id) AS line"
_RATING_LINES = f"SELECT line.player_id::text, {_NAME}, hundredths, mu, sigma, games FROM ratings AS line"
_RATING_PAGE = f"""
    {_RATING_LINES} WHERE (hundredths, player_id) < (%s::integer, %s::uuid) AND {_NOT_BANNED}
    ORDER BY hundredths DESC, line.player_id DESC LIMIT %s
"""
_RATING_RANKS = """
    WITH spread AS (
        SELECT hundredths, sum(players) AS players FROM (
            TABLE rating_spread
            UNION ALL SELECT hundredths, -1 FROM hearts.bans,
                LATERAL (SELECT hundredths FROM ratings WHERE player_id = bans.player_id OFFSET 0) AS rating
        ) AS lines
        GROUP BY hundredths
    )
    SELECT hundredths, rank::integer, total FROM (
        SELECT hundredths, (SELECT sum(players)::integer FROM spread) AS total,
            1 + sum(players) OVER (ORDER BY hundredths DESC ROWS UNBOUNDED PRECEDING) - players AS rank
        FROM spread
    ) AS ranks
    WHERE hundredths = ANY(%s::integer[]) OR rank = 1
"""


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


async def rating_ranks(
    connection: Connection, player_id: str, request: api.ListRatingsRequest
) -> api.ListRatingsResponse:
    (below, after), size = _RATING_PAGES.asked_by(request)
    page = await rows(connection, _RATING_PAGE, [below, UUID(bytes=after), size + 1])
    own = await rows(connection, f"{_RATING_LINES} WHERE player_id = %s", [player_id or None])
    found = await rows(connection, _RATING_RANKS, [[hundredths for _, _, hundredths, *_ in page + own]])
    ranks = {hundredths: rank for hundredths, rank, _ in found}

    def line(
        player_id: str, name: str, hundredths: int, mu: float, sigma: float, games: int
    ) -> api.RatingRank:
        rating = rating_message(hundredths, mu, sigma, games)
        return api.RatingRank(
            rank=ranks.get(hundredths, 0), player_id=player_id, display_name=name, rating=rating
        )

    token = ""
    if len(page) > size:
        last_id, _, hundredths, *_ = page[size - 1]
        token = _RATING_PAGES.token((hundredths, UUID(last_id).bytes))
    return api.ListRatingsResponse(
        ranks=[line(*row) for row in page[:size]],
        own_rank=line(*own[0]) if own else None,
        next_page_token=token,
        total_size=found[0][2] if found else 0,
    )


def rating_message(hundredths: int, mu: float, sigma: float, games: int) -> api.Rating:
    return api.Rating(value=hundredths / 100, mu=mu, sigma=sigma, games=games)
