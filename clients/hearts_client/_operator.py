"""The client for an operator's own programs, such as a studio's server."""

from collections.abc import AsyncIterator, Callable, Sequence
from datetime import timedelta
from typing import Self
from uuid import uuid4

from hearts.v1 import admin_service_pb2 as api
from hearts.v1.game_pb2 import GameSummary, GameView, Outcome, TableOptions
from hearts.v1.scoring_service_pb2 import GameResult
from hearts_client._settings import File, Settings, bearer
from hearts_client._transport.connection import Connection

LONG_POLL = timedelta(seconds=20)
LARGEST_PAGE = 100


class Operator:
    """Connects on entering `async with`, and retries as a `Client` does.

    Args:
        address: The server, as HOST:PORT or tls://HOST:PORT.
        key: The server's HEARTS_OPERATOR_KEY.

    The other keywords are those of `Client`.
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

    async def seat_players(self, player_ids: Sequence[str], options: TableOptions | None = None) -> GameView:
        """Starts a game with four players by seat, where "" is a bot. Gives it as a spectator sees it."""
        request = api.SeatPlayersRequest(request_id=uuid4().hex, player_ids=player_ids, options=options)
        return (await self._connection.call(lambda channel: channel.admin.SeatPlayers, request)).game

    async def find_games(
        self, *, player_id: str = "", overdue_by: timedelta | None = None
    ) -> AsyncIterator[GameSummary]:
        """A player's games, or those that have waited that long for the server. Newest first."""
        request = api.FindGamesRequest(player_id=player_id)
        if overdue_by is not None:
            request.overdue_by.FromTimedelta(overdue_by)
        async for page in self._connection.pages(lambda channel: channel.admin.FindGames, request):
            for game in page.games:
                yield game

    async def inspect_game(self, game_id: str) -> list[api.InspectedEvent]:
        """A game's stored events, hidden cards included."""
        request = api.InspectGameRequest(game_id=game_id)
        return list((await self._connection.call(lambda channel: channel.admin.InspectGame, request)).events)

    async def abort_game(self, game_id: str) -> Outcome:
        """Ends a game without a winner."""
        request = api.AbortGameRequest(request_id=uuid4().hex, game_id=game_id)
        return (await self._connection.call(lambda channel: channel.admin.AbortGame, request)).outcome

    async def erase_player(self, player_id: str) -> bool:
        """Removes a player's name and credential for good. False if there is no such player, or no longer."""
        request = api.ErasePlayerRequest(player_id=player_id)
        return (await self._connection.call(lambda channel: channel.admin.ErasePlayer, request)).found

    @property
    def _connection(self) -> Connection:
        if self._entered is None:
            raise RuntimeError("an Operator works only inside `async with`")
        return self._entered
