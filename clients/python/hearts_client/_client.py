"""The client for one player."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Self
from uuid import uuid4

from hearts.v1 import game_pb2, player_service_pb2, scoring_service_pb2, table_service_pb2
from hearts.v1.act_pb2 import Complaint
from hearts.v1.notification_pb2 import Notification
from hearts_client import _reviews, _sign_in, _streams, _waiting
from hearts_client._calls.leagues import LeagueCalls
from hearts_client._calls.tournaments import TournamentCalls
from hearts_client._game.game import Game, follow
from hearts_client._links import code_in
from hearts_client._settings import File, Settings, bearer
from hearts_client._sign_in import ShowCode, SignedIn
from hearts_client._transport.connection import Connection, TokenSource
from hearts_client._transport.session import Session


class Client(TournamentCalls, LeagueCalls):
    """Signs in on entering `async with`, and from then on retries, renews and resumes by itself.

    `server_options`, `check_invite`, `sign_out` and the `sign_in` methods also work outside `async with`,
    where they make no guest.

    Args:
        address: The server, as HOST:PORT, or tls://HOST:PORT to encrypt.
        name: What a new guest is called. By default the server picks.
        credential: The `credential` of an earlier client, to be that player again.
        token: In place of being a guest, a token from the operator's identity provider. Or an async function
            that gives one, which is called again whenever the last has expired.
        ca_file: A PEM file of the authorities to trust, in place of the system's.
        fair_deals: Whether to add randomness to each deal, and to check it afterwards.
        by_program: Whether a program chooses the moves, rather than a person. Its seats are then marked so,
            and never rank among people.
        away_when_closed: Whether the player has gone once a game is closed, as in a user interface. They are
            then away from its waiting room at once, and cannot be dealt in.
        language: The language of the sentences in views and errors, such as "en" or "tr".
        patience: Seconds of outage to ride out before raising UnavailableError.
        timeout: Seconds to wait for one answer before asking again.
        silence: Seconds without even a heartbeat before connecting afresh.
        on_outage: Called with True when the server is lost, and with False when it is back. A break that
            is mended within about half a second, as in a rolling upgrade, is not reported.
    """

    def __init__(
        self,
        address: str = "127.0.0.1:50051",
        *,
        name: str = "",
        credential: str | None = None,
        token: str | TokenSource | None = None,
        ca_file: File | None = None,
        fair_deals: bool = True,
        by_program: bool = False,
        away_when_closed: bool = False,
        language: str = "en",
        patience: float = 180.0,
        timeout: float = 5.0,
        silence: float = 25.0,
        on_outage: Callable[[bool], None] | None = None,
    ) -> None:
        if token is not None and credential is not None:
            raise ValueError("give either a guest's credential or a provider's token")
        self._settings = Settings(
            address,
            ca_file,
            language,
            patience,
            timeout,
            on_outage,
            fair_deals,
            by_program,
            silence,
            away_when_closed,
        )
        self._name, self._credential, self._token = name, credential, token
        self._entered: Session | None = None

    async def __aenter__(self) -> Self:
        connection = Connection(self._settings)
        try:
            await connection.connect()
            if self._token is None:
                await connection.sign_in_as_guest(self._name, self._credential)
            else:
                await connection.sign_in_with(self._token)
        except BaseException:
            await connection.close()
            raise
        self._credential, self._entered = connection.credential, Session(connection)
        return self

    async def __aexit__(self, *_: object) -> None:
        connection, self._entered = self._connection, None
        await connection.close()

    @property
    def player(self) -> player_service_pb2.Player:
        return self._connection.player

    @property
    def credential(self) -> str:
        """The secret that makes a later client this player. Keep it, or the guest is lost."""
        return self._credential or self._connection.credential

    async def server_options(self) -> player_service_pb2.GetServerOptionsResponse:
        """How people can sign in at this server, what they may do, its presets of rules and its bots."""
        request = player_service_pb2.GetServerOptionsRequest()
        async with self._connection_without_token() as connection:
            return await connection.call(lambda channel: channel.players.GetServerOptions, request)

    async def sign_in(self, show_code: ShowCode, *, bring_guest: bool = True) -> SignedIn:
        """Signs in to an account on another screen, and waits until the person has.

        `show_code` is called once, to show its argument's `user_code` and `verification_uri`. If the person
        declines or the code expires, the RefusedError's reason is "SIGN_IN_FAILED".

        This client's guest becomes the account's player, unless both have games or `bring_guest` is false.
        Games that are being followed stop, and `open_game` returns to one.
        """
        async with self._connection_without_token(with_credential=bring_guest) as connection:
            signed_in = await _sign_in.by_device_code(connection, show_code)
        return await self._become(signed_in)

    async def sign_in_with_token(self, token: str, *, bring_guest: bool = True) -> SignedIn:
        """As `sign_in`, for an app that already has a token from the identity provider."""
        async with self._connection_without_token(with_credential=bring_guest) as connection:
            signed_in = await _sign_in.by_token(connection, bearer(token, "a token"))
        return await self._become(signed_in)

    async def sign_in_with_link_code(self, code: str) -> SignedIn:
        """Becomes the guest who called `create_link_code`. This client's own guest is left as it is."""
        async with self._connection_without_token() as connection:
            linked = await _sign_in.by_link_code(connection, code)
        return await self._become(linked)

    async def create_link_code(self) -> player_service_pb2.CreateLinkCodeResponse:
        """A short-lived code that makes one other device this guest."""
        request = player_service_pb2.CreateLinkCodeRequest()
        return await self._connection.call(lambda channel: channel.players.CreateLinkCode, request)

    async def sign_out(self) -> None:
        """Ends an account's `credential`. A guest's is left alone, since it may be their only one."""
        if self._credential:
            request = player_service_pb2.SignOutRequest(credential=self._credential)
            async with self._connection_without_token(with_credential=True) as connection:
                await connection.call(lambda channel: channel.players.SignOut, request)

    async def server_time(self) -> datetime:
        """The time by the server's clock, which is the one that deadlines and cut-offs go by."""
        await self._connection.with_retries(self._session.sync_clock)
        return self._connection.clock.now()

    async def installation_id(self) -> str:
        """Tells this installation from others, whatever its address. Key what you store about it by this."""
        request = player_service_pb2.GetInstallationRequest()
        found = await self._connection.call(lambda channel: channel.players.GetInstallation, request)
        return found.installation_id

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

    def notifications(self, cursor: str = "") -> AsyncGenerator[Notification]:
        """Each seat, turn and offer of a rematch in any of the player's games, without end or gap.

        Each has the `cursor` to go on from. Without one, it begins with what waits for the player now. If the
        server no longer has all that came after a cursor, the RefusedError's reason is "SNAPSHOT_NEEDED".
        """
        return _streams.notifications(self._connection, "", cursor)

    async def report(self, complaint: Complaint.ValueType, *, player_id: str = "", game_id: str = "") -> None:
        """Tells the operator of a player's name, or of something in one of this player's games."""
        request = player_service_pb2.ReportRequest(
            request_id=uuid4().hex, complaint=complaint, player_id=player_id, game_id=game_id
        )
        await self._connection.call(lambda channel: channel.players.Report, request, waits_out_limits=False)

    async def create_game(
        self, level: game_pb2.Level.ValueType = game_pb2.LEVEL_MEDIUM, *, rules: game_pb2.Rules | None = None
    ) -> Game:
        """Sits down against three bots."""
        request = table_service_pb2.CreateGameRequest(request_id=uuid4().hex, level=level, rules=rules)
        created = await self._connection.call(lambda channel: channel.table.CreateGame, request)
        return await follow(self._session, created.game)

    async def start_lesson(self) -> Game:
        """One practice deal that was chosen to teach the rules. Each `Turn.hint` explains the next step."""
        request = table_service_pb2.CreateGameRequest(request_id=uuid4().hex, lesson=True)
        created = await self._connection.call(lambda channel: channel.table.CreateGame, request)
        return await follow(self._session, created.game)

    async def try_again(
        self,
        game_id: str = "",
        *,
        record: str = "",
        deal: int,
        trick: int,
        seat: int | None = None,
        level: game_pb2.Level.ValueType = game_pb2.LEVEL_UNSPECIFIED,
    ) -> Game:
        """One practice deal from a decision in a game's or a record's finished deal. Trick 0 is the pass.

        By default it is the player's own seat, against the game's level of bots.
        """
        request = table_service_pb2.TryAgainRequest(
            request_id=uuid4().hex, deal=deal, trick=trick, seat=seat, level=level
        )
        _name_the_game(request, game_id, record)
        created = await self._connection.call(lambda channel: channel.table.TryAgain, request)
        return await follow(self._session, created.game)

    async def host_game(self, options: game_pb2.TableOptions | None = None) -> Game:
        """Opens a shared table. Friends need `view.hosting.invite_code`, and `Game.start` deals."""
        request = table_service_pb2.HostGameRequest(request_id=uuid4().hex, options=options)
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
        request = table_service_pb2.JoinGameRequest(request_id=uuid4().hex, invite_code=code_in(invite_code))
        joined = await self._connection.call(
            lambda channel: channel.table.JoinGame, request, waits_out_limits=False
        )
        return await follow(self._session, joined.game)

    async def quick_match(self) -> Game:
        """Takes a seat among strangers, at a table that soon starts by itself. `Game.leave` cancels."""
        request = table_service_pb2.QuickMatchRequest(request_id=uuid4().hex)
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

    async def get_view(self, game_id: str) -> game_pb2.GameView:
        """Looks at a game once."""
        request = table_service_pb2.GetGameRequest(game_id=game_id)
        found = await self._connection.call(lambda channel: channel.table.GetGame, request)
        self._connection.clock.set(found.server_time)
        return found.game

    async def games(self, *, unfinished_only: bool = False) -> AsyncIterator[game_pb2.GameSummary]:
        """The player's games, newest first."""
        request = table_service_pb2.ListGamesRequest(unfinished_only=unfinished_only)
        async for page in self._connection.pages(lambda channel: channel.table.ListGames, request):
            for game in page.games:
                yield game

    async def replay(self, game_id: str) -> table_service_pb2.ReplayGameResponse:
        """A game's finished deals, with every hand open."""
        request = table_service_pb2.ReplayGameRequest(game_id=game_id)
        return await self._connection.call(lambda channel: channel.table.ReplayGame, request)

    async def export(self, game_id: str) -> str:
        """A game's finished deals as a game record: one line of JSON."""
        request = table_service_pb2.ExportGameRequest(game_id=game_id, with_details=True)
        return (await self._connection.call(lambda channel: channel.table.ExportGame, request)).record

    async def review(
        self,
        game_id: str = "",
        *,
        record: str = "",
        seat: int | None = None,
        deal: int | None = None,
        last_deal: int | None = None,
        timeout: float = 300.0,
    ) -> table_service_pb2.ReviewGameResponse:
        """Judges a seat's decisions in a game's or a record's finished deals. Slow, so never retried.

        `deal` picks one, or with `last_deal` the first of several. `timeout` is for each 50 deals.
        """
        request = table_service_pb2.ReviewGameRequest(seat=seat, deal=deal, last_deal=last_deal)
        _name_the_game(request, game_id, record)
        return await _reviews.review(self._connection, request, timeout)

    async def mistakes(
        self, max_games: int = 10, *, on_progress: _reviews.OnProgress | None = None, timeout: float = 300.0
    ) -> table_service_pb2.ListMistakesResponse:
        """The kinds of mistake in the player's last games. The first time, that can take a minute.

        `on_progress` gets each partial answer. After `timeout` seconds, a partial one is returned.
        """
        return await _reviews.mistakes(self._connection, max_games, on_progress, timeout)

    async def statistics(self, player_id: str = "") -> scoring_service_pb2.GetStatisticsResponse:
        """By default the player's own. A game counts a moment after it ends."""
        request = scoring_service_pb2.GetStatisticsRequest(player_id=player_id)
        return await self._connection.call(lambda channel: channel.scoring.GetStatistics, request)

    async def results(self) -> AsyncIterator[scoring_service_pb2.GameResult]:
        """How the player's games came out, newest first."""
        request = scoring_service_pb2.ListResultsRequest()
        async for page in self._connection.pages(lambda channel: channel.scoring.ListResults, request):
            for result in page.results:
                yield result

    async def daily(self, date: str = "", *, wait: float = 0.0) -> scoring_service_pb2.GetDailyResponse:
        """A day's par and spread, and the player's result and streak. By default today's.

        Waits up to `wait` seconds for par, and for the result of a first attempt that has just ended. After
        that it gives what there is.
        """
        return await _waiting.wait_for_daily(self._connection, date, wait)

    # Released names are looked for in the class itself.
    daily_ranks = TournamentCalls.daily_ranks
    ratings = TournamentCalls.ratings

    @asynccontextmanager
    async def _connection_without_token(self, with_credential: bool = False) -> AsyncIterator[Connection]:
        """With the credential, it makes no call until the server has proved that it issued it."""
        connection = Connection(self._settings)
        if with_credential and self._credential:
            connection.credential = self._credential
        try:
            await connection.connect()
            yield connection
        finally:
            await connection.close()

    async def _become(self, answer: player_service_pb2.FinishSignInResponse) -> SignedIn:
        """Makes no call, so that the new credential cannot be lost to an error."""
        signed_in = SignedIn(answer.player, answer.credential, answer.guest_outcome, self._credential or "")
        self._credential, self._token = answer.credential, None
        if earlier := self._entered:
            connection = Connection(self._settings, answer.access_token.token)
            connection.player, connection.credential = answer.player, answer.credential
            self._entered = Session(connection)
            await earlier.connection.close()
        return signed_in

    @property
    def _session(self) -> Session:
        if self._entered is None:
            raise RuntimeError("a Client works only inside `async with`")
        return self._entered

    @property
    def _connection(self) -> Connection:
        return self._session.connection


def _name_the_game(
    request: table_service_pb2.ReviewGameRequest | table_service_pb2.TryAgainRequest,
    game_id: str,
    record: str,
) -> None:
    if bool(game_id) == bool(record):
        raise ValueError("give either a game's id or a record")
    if game_id:
        request.game_id = game_id
    else:
        request.record = record
