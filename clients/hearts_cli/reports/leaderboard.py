"""One page of a leaderboard."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from hearts.v1.scoring_service_pb2 import (
    SERIES_UNSPECIFIED,
    DailyRank,
    GetDailyResponse,
    ListDailyRanksResponse,
    ListRatingsResponse,
    ListSeasonRanksResponse,
    RatingRank,
    Season,
    SeasonRank,
    Series,
)
from hearts_cli.reports.pages import LARGEST_PAGE
from hearts_cli.reports.seasons import season_as_json
from hearts_cli.reports.stats import rating_as_json
from hearts_client import Client

Rank: TypeAlias = DailyRank | RatingRank | SeasonRank
Page = TypeVar("Page", ListDailyRanksResponse, ListRatingsResponse, ListSeasonRanksResponse)


class Leaderboard(NamedTuple):
    board: ListDailyRanksResponse | ListRatingsResponse | ListSeasonRanksResponse
    page: int
    limit: int
    figures: GetDailyResponse | None = None
    """Set for a day's leaderboard."""
    series: Series.ValueType = SERIES_UNSPECIFIED
    """Set for a season's table."""

    @staticmethod
    async def of_a_day(client: Client, date: str, page: int, limit: int, league_id: str = "") -> Leaderboard:
        figures = await client.daily(date)
        board = await _fetch_page(
            partial(client.daily_ranks, figures.day.date, league_id=league_id), page, limit
        )
        return Leaderboard(board, page, limit, figures)

    @staticmethod
    async def by_rating(client: Client, page: int, limit: int, season: str = "") -> Leaderboard:
        return Leaderboard(
            await _fetch_page(partial(client.ratings, season=season), page, limit), page, limit
        )

    @staticmethod
    async def of_a_season(
        client: Client, series: Series.ValueType, season: str, page: int, limit: int, league_id: str = ""
    ) -> Leaderboard:
        fetch = partial(client.season_ranks, series, season=season, league_id=league_id)
        return Leaderboard(await _fetch_page(fetch, page, limit), page, limit, series=series)

    @property
    def season(self) -> Season | None:
        if isinstance(self.board, ListDailyRanksResponse) or not self.board.HasField("season"):
            return None
        return self.board.season

    @property
    def lines(self) -> list[Rank]:
        return [*self.board.ranks]

    @property
    def own(self) -> Rank | None:
        return self.board.own_rank if self.board.HasField("own_rank") else None

    @property
    def pages(self) -> int:
        return -(-self.board.total_size // self.limit)

    @property
    def par(self) -> int | None:
        return self.figures.par if self.figures and self.figures.HasField("par") else None

    def as_json(self) -> dict[str, object]:
        return {
            **self._day_as_json(),
            **({"season": season_as_json(self.season)} if self.season else {}),
            "ranks": [_line_as_json(line) for line in self.lines],
            "own_rank": _line_as_json(self.own) if self.own else None,
            "players": self.board.total_size,
            "page": self.page,
            "pages": self.pages,
        }

    def _day_as_json(self) -> dict[str, object]:
        if self.figures is None:
            return {}
        day = self.figures.day
        return {"date": day.date, "par": self.par, "next_reset_time": day.next_reset_time.ToJsonString()}


async def _fetch_page(fetch: Callable[..., Awaitable[Page]], page: int, limit: int) -> Page:
    """Each page's token comes from the page before, so earlier lines are skipped in the largest pages."""
    token, to_skip = "", (page - 1) * limit
    while to_skip:
        skipped = await fetch(page_size=min(to_skip, LARGEST_PAGE), page_token=token)
        if not skipped.next_page_token or skipped.total_size <= (page - 1) * limit:
            skipped.ClearField("ranks")
            return skipped
        token, to_skip = skipped.next_page_token, to_skip - len(skipped.ranks)
    return await fetch(page_size=limit, page_token=token)


def _line_as_json(line: Rank) -> dict[str, object]:
    return {"rank": line.rank, "player_id": line.player_id, "name": line.display_name, **_figures(line)}


def _figures(line: Rank) -> dict[str, object]:
    if isinstance(line, DailyRank):
        return {"points": line.points}
    if isinstance(line, RatingRank):
        return rating_as_json(line.rating)
    return {key: getattr(line, key) for key in ("total", "tournaments", "mean_percent", "by_program")}
