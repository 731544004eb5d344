"""The player's own name, games, scores and data."""

from collections.abc import AsyncGenerator, AsyncIterator
from uuid import uuid4

from hearts.v1 import game_pb2, player_service_pb2, scoring_service_pb2, table_service_pb2
from hearts.v1.act_pb2 import Complaint
from hearts.v1.notification_pb2 import Notification
from hearts_client import _streams, _waiting
from hearts_client._calls.base import PlayerCalls


class ProfileCalls(PlayerCalls):
    async def rename(self, name: str) -> None:
        request = player_service_pb2.RenamePlayerRequest(display_name=name)
        renamed = await self._connection.call(lambda channel: channel.players.RenamePlayer, request)
        self._connection.player = renamed.player

    async def erase(self) -> None:
        """Removes the player's name and credential for good. Their games stay."""
        request = player_service_pb2.EraseSelfRequest()
        await self._connection.call(lambda channel: channel.players.EraseSelf, request)

    async def download_data(self) -> str:
        """All that is stored about the player, as a JSON document."""
        return await _streams.download_data(self._connection, "")

    def notifications(self, cursor: str = "", *, skip_turns_of: str = "") -> AsyncGenerator[Notification]:
        """Each seat, turn and offer of a rematch in any of the player's games, without end or gap.

        Each has the `cursor` to go on from. Without one, it begins with what waits for the player now. If the
        server no longer has all that came after a cursor, the RefusedError's reason is "SNAPSHOT_NEEDED".

        `skip_turns_of` is the id of a game that is on the screen, and so tells of its own turns.
        """
        request = player_service_pb2.WatchNotificationsRequest(
            cursor=cursor, skip_turns_of_game_id=skip_turns_of
        )
        return _streams.notifications(self._connection, request)

    async def report(self, complaint: Complaint.ValueType, *, player_id: str = "", game_id: str = "") -> None:
        """Tells the operator of a player's name, or of something in one of this player's games."""
        request = player_service_pb2.ReportRequest(
            request_id=uuid4().hex, complaint=complaint, player_id=player_id, game_id=game_id
        )
        await self._connection.call(lambda channel: channel.players.Report, request, waits_out_limits=False)

    async def games(
        self, *, unfinished_only: bool = False, page_size: int = 20
    ) -> AsyncIterator[game_pb2.GameSummary]:
        """The player's games, newest first."""
        request = table_service_pb2.ListGamesRequest(unfinished_only=unfinished_only, page_size=page_size)
        async for page in self._connection.pages(lambda channel: channel.table.ListGames, request):
            for game in page.games:
                yield game

    async def statistics(self, player_id: str = "") -> scoring_service_pb2.GetStatisticsResponse:
        """By default the player's own. A game counts a moment after it ends."""
        request = scoring_service_pb2.GetStatisticsRequest(player_id=player_id)
        return await self._connection.call(lambda channel: channel.scoring.GetStatistics, request)

    async def results(self, *, page_size: int = 20) -> AsyncIterator[scoring_service_pb2.GameResult]:
        """How the player's games came out, newest first."""
        request = scoring_service_pb2.ListResultsRequest(page_size=page_size)
        async for page in self._connection.pages(lambda channel: channel.scoring.ListResults, request):
            for result in page.results:
                yield result

    async def daily(self, date: str = "", *, wait: float = 0.0) -> scoring_service_pb2.GetDailyResponse:
        """A day's par and spread, and the player's result and streak. By default today's.

        Waits up to `wait` seconds for par, and for the result of a first attempt that has just ended. After
        that it gives what there is.
        """
        return await _waiting.wait_for_daily(self._connection, date, wait)
