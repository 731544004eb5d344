"""Reading a ranked list that the server gives a page at a time."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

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


class Reading(NamedTuple, Generic[Line]):
    lines: list[Line]
    is_steady: bool
    """Whether the list held still. Where pages are cut by position, a line may otherwise have been missed."""


async def read_from(
    page: Page,
    fetch: Callable[..., Awaitable[Page]],
    lines_of: Callable[[Page], Sequence[Line]],
    limit: int | None = None,
) -> Reading[Line]:
    """That page's lines and those after it. A player who moves to a later page meanwhile is listed once."""
    lines, totals = list(lines_of(page)), {page.total_size}
    while page.next_page_token and (limit is None or len(lines) < limit):
        page = await fetch(page_size=LARGEST_PAGE, page_token=page.next_page_token)
        lines += lines_of(page)
        totals.add(page.total_size)
    # Whoever rises to a page that has been read pushes another off it, who is then read twice.
    once = {line.player_id: line for line in lines}.values()
    is_steady = len(totals) == 1 and len(once) == len(lines)
    return Reading(sorted(once, key=lambda line: line.rank)[:limit], is_steady)
