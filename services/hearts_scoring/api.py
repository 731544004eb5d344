"""ScoringService: reads what the scorer wrote."""

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime import clock
from hearts_runtime.auth.access import KEYS
from hearts_runtime.auth.accounts import player_meant_by
from hearts_runtime.days import Calendar
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.rpc.fields import uuid_from
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Database
from hearts_scoring.queries.daily_ranks import daily_ranks
from hearts_scoring.queries.daily_result import daily
from hearts_scoring.queries.deal_results import deal_results
from hearts_scoring.queries.ratings import rating_ranks
from hearts_scoring.queries.season_ranks import season_ranks
from hearts_scoring.queries.seasons import seasons
from hearts_scoring.queries.standings import standings
from hearts_scoring.queries.statistics import history, statistics
from hearts_scoring.queries.tournament_view import tournament_view
from hearts_scoring.schema import reading
from hearts_scoring.sharing import share_link


class ScoringApi:
    def __init__(
        self, database: Database, bus: Bus, calendar: Calendar, par_bot_name: str, public_url: str | None
    ) -> None:
        self._public_url = public_url
        self._par_bot_name = par_bot_name
        self._database = database
        self._bus = bus
        self._calendar = calendar

    async def GetStatistics(
        self, request: api.GetStatisticsRequest, caller: Caller
    ) -> api.GetStatisticsResponse:
        named = uuid_from(request.player_id or caller.player_id, reasons.REASON_INVALID_PLAYER_ID)
        # An erased player's id may be their account's too, and must not lead others to whoever came back.
        player_id = await player_meant_by(self._database.rows, named) if caller.role in KEYS else named
        async with reading(self._database) as connection:
            return await statistics(connection, player_id, self._calendar)

    async def ListResults(self, request: api.ListResultsRequest, caller: Caller) -> api.ListResultsResponse:
        player_id = await caller.subject(self._database, request.player_id)
        async with reading(self._database) as connection:
            return await history(connection, caller, player_id, request)

    async def GetDaily(self, request: api.GetDailyRequest, caller: Caller) -> api.GetDailyResponse:
        now = clock.now()
        day = self._calendar.asked_for(request.date, now)
        async with reading(self._database) as connection:
            response = await daily(connection, caller, day, self._calendar, now)
        response.par_bot_name = self._par_bot_name
        if self._public_url and response.result.share_text:
            response.result.share_link = share_link(self._public_url, day)
        if not response.HasField("par"):  # perhaps nobody has opened the day
            await self._bus.publish(self._bus.days, day.isoformat().encode())
        return response

    async def ListDailyRanks(
        self, request: api.ListDailyRanksRequest, caller: Caller
    ) -> api.ListDailyRanksResponse:
        async with reading(self._database) as connection:
            return await daily_ranks(connection, caller, request, self._calendar, clock.now())

    async def ListStandings(
        self, request: api.ListStandingsRequest, caller: Caller
    ) -> api.ListStandingsResponse:
        async with reading(self._database) as connection:
            view = await tournament_view(connection, caller, request.tournament_id, clock.now())
            response = await standings(connection, view, request)
        response.par_bot_name = self._par_bot_name
        return response

    async def ListDealResults(
        self, request: api.ListDealResultsRequest, caller: Caller
    ) -> api.ListDealResultsResponse:
        async with reading(self._database) as connection:
            view = await tournament_view(connection, caller, request.tournament_id, clock.now())
            response = await deal_results(connection, view, request)
        response.par_bot_name = self._par_bot_name
        return response

    async def ListSeasonRanks(
        self, request: api.ListSeasonRanksRequest, caller: Caller
    ) -> api.ListSeasonRanksResponse:
        async with reading(self._database) as connection:
            return await season_ranks(
                connection, caller.player_id, request, self._calendar.today(clock.now())
            )

    async def ListRatings(self, request: api.ListRatingsRequest, caller: Caller) -> api.ListRatingsResponse:
        now = clock.now()
        today = max(self._calendar.today(now), now.date())  # a rated game's season goes by UTC
        async with reading(self._database) as connection:
            return await rating_ranks(connection, caller.player_id, request, today)

    async def ListSeasons(self, _request: api.ListSeasonsRequest, _caller: Caller) -> api.ListSeasonsResponse:
        async with reading(self._database) as connection:
            return await seasons(connection, self._calendar.today(clock.now()))
