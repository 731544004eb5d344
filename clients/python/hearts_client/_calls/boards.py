"""The standings and leaderboards, which a player and a key read alike."""

import re

from hearts.v1 import scoring_service_pb2 as api
from hearts.v1.tournament_service_pb2 import GetTournamentRequest, Tournament
from hearts_client._calls.base import Calls
from hearts_client._links import code_in
from hearts_client._waiting import wait_while_pending

_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class BoardCalls(Calls):
    async def tournament(self, code: str) -> Tournament:
        """By its code, its link or its id, or as "weekly" for this week's. The other calls take the same."""
        request = GetTournamentRequest(tournament=code_in(code, "tournament"))
        found = await self._connection.call(
            lambda channel: channel.tournaments.GetTournament, request, waits_out_limits=False
        )
        return found.tournament

    async def standings(
        self, code: str, *, page_size: int = 20, page_token: str = "", wait: float = 0.0
    ) -> api.ListStandingsResponse:
        """A page of a tournament's standings, with the player's own line and results.

        Waits up to `wait` seconds for a deal that the player has just ended, and for its par. After that it
        gives what there is, with `pending` set.
        """
        request = api.ListStandingsRequest(
            tournament_id=await self._tournament_id(code), page_size=page_size, page_token=page_token
        )
        return await wait_while_pending(
            self._connection, lambda channel: channel.scoring.ListStandings, request, wait
        )

    async def deal_results(
        self, code: str, deal: int, *, page_size: int = 20, page_token: str = "", wait: float = 0.0
    ) -> api.ListDealResultsResponse:
        """A page of the results on one deal, each with its game to `replay`. Waits as `standings` does.

        Until the player has ended that deal or the tournament closes, it is refused with "DEAL_NOT_PLAYED".
        """
        request = api.ListDealResultsRequest(
            tournament_id=await self._tournament_id(code),
            deal=deal,
            page_size=page_size,
            page_token=page_token,
        )
        return await wait_while_pending(
            self._connection, lambda channel: channel.scoring.ListDealResults, request, wait
        )

    async def daily_ranks(
        self, date: str = "", *, league_id: str = "", page_size: int = 20, page_token: str = ""
    ) -> api.ListDailyRanksResponse:
        """A page of a day's leaderboard, with the player's own line. By default today's, among everyone."""
        request = api.ListDailyRanksRequest(
            date=date, league_id=league_id, page_size=page_size, page_token=page_token
        )
        return await self._connection.call(lambda channel: channel.scoring.ListDailyRanks, request)

    async def ratings(
        self, *, season: str = "", page_size: int = 20, page_token: str = ""
    ) -> api.ListRatingsResponse:
        """A page of the leaderboard by rating, with the player's own line.

        By default it is of all time. A `season` is written as "2026-Q4" or "current".
        """
        request = api.ListRatingsRequest(season=season, page_size=page_size, page_token=page_token)
        return await self._connection.call(lambda channel: channel.scoring.ListRatings, request)

    async def season_ranks(
        self,
        series: api.Series.ValueType = api.SERIES_UNSPECIFIED,
        *,
        league_id: str = "",
        season: str = "",
        page_size: int = 20,
        page_token: str = "",
    ) -> api.ListSeasonRanksResponse:
        """A page of a season's table, with the player's own line.

        By default it is the current season's, over the dailies or, given a `league_id`, its tournaments.
        """
        request = api.ListSeasonRanksRequest(
            series=series or (api.SERIES_LEAGUE if league_id else api.SERIES_DAILY),
            league_id=league_id,
            season=season,
            page_size=page_size,
            page_token=page_token,
        )
        return await self._connection.call(lambda channel: channel.scoring.ListSeasonRanks, request)

    async def seasons(self) -> list[api.Season]:
        """From the current one back to that of the server's first game."""
        request = api.ListSeasonsRequest()
        listed = await self._connection.call(lambda channel: channel.scoring.ListSeasons, request)
        return list(listed.seasons)

    async def _tournament_id(self, code: str) -> str:
        return code if _ID.fullmatch(code) else (await self.tournament(code)).tournament_id
