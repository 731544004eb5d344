"""Which players have been erased, since a token outlives its player."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import timedelta

from hearts.v1 import errors_pb2 as reasons
from hearts_locales import Message
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.process.tasks import in_background, repeat
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database

RECHECK_SECONDS = 300
"""A token is checked against the store this often. In between, it is checked against the recent erasures."""
POLL_SECONDS = 1

_REMEMBERED = timedelta(seconds=2 * RECHECK_SECONDS)
_RECENT = "SELECT player_id::text FROM hearts.erased_players WHERE erased_at > now() - %s"
_EXISTS = "SELECT FROM hearts.players WHERE player_id = %s"
_ERASURE = """
    SELECT successor_id::text, extract(epoch FROM erased_at)::float8 FROM hearts.erased_players
    WHERE player_id = %s
"""


class ErasedError(RefusedError):
    def __init__(self) -> None:
        super().__init__(
            reasons.REASON_TOKEN_INVALID, Message("That player has been erased. Sign in afresh.")
        )


class Erasures:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database = database
        self._bus = bus
        self._learnt_at: dict[str, float] = {}
        self._on_erasure: Callable[[str], object] = lambda _: None

    def is_recent(self, player_id: str) -> bool:
        return player_id in self._learnt_at

    async def require_guest(self, player_id: str) -> None:
        if not await self._database.rows(_EXISTS, [player_id]):
            raise ErasedError

    async def successor_of(self, player_id: str, signed_in_at: float) -> str:
        """Who a provider's user is now: after each erasure, signing in afresh makes them a new player."""
        while erasure := await self._database.rows(_ERASURE, [player_id]):
            [(player_id, erased_at)] = erasure
            if player_id is None or signed_in_at <= erased_at:
                raise ErasedError
        return player_id

    async def announce(self, player_id: str) -> None:
        self._learn(player_id)
        await self._bus.publish(self._bus.erasures, player_id.encode())

    @asynccontextmanager
    async def followed(self, on_erasure: Callable[[str], object]) -> AsyncIterator[None]:
        """By NATS, and from the store in case a message is lost."""
        self._on_erasure = on_erasure
        async with (
            self._bus.subscribed(self._bus.erasures, lambda data: self._learn(data.decode())),
            in_background(repeat(self._poll, POLL_SECONDS)),
        ):
            yield

    async def _poll(self) -> None:
        for (player_id,) in await self._database.rows(_RECENT, [_REMEMBERED]):
            self._learn(player_id)
        long_ago = time.monotonic() - _REMEMBERED.total_seconds()
        self._learnt_at = {player_id: at for player_id, at in self._learnt_at.items() if at > long_ago}

    def _learn(self, player_id: str) -> None:
        if player_id not in self._learnt_at:
            self._learnt_at[player_id] = time.monotonic()
            self._on_erasure(player_id)
