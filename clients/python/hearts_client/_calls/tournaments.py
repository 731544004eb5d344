"""Making and playing tournaments."""

from collections.abc import AsyncIterator
from datetime import datetime
from uuid import uuid4

from hearts.v1 import tournament_service_pb2 as api
from hearts.v1.game_pb2 import LEVEL_MEDIUM, Level, Rules
from hearts_client._calls.base import PlayerCalls
from hearts_client._calls.boards import BoardCalls
from hearts_client._game.game import Game, follow


class TournamentCalls(BoardCalls, PlayerCalls):
    async def create_tournament(
        self,
        *,
        name: str = "",
        deals: int | None = None,
        rules: Rules | None = None,
        level: Level.ValueType = LEVEL_MEDIUM,
        close_time: datetime | None = None,
        league_id: str = "",
    ) -> api.Tournament:
        """Opens a private tournament, by default of 4 deals and for 7 days. Its `code` lets others enter.

        A `close_time` without a time zone is this machine's local time.
        """
        request = api.CreateTournamentRequest(
            request_id=uuid4().hex, name=name, deal_count=deals, rules=rules, level=level, league_id=league_id
        )
        if close_time:
            request.close_time.FromDatetime(close_time.astimezone())
        created = await self._connection.call(lambda channel: channel.tournaments.CreateTournament, request)
        return created.tournament

    async def tournaments(
        self, *, league_id: str = "", weekly: bool = False, page_size: int = 20
    ) -> AsyncIterator[api.Tournament]:
        """The player's and their leagues', or one league's, or the weekly ones, the last to close first."""
        request = api.ListTournamentsRequest(league_id=league_id, weekly=weekly, page_size=page_size)
        async for page in self._connection.pages(
            lambda channel: channel.tournaments.ListTournaments, request
        ):
            for tournament in page.tournaments:
                yield tournament

    async def start_tournament_deal(self, code: str, *, seen: bool = False) -> Game:
        """The player's unfinished deal, or else their next. After the last, the reason is "ALREADY_PLAYED".

        `seen` says that this device has shown the cards to another player. A weekly's deal is then practice.
        """
        request = api.StartTournamentDealRequest(
            request_id=uuid4().hex, tournament=await self._tournament_id(code), seen=seen
        )
        started = await self._connection.call(
            lambda channel: channel.tournaments.StartTournamentDeal, request
        )
        return await follow(self._session, started.game)

    async def tournament_deals(self, code: str, *, seen: bool = False) -> AsyncIterator[Game]:
        """Each deal still to play, as `start_tournament_deal` gives it. End each before taking the next."""
        tournament_id = await self._tournament_id(code)  # once, since "weekly" changes on Monday
        while True:
            yield (game := await self.start_tournament_deal(tournament_id, seen=seen))
            if game.view.tournament.deal == game.view.tournament.deal_count:
                return
