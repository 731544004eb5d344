"""The client for an operator's own programs, such as a studio's server."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from datetime import timedelta
from typing import Self
from uuid import uuid4

from hearts.v1 import admin_service_pb2 as api
from hearts.v1 import scoring_service_pb2, table_service_pb2
from hearts.v1.act_pb2 import ACT_KIND_UNSPECIFIED, Act, ActKind
from hearts.v1.advice_pb2 import Position
from hearts.v1.bot_service_pb2 import AdviseRequest, AdviseResponse
from hearts.v1.game_pb2 import (
    LEVEL_HARD,
    STYLE_UNSPECIFIED,
    GameSummary,
    GameView,
    Level,
    Outcome,
    Style,
    TableOptions,
)
from hearts.v1.notification_pb2 import Notification
from hearts.v1.player_service_pb2 import (
    SignInAsGuestRequest,
    SignInAsGuestResponse,
    WatchNotificationsRequest,
)
from hearts.v1.scoring_service_pb2 import GameResult
from hearts.v1.update_pb2 import Update
from hearts_client import _streams
from hearts_client._calls.boards import BoardCalls
from hearts_client._calls.records import RecordCalls
from hearts_client._public import public
from hearts_client._settings import File, Settings, bearer
from hearts_client._transport.connection import Connection

LONG_POLL = timedelta(seconds=20)
LARGEST_PAGE = 100


@public
class Operator(BoardCalls, RecordCalls):
    """Connects on entering `async with`, and retries as a `Client` does.

    Args:
        address: The server, as HOST:PORT or tls://HOST:PORT.
        key: The server's HEARTS_OPERATOR_KEY, HEARTS_BACKEND_KEY or HEARTS_SUPPORT_KEY. A call that the key
            may not make is refused with "NOT_OPERATOR".

    The other keywords are those of `Client`. Wherever a player's id is asked for, their account's will do.
    """

    def __init__(
        self,
        address: str = "127.0.0.1:50051",
        *,
        key: str,
        ca_file: File | None = None,
        language: str = "en",
        patience: float = 180.0,
        timeout: float = 5.0,
        on_outage: Callable[[bool], None] | None = None,
    ) -> None:
        self._key = bearer(key, "an operator's key")
        self._settings = Settings(address, ca_file, language, patience, timeout, on_outage)
        self._entered: Connection | None = None

    async def __aenter__(self) -> Self:
        if self._entered:
            raise RuntimeError("this Operator is already inside `async with`")
        connection = Connection(self._settings, token=self._key)
        try:
            await connection.connect()
        except BaseException:
            await connection.close()
            raise
        self._entered = connection
        return self

    async def __aexit__(self, *_: object) -> None:
        connection, self._entered = self._connection, None
        await connection.close()

    async def describe_key(self) -> api.DescribeKeyResponse:
        """Whose key this is, and the calls that it may make."""
        return await self._connection.call(
            lambda channel: channel.admin.DescribeKey, api.DescribeKeyRequest()
        )

    async def follow_results(self, cursor: str = "") -> AsyncIterator[tuple[GameResult, str]]:
        """Every result in the order of finishing, without end, each with the cursor to go on from."""
        request = api.FollowResultsRequest(cursor=cursor, page_size=LARGEST_PAGE)
        request.wait.FromTimedelta(LONG_POLL)
        while True:
            page = await self._connection.call(
                lambda channel: channel.admin.FollowResults, request, held_for=LONG_POLL.total_seconds()
            )
            request.cursor = page.cursor
            for result, after_it in zip(page.results, page.result_cursors, strict=True):
                yield result, after_it

    async def seat_players(
        self,
        player_ids: Sequence[str],
        options: TableOptions | None = None,
        *,
        label: str = "",
        rated: bool | None = None,
        request_id: str = "",
    ) -> GameView:
        """Starts a game with four players by seat, where "" is a bot. Gives it as a spectator sees it.

        `label` is your own id for the game, and comes back in its result. Without `rated` the table's options
        decide, and the view's `rated` says how. With a `request_id` of your own, a repeat after a crash gives
        the same game.
        """
        request = api.SeatPlayersRequest(
            request_id=request_id or uuid4().hex,
            player_ids=player_ids,
            options=options,
            label=label,
            rated=rated,
        )
        return (await self._connection.call(lambda channel: channel.admin.SeatPlayers, request)).game

    async def find_games(
        self,
        *,
        player_id: str = "",
        overdue_by: timedelta | None = None,
        label: str = "",
        unfinished_only: bool = False,
        page_size: int = 20,
    ) -> AsyncIterator[GameSummary]:
        """The games that match all that is given, newest first. `overdue_by` is a wait for the server."""
        request = api.FindGamesRequest(
            player_id=player_id, label=label, unfinished_only=unfinished_only, page_size=page_size
        )
        if overdue_by is not None:
            request.overdue_by.FromTimedelta(overdue_by)
        async for page in self._connection.pages(lambda channel: channel.admin.FindGames, request):
            for game in page.games:
                yield game

    async def inspect_game(self, game_id: str) -> list[api.InspectedEvent]:
        """A game's stored events, hidden cards included."""
        request = api.InspectGameRequest(game_id=game_id)
        return list((await self._connection.call(lambda channel: channel.admin.InspectGame, request)).events)

    def updates(self, game_id: str, after: int = 0) -> AsyncGenerator[Update]:
        """A game's updates as a spectator gets them, from the one `after` that number until the game ends."""
        request = table_service_pb2.WatchRequest(game_id=game_id, after_update=after)
        return _streams.updates(self._connection, request)

    async def advise(
        self,
        position: Position,
        *,
        level: Level.ValueType = LEVEL_HARD,
        style: Style.ValueType = STYLE_UNSPECIFIED,
        seed: int = 0,
    ) -> AdviseResponse:
        """A bot's move in any position, and its reason. The same arguments get the same answer."""
        request = AdviseRequest(position=position, level=level, style=style, seed=seed)
        return await self._connection.call(lambda channel: channel.bots.Advise, request)

    async def abort_game(self, game_id: str, *, note: str = "") -> Outcome:
        """Ends a game without a winner."""
        request = api.AbortGameRequest(request_id=uuid4().hex, game_id=game_id, note=note)
        return (await self._connection.call(lambda channel: channel.admin.AbortGame, request)).outcome

    async def void_game(self, game_id: str, *, note: str = "") -> GameSummary:
        """Takes a game that has ended out of ratings, leaderboards and tallies, for good."""
        request = api.VoidGameRequest(request_id=uuid4().hex, game_id=game_id, note=note)
        return (await self._connection.call(lambda channel: channel.admin.VoidGame, request)).game

    async def create_guest(self, name: str = "", *, no_rate_limits: bool = False) -> SignInAsGuestResponse:
        """A guest whose `credential` opens a `Client`. The operator's key lifts the limit on sign-ins.

        For a load test, `no_rate_limits` frees the first `access_token` of all rates: pass it as `token=`.
        """
        request = SignInAsGuestRequest(display_name=name, no_rate_limits=no_rate_limits)
        return await self._connection.call(
            lambda channel: channel.players.SignInAsGuest, request, waits_out_limits=False
        )

    async def find_players(self, query: str, *, page_size: int = 20) -> AsyncIterator[api.PlayerDetails]:
        """By a part of their name, or by an id. Those whose whole name matches come first."""
        request = api.FindPlayersRequest(query=query, page_size=page_size)
        async for page in self._connection.pages(lambda channel: channel.admin.FindPlayers, request):
            for player in page.players:
                yield player

    async def rename_player(
        self, player_id: str, name: str, *, locked: bool | None = None, note: str = ""
    ) -> api.PlayerDetails:
        """A player cannot change a name that is locked. Without `locked`, a lock stays as it is."""
        request = api.SetPlayerNameRequest(
            request_id=uuid4().hex, player_id=player_id, display_name=name, locked=locked, note=note
        )
        return (await self._connection.call(lambda channel: channel.admin.SetPlayerName, request)).player

    async def ban_player(self, player_id: str, *, note: str = "") -> api.PlayerDetails:
        """Shuts a player out at once, open streams included. Nothing of theirs is deleted."""
        request = api.BanPlayerRequest(request_id=uuid4().hex, player_id=player_id, note=note)
        return (await self._connection.call(lambda channel: channel.admin.BanPlayer, request)).player

    async def unban_player(self, player_id: str, *, note: str = "") -> api.PlayerDetails:
        """Lets a banned player back in."""
        request = api.UnbanPlayerRequest(request_id=uuid4().hex, player_id=player_id, note=note)
        return (await self._connection.call(lambda channel: channel.admin.UnbanPlayer, request)).player

    async def erase_player(self, player_id: str) -> bool:
        """Removes a player's name and credential for good. False if there is no such player, or no longer."""
        request = api.ErasePlayerRequest(request_id=uuid4().hex, player_id=player_id)
        return (await self._connection.call(lambda channel: channel.admin.ErasePlayer, request)).found

    async def acts(
        self,
        *,
        player_id: str = "",
        game_id: str = "",
        kind: ActKind.ValueType = ACT_KIND_UNSPECIFIED,
        after_number: int = 0,
        page_size: int = 20,
    ) -> AsyncIterator[Act]:
        """The log of bans, reports and other acts that match all that is given, newest first."""
        request = api.ListActsRequest(
            player_id=player_id, game_id=game_id, kind=kind, after_number=after_number, page_size=page_size
        )
        async for page in self._connection.pages(lambda channel: channel.admin.ListActs, request):
            for act in page.acts:
                yield act

    async def statistics(self, player_id: str) -> scoring_service_pb2.GetStatisticsResponse:
        """A player's tallies, streak and rating."""
        request = scoring_service_pb2.GetStatisticsRequest(player_id=player_id)
        return await self._connection.call(lambda channel: channel.scoring.GetStatistics, request)

    async def results(self, player_id: str, *, page_size: int = 20) -> AsyncIterator[GameResult]:
        """How a player's games came out, newest first."""
        request = scoring_service_pb2.ListResultsRequest(player_id=player_id, page_size=page_size)
        async for page in self._connection.pages(lambda channel: channel.scoring.ListResults, request):
            for result in page.results:
                yield result

    async def daily(self, date: str = "") -> scoring_service_pb2.GetDailyResponse:
        """A day's par and spread. By default today's."""
        request = scoring_service_pb2.GetDailyRequest(date=date)
        return await self._connection.call(lambda channel: channel.scoring.GetDaily, request)

    def notifications(self, player_id: str, cursor: str = "") -> AsyncGenerator[Notification]:
        """As `Client.notifications`, for a service that pushes them."""
        request = WatchNotificationsRequest(player_id=player_id, cursor=cursor)
        return _streams.notifications(self._connection, request)

    async def download_data(self, player_id: str) -> str:
        """All that is stored about a player, as a JSON document."""
        return await _streams.download_data(self._connection, player_id)

    @property
    def _connection(self) -> Connection:
        if self._entered is None:
            raise RuntimeError("an Operator works only inside `async with`")
        return self._entered
