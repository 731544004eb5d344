"""A signed-in connection that outlasts tokens and outages."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeAlias, TypeVar

import grpc

from hearts.v1.player_service_pb2 import GetPlayerRequest, Player, RenewTokenRequest, SignInAsGuestRequest
from hearts_client._errors import HeartsError, UnavailableError, from_status, unavailable
from hearts_client._reasons import Reason
from hearts_client._settings import Settings, bearer
from hearts_client._transport.channel import Channel
from hearts_client._transport.clock import ServerClock
from hearts_client._transport.issuer import Challenge
from hearts_client._transport.retries import Retries
from hearts_client._transport.web_address import answers_as_a_web_server
from hearts_locales import Message


class _PageRequest(Protocol):
    page_token: str


class _Page(Protocol):
    next_page_token: str


PageRequest = TypeVar("PageRequest", bound=_PageRequest)
Page = TypeVar("Page", bound=_Page)
Request = TypeVar("Request")
Response = TypeVar("Response")
Method: TypeAlias = "Callable[[Channel], grpc.aio.UnaryUnaryMultiCallable[Request, Response]]"
StreamMethod: TypeAlias = "Callable[[Channel], grpc.aio.UnaryStreamMultiCallable[Request, Response]]"
TokenSource: TypeAlias = Callable[[], Awaitable[str]]

FIRST_CONTACT_SECONDS = 2.0

_ABSENT = Message("No Hearts server answers at {address}.")
_UNTRUSTED = Message("No Hearts server with a trusted certificate answers at {address}.")
_WEB = Message("{address} is a web address. Give the server's gRPC address, whose port is usually 50051.")
_LOST = Message("The server at {address} has stopped answering.")
_CLOSED = Message("The connection to {address} has been closed.")


class Connection:
    def __init__(self, settings: Settings, token: str = "") -> None:
        self.settings = settings
        self.channel = Channel(settings)
        self.clock = ServerClock()
        self.player = Player()
        self.credential = ""
        self.token = token
        self.lost_message = settings.say(_LOST)
        self._token_source: TokenSource | None = None
        self._renewing = asyncio.Lock()
        self._proving: asyncio.Task[None] | None = None
        self.in_outage = False
        self._is_closed = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def connect(self) -> None:
        settings = self.settings
        if await self.channel.connects_within(FIRST_CONTACT_SECONDS):
            return
        if self.channel.has_failed() and await answers_as_a_web_server(settings, FIRST_CONTACT_SECONDS):
            raise UnavailableError(grpc.StatusCode.UNAVAILABLE, Reason.WEB_ADDRESS, settings.say(_WEB))
        raise unavailable(settings.say(_UNTRUSTED if settings.tls else _ABSENT))

    async def sign_in_as_guest(self, name: str, credential: str | None) -> None:
        if credential is not None:
            self.credential = credential
            await self.with_retries(lambda: self.renew(self.token), waits_out_limits=False)
            return
        request = SignInAsGuestRequest(display_name=name)
        guest = await self.call(
            lambda channel: channel.players.SignInAsGuest, request, waits_out_limits=False
        )
        self.player, self.credential, self.token = guest.player, guest.credential, guest.access_token.token
        self.channel.trust()

    async def sign_in_with(self, token: str | TokenSource) -> None:
        if not isinstance(token, str):
            self._token_source, token = token, await token()
        self.token = bearer(token, "a token")
        found = await self.call(
            lambda channel: channel.players.GetPlayer, GetPlayerRequest(), waits_out_limits=False
        )
        self.player = found.player

    def can_renew_after(self, error: HeartsError) -> bool:
        """A new signing key makes a guest's token invalid, but a provider's next would be no better."""
        if self._token_source:
            return error.reason == Reason.TOKEN_EXPIRED
        return bool(self.credential and self.token) and error.reason in (
            Reason.TOKEN_EXPIRED,
            Reason.TOKEN_INVALID,
        )

    async def renew(self, stale: str) -> None:
        """Many calls find a token stale at once, and only the first renews it."""
        async with self._renewing:
            if self.token != stale:
                return
            if self._token_source:
                self.token = bearer(await self._token_source(), "a token")
                return
            request = RenewTokenRequest(credential=self.credential)
            renewed = await self._call_once(lambda channel: channel.players.RenewToken, request)
            self.player, self.token = renewed.player, renewed.access_token.token

    def require_open(self) -> None:
        if self._is_closed:
            raise UnavailableError(
                grpc.StatusCode.CANCELLED, Reason.CLIENT_CLOSED, self.settings.say(_CLOSED)
            )

    async def require_issuer(self) -> None:
        """A guest's credential and tokens go only over a connection to the server that issued them."""
        self.require_open()
        while self.credential and not self.channel.is_trusted():
            if self._proving is None or self._proving.done():
                self._proving = self.spawn(self._have_it_proved(self.channel))
                # Its callers raise its error. If all have left, asyncio need not log it.
                self._proving.add_done_callback(lambda task: task.cancelled() or task.exception())
            with self._as_hearts_errors():
                await asyncio.shield(self._proving)
            self.require_open()

    async def _have_it_proved(self, channel: Channel) -> None:
        challenge = Challenge(self.credential, self.settings)
        language = (("accept-language", self.settings.language),)
        try:
            challenge.check(
                await self._send(channel, channel.players.ProveIssuer, challenge.request, language)
            )
        except HeartsError as error:
            if error.code is grpc.StatusCode.UNIMPLEMENTED:
                raise challenge.not_understood() from None
            raise
        channel.trust()

    @property
    def metadata(self) -> tuple[tuple[str, str], ...]:
        language = ("accept-language", self.settings.language)
        return (language, ("authorization", f"Bearer {self.token}")) if self.token else (language,)

    async def call(
        self,
        method: Method[Request, Response],
        request: Request,
        *,
        held_for: float = 0,
        waits_out_limits: bool = True,
    ) -> Response:
        """`held_for` is how many seconds the request allows the server to wait before it answers."""
        timeout = self.settings.timeout + held_for
        return await self.with_retries(
            lambda: self._call_once(method, request, timeout), waits_out_limits=waits_out_limits
        )

    async def pages(self, method: Method[PageRequest, Page], request: PageRequest) -> AsyncIterator[Page]:
        while True:
            yield (page := await self.call(method, request))
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    async def stream(
        self, method: StreamMethod[Request, Response], request: Request
    ) -> AsyncGenerator[Response]:
        """Until its end or its first break. Resuming is the caller's job."""
        await self.require_issuer()
        channel = self.channel
        call = method(channel)(request, metadata=self.metadata)
        responses = aiter(call)
        try:
            while True:
                async with asyncio.timeout(self.settings.silence):
                    with self._as_hearts_errors():
                        response = await anext(responses, None)
                if response is None:
                    return
                yield response
        except TimeoutError:
            self.reconnect(channel)
            raise unavailable(self.lost_message) from None
        finally:
            call.cancel()

    async def call_slow(
        self, method: Method[Request, Response], request: Request, timeout: float
    ) -> Response:
        """For heavy work, which a retry would only start a second time."""
        token = self.token
        try:
            return await self._call_once(method, request, timeout)
        except HeartsError as error:
            if not self.can_renew_after(error):
                raise
        await self.with_retries(lambda: self.renew(token))
        return await self._call_once(method, request, timeout)

    async def with_retries(
        self, attempt: Callable[[], Awaitable[Response]], *, waits_out_limits: bool = True
    ) -> Response:
        retries = Retries(self, waits_out_limits)
        while True:
            try:
                response = await attempt()
            except HeartsError as error:
                await retries.recover_from(error)
            else:
                retries.succeeded()
                return response

    async def _call_once(
        self, method: Method[Request, Response], request: Request, timeout: float | None = None
    ) -> Response:
        await self.require_issuer()
        return await self._send(self.channel, method(self.channel), request, self.metadata, timeout)

    async def _send(
        self,
        channel: Channel,
        rpc: grpc.aio.UnaryUnaryMultiCallable[Request, Response],
        request: Request,
        metadata: tuple[tuple[str, str], ...],
        timeout: float | None = None,
    ) -> Response:
        with self._as_hearts_errors():
            try:
                return await rpc(request, metadata=metadata, timeout=timeout or self.settings.timeout)
            except grpc.aio.AioRpcError as error:
                if error.code() is grpc.StatusCode.DEADLINE_EXCEEDED:
                    self.reconnect(channel)
                raise

    @contextmanager
    def _as_hearts_errors(self) -> Iterator[None]:
        try:
            yield
        except grpc.aio.AioRpcError as error:
            raise from_status(error, self.lost_message) from None
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            # Nobody cancelled the caller: its channel was closed, with the client or by a call that gave up.
            self.require_open()
            raise unavailable(self.lost_message) from None

    def reconnect(self, unresponsive: Channel) -> None:
        """A connection to a machine that has vanished looks open for many minutes, so make another."""
        if self.channel is unresponsive and not self._is_closed:
            self.channel = Channel(self.settings)
            self.spawn(unresponsive.close_after(2 * self.settings.timeout))

    def report_outage(self, in_outage: bool) -> None:
        if in_outage != self.in_outage:
            self.in_outage = in_outage
            if self.settings.on_outage:
                self.settings.on_outage(in_outage)

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """Runs in the background, until it ends or the connection is closed."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        self._is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.channel.close()
