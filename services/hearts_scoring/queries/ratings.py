"""Ratings and their leaderboards. A page costs the same however deep it lies."""

from datetime import date
from uuid import UUID

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.seasons import Season
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.queries.lines import NAME, NOT_BANNED
from hearts_scoring.tables.ratings import ALL_TIME

_MOST = 2**31 - 1
# A token names its period, since its place means nothing on another board.
_PAGES = Pages("!i16s8p", first=(_MOST, bytes(16), b""), last=(-_MOST, bytes(16), b""))

_LINE = f"line.player_id::text, {NAME}, hundredths, mu, sigma, games"
_PAGE = f"""
    SELECT {_LINE} FROM ratings AS line
    WHERE period = %s AND games > 0 AND (hundredths, player_id) < (%s::integer, %s::uuid) AND {NOT_BANNED}
    ORDER BY hundredths DESC, line.player_id DESC LIMIT %s
"""
_OWN_LINE = f"SELECT {_LINE} FROM ratings AS line WHERE player_id = %s AND period = %s"
_OWN_RATINGS = (
    "SELECT period, hundredths, mu, sigma, games FROM ratings WHERE player_id = %s ORDER BY period DESC"
)
_RANKS = """
    WITH spread AS (
        SELECT hundredths, sum(players) AS players FROM (
            SELECT period, hundredths, players FROM rating_spread
            UNION ALL SELECT period, hundredths, -1 FROM hearts.bans,
                LATERAL (SELECT * FROM ratings WHERE player_id = bans.player_id OFFSET 0) AS rating
        ) AS lines
        WHERE period = %s
        GROUP BY hundredths
    )
    SELECT hundredths, rank::integer, total FROM (
        SELECT hundredths, (SELECT sum(players)::integer FROM spread) AS total,
            1 + sum(players) OVER (ORDER BY hundredths DESC ROWS UNBOUNDED PRECEDING) - players AS rank
        FROM spread
    ) AS ranks
    WHERE hundredths = ANY(%s::integer[]) OR rank = 1
"""


async def rating_ranks(
    connection: Connection, player_id: str, request: api.ListRatingsRequest, today: date
) -> api.ListRatingsResponse:
    season = Season.asked_for(request.season, today) if request.season else None
    period = season.name if season else ALL_TIME
    (below, after, paged), size = _PAGES.asked_by(request)
    if request.page_token and paged != period.encode():
        raise RefusedError(reasons.REASON_INVALID_PAGE)
    page = await rows(connection, _PAGE, [period, below, UUID(bytes=after), size + 1])
    own = await rows(connection, _OWN_LINE, [player_id or None, period])
    found = await rows(connection, _RANKS, [period, [hundredths for _, _, hundredths, *_ in page + own]])
    ranks = {hundredths: rank for hundredths, rank, _ in found}

    def line(
        player_id: str, name: str, hundredths: int, mu: float, sigma: float, games: int
    ) -> api.RatingRank:
        rating = _rating_message(hundredths, mu, sigma, games)
        return api.RatingRank(
            rank=ranks.get(hundredths, 0), player_id=player_id, display_name=name, rating=rating
        )

    token = ""
    if len(page) > size:
        last_id, _, hundredths, *_ = page[size - 1]
        token = _PAGES.token((hundredths, UUID(last_id).bytes, period.encode()))
    return api.ListRatingsResponse(
        ranks=[line(*row) for row in page[:size]],
        own_rank=line(*own[0]) if own else None,
        next_page_token=token,
        total_size=found[0][2] if found else 0,
        season=season.message(today) if season else None,
    )


async def ratings_of(connection: Connection, player_id: str) -> dict[str, api.Rating]:
    """By period, the latest season first."""
    found = await rows(connection, _OWN_RATINGS, [player_id])
    return {period: _rating_message(*rating) for period, *rating in found}


def _rating_message(hundredths: int, mu: float, sigma: float, games: int) -> api.Rating:
    return api.Rating(value=hundredths / 100, mu=mu, sigma=sigma, games=games)
