"""The rating leaderboard. A page costs the same however deep it lies."""

from uuid import UUID

from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.queries.lines import NAME, NOT_BANNED

_MOST = 2**31 - 1
_RATING_PAGES = Pages("!i16s", first=(_MOST, bytes(16)), last=(-_MOST, bytes(16)))

_RATING_LINES = f"SELECT line.player_id::text, {NAME}, hundredths, mu, sigma, games FROM ratings AS line"
_RATING_PAGE = f"""
    {_RATING_LINES} WHERE (hundredths, player_id) < (%s::integer, %s::uuid) AND {NOT_BANNED}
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
