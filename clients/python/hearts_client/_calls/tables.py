"""Sitting down at a table, or watching one."""

from collections.abc import Iterable
from uuid import uuid4

from hearts.v1 import game_pb2, table_service_pb2
from hearts_client._calls.base import PlayerCalls
from hearts_client._calls.records import RecordCalls
from hearts_client._game.game import Game, follow
from hearts_client._links import code_in


class TableCalls(RecordCalls, PlayerCalls):
    async def create_game(
        self, level: game_pb2.Level.ValueType = game_pb2.LEVEL_MEDIUM, *, rules: game_pb2.Rules | None = None
    ) -> Game:
        """Sits down against three bots."""
        request = table_service_pb2.CreateGameRequest(request_id=uuid4().hex, level=level, rules=rules)
        created = await self._connection.call(lambda channel: channel.table.CreateGame, request)
        return await follow(self._session, created.game)

    async def host_game(self, options: game_pb2.TableOptions | None = None) -> Game:
        """Opens a shared table. Friends need `view.hosting.invite_code`, and `Game.start` deals."""
        request = table_service_pb2.HostGameRequest(
            request_id=uuid4().hex, options=options, by_program=self._connection.settings.by_program
        )
        hosted = await self._connection.call(lambda channel: channel.table.HostGame, request)
        return await follow(self._session, hosted.game)

    async def check_invite(self, invite_code: str) -> table_service_pb2.CheckInviteResponse:
        """Whether a code's table has started, and has a seat. A dead code's reason is "INVITE_NOT_FOUND"."""
        request = table_service_pb2.CheckInviteRequest(invite_code=code_in(invite_code))
        async with self._connection_without_token() as connection:
            return await connection.call(
                lambda channel: channel.table.CheckInvite, request, waits_out_limits=False
            )

    async def open_invite(self, invite_code: str) -> Game:
        """As `open_game`, by an invite code or link. It takes no seat."""
        request = table_service_pb2.GetGameRequest(invite_code=code_in(invite_code))
        found = await self._connection.call(
            lambda channel: channel.table.GetGame, request, waits_out_limits=False
        )
        return await follow(self._session, found.game)

    async def join_game(self, invite_code: str) -> Game:
        """By an invite code or link, takes the player's own seat, a free one or, if allowed, a bot's."""
        request = table_service_pb2.JoinGameRequest(
            request_id=uuid4().hex,
            invite_code=code_in(invite_code),
            by_program=self._connection.settings.by_program,
        )
        joined = await self._connection.call(
            lambda channel: channel.table.JoinGame, request, waits_out_limits=False
        )
        return await follow(self._session, joined.game)

    async def quick_match(self) -> Game:
        """Takes a seat among strangers, at a table that soon starts by itself. `Game.leave` cancels."""
        request = table_service_pb2.QuickMatchRequest(
            request_id=uuid4().hex, by_program=self._connection.settings.by_program
        )
        matched = await self._connection.call(lambda channel: channel.table.QuickMatch, request)
        return await follow(self._session, matched.game)

    async def start_daily(self, date: str = "", *, seen_dates: Iterable[str] = ()) -> Game:
        """The unfinished first attempt at a day's deal, or else a new attempt. By default today's.

        `seen_dates` are the days whose deal this device has shown to another player. Those are practice.
        """
        request = table_service_pb2.StartDailyRequest(
            request_id=uuid4().hex, date=date, seen_dates=seen_dates
        )
        started = await self._connection.call(lambda channel: channel.table.StartDaily, request)
        return await follow(self._session, started.game)

    async def open_game(self, game_id: str) -> Game:
        """Follows a game from where it stands: in the player's seat, or else as a spectator."""
        return await follow(self._session, await self.get_view(game_id))
