"""The client for one player."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Self

from hearts.v1 import player_service_pb2
from hearts_client import _sign_in
from hearts_client._calls.leagues import LeagueCalls
from hearts_client._calls.learning import LearningCalls
from hearts_client._calls.profile import ProfileCalls
from hearts_client._calls.tables import TableCalls
from hearts_client._calls.tournaments import TournamentCalls
from hearts_client._public import public
from hearts_client._settings import File, Settings, bearer
from hearts_client._sign_in import BrowserSignIn, ShowCode, SignedIn
from hearts_client._transport.connection import Connection, TokenSource
from hearts_client._transport.session import Session


@public
class Client(TableCalls, TournamentCalls, LeagueCalls, LearningCalls, ProfileCalls):
    """Signs in on entering `async with`, and from then on retries, renews and resumes by itself.

    `server_options`, `check_invite`, and the methods that sign in or out also work outside `async with`,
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
        if not isinstance(credential, str | None):
            raise TypeError(f"a credential is a string, not {type(credential).__name__}")
        credential = credential and credential.strip()  # as read from a file, it may end in a newline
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
        if self._entered:
            raise RuntimeError("this Client is already inside `async with`")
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

    async def begin_browser_sign_in(self, redirect_uri: str) -> BrowserSignIn:
        """For an app that can open a browser at the result's `url`, and be called back at `redirect_uri`.

        That address must be registered with the identity provider.
        """
        async with self._connection_without_token() as connection:
            return await _sign_in.begin_in_a_browser(connection, redirect_uri)

    async def finish_browser_sign_in(
        self, begun: BrowserSignIn, returned_to: str, *, bring_guest: bool = True
    ) -> SignedIn:
        """As `sign_in`, once the browser is back. `returned_to` is the address that it asked for."""
        async with self._connection_without_token(with_credential=bring_guest) as connection:
            signed_in = await _sign_in.by_browser(connection, begun, returned_to)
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
