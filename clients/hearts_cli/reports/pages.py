"""Reading a ranked list that the server gives a page at a time."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from hearts.v1.scoring_service_pb2 import (
    DailyRank,
    DealResult,
    ListDailyRanksResponse,
    ListDealResultsResponse,
    ListStandingsResponse,
    Standing,
)

Page = TypeVar("Page", bound=ListDailyRanksResponse | ListDealResultsResponse | ListStandingsResponse)
Line = TypeVar("Line", bound=DailyRank | DealResult | Standing)

LARGEST_PAGE = 100


async def lines_from(
    page: Page,
    fetch: Callable[..., Awaitable[Page]],
    lines_of: Callable[[Page], Sequence[Line]],
    limit: int | None = None,
) -> list[Line]:
    """That page's and those after it. A player who moves to a later page meanwhile is listed once."""
    lines = {line.player_id: line for line in lines_of(page)}
    while page.next_page_token and (limit is None or len(lines) < limit):
        page = await fetch(page_size=LARGEST_PAGE, page_token=page.next_page_token)
        lines |= {line.player_id: line for line in lines_of(page)}
    return sorted(lines.values(), key=lambda line: line.rank)[:limit]
