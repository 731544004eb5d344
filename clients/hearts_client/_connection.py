"""A signed-in connection that outlasts tokens and outages."""

from __future__ import annotations

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Protocol, TypeAlias, TypeVar

import grpc

from hearts.v1.player_service_pb2 import Player, RenewTokenRequest, SignInAsGuestRequest
from hearts_client._errors import HeartsError, UnavailableError, from_status, unavailable
from hearts_client._line import Line
from hearts_engine.language import Language, Words


class _AsksForPage(Protocol):
    page_token: str


class _IsPage(Protocol):
    next_page_token: str


PageRequest = TypeVar("PageRequest", bound=_AsksForPage)
Page = TypeVar("Page", bound=_IsPage)
Request = TypeVar("Request")
Response = TypeVar("Response")
Method: TypeAlias = "Callable[[Line], grpc.aio.UnaryUnaryMultiCallable[Request, Response]]"

FIRST_CONTACT_SECONDS = 2.0
SHORTEST_PAUSE, LONGEST_PAUSE = 0.05, 1.0

_STALE_TOKEN = ("TOKEN_EXPIRED", "TOKEN_INVALID")
_ABSENT = Words("No Hearts server answers at {address}.", "{address} adresinde Hearts sunucusu yok.")
_LOST = Words(
    "The server at {address} has stopped answering.", "{address} adresindeki sunucu yanıt vermiyor."
)


@dataclass(frozen=True)
class Settings:
    """As `Client` describes them."""

    address: str
    language: str
    patience: float
    timeout: float
    on_outage: Callable[[bool], None] | None

    def say(self, words: Words) -> str:
        language = Language.TURKISH if self.language.lower().startswith("tr") else Language.ENGLISH
        return words.say(language, address=self.address)


class Connection:
    def __init__(self, settings: Settings, token: str = "") -> None:
        self.settings = settings
        self.line = Line(settings.address)
        self.player = Player()
        self.credential = ""
        self.token = token
        self.lost = settings.say(_LOST)
        self._renewing = asyncio.Lock()
        self._in_outage = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def reach(self) -> None:
        if not await self.line.connects_within(FIRST_CONTACT_SECONDS):
            raise unavailable(self.settings.say(_ABSENT))

    async def sign_in(self, name: str, credential: str | None) -> None:
        await self.reach()
        if credential is not None:
            self.credential = credential
            await self.persist(lambda: self.renew(self.token))
            return
        request = SignInAsGuestRequest(display_name=name)
        guest = await self.call(lambda line: line.players.SignInAsGuest, request)
        self.player, self.credential, self.token = guest.player, guest.credential, guest.access_token.token

    async def renew(self, stale: str) -> None:
        """Many calls find a token stale at once, and only the first renews it."""
        async with self._renewing:
            if self.token == stale:
                request = RenewTokenRequest(credential=self.credential)
                renewed = await self._call_once(lambda line: line.players.RenewToken, request)
                self.player, self.token = renewed.player, renewed.access_token.token

    @property
    def metadata(self) -> tuple[tuple[str, str], ...]:
        language = ("accept-language", self.settings.language)
        return (language, ("authorization", f"Bearer {self.token}")) if self.token else (language,)

    async def call(
        self, method: Method[Request, Response], request: Request, held_for: float = 0
    ) -> Response:
        """`held_for` is how many seconds the request allows the server to sit on it."""
        return await self.persist(lambda: self._call_once(method, request, self.settings.timeout + held_for))

    async def pages(self, method: Method[PageRequest, Page], request: PageRequest) -> AsyncIterator[Page]:
        while True:
            yield (page := await self.call(method, request))
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    async def call_slow(
        self, method: Method[Request, Response], request: Request, timeout: float
    ) -> Response:
        """For heavy work, which a retry would only set going a second time."""
        token = self.token
        try:
            return await self._call_once(method, request, timeout)
        except HeartsError as error:
            if error.reason not in _STALE_TOKEN:
                raise
        await self.persist(lambda: self.renew(token))
        return await self._call_once(method, request, timeout)

    async def persist(self, attempt: Callable[[], Awaitable[Response]]) -> Response:
        retries = Retries(self)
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
        line = self.line
        try:
            return await method(line)(
                request, metadata=self.metadata, timeout=timeout or self.settings.timeout
            )
        except grpc.aio.AioRpcError as error:
            if error.code() is grpc.StatusCode.DEADLINE_EXCEEDED:
                self.redial(line)
            raise from_status(error, self.lost) from None

    def redial(self, silent: Line) -> None:
        """A connection to a machine that has vanished looks open for many minutes, so make another."""
        if self.line is silent:
            self.line = Line(self.settings.address)
            self.spawn(silent.close_after(2 * self.settings.timeout))

    def report_outage(self, in_outage: bool) -> None:
        if in_outage != self._in_outage:
            self._in_outage = in_outage
            if self.settings.on_outage:
                self.settings.on_outage(in_outage)

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """Runs in the background, until it ends or the connection is closed."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.line.channel.close()


class Retries:
    """The patience of one call or one watch."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._token = connection.token
        self._failing_since: float | None = None
        self._pause = SHORTEST_PAUSE

    def succeeded(self) -> None:
        self._failing_since, self._pause = None, SHORTEST_PAUSE
        self._connection.report_outage(False)

    async def recover_from(self, error: HeartsError) -> None:
        """Returns when it is time to try again. Raises the error if that is of no use."""
        connection = self._connection
        if self._failing_since is None:
            self._failing_since = time.monotonic()
        if error.reason in _STALE_TOKEN:
            try:
                await connection.renew(self._token)
            except UnavailableError as outage:
                error = outage
        elif not isinstance(error, UnavailableError):
            connection.report_outage(False)
            raise error
        if time.monotonic() - self._failing_since > connection.settings.patience:
            raise error
        if isinstance(error, UnavailableError):
            connection.report_outage(True)
        # The jitter keeps a restarted server's clients from all returning in the same instant.
        await asyncio.sleep(random.uniform(self._pause / 2, self._pause))
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
        self._token = connection.token
