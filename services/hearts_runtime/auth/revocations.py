"""Whether a player may still call, since a token or a stream outlives an erasure or a ban."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from enum import Enum, auto

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.act_pb2 import ACT_KIND_BAN, ACT_KIND_ERASE, ACT_KIND_KEEP_GUEST, ACT_KIND_UNBAN
from hearts_locales import Message
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.process.tasks import in_background, repeat
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database

RECHECK_SECONDS = 300
"""A token is checked against the store this often, and whenever an act has concerned its player."""
POLL_SECONDS = 1
_REMEMBERED = timedelta(seconds=2 * RECHECK_SECONDS)

KINDS = [ACT_KIND_ERASE, ACT_KIND_BAN, ACT_KIND_UNBAN, ACT_KIND_KEEP_GUEST]
"""The acts that change whether a token is good, or whose it is."""

_RECENT = """
    SELECT at, player_id::text, other_player_id::text FROM hearts.acts
    WHERE at > now() - %s AND kind = ANY(%s)
"""
_STATE = """
    SELECT EXISTS (SELECT FROM hearts.erased_players WHERE player_id = %(id)s),
        EXISTS (SELECT FROM hearts.bans WHERE player_id = %(id)s),
        NOT EXISTS (SELECT FROM hearts.players WHERE player_id = %(id)s)
            OR %(as_guest)s AND EXISTS (SELECT FROM hearts.accounts WHERE player_id = %(id)s)
"""
_ERASED = Message("That player has been erased. Sign in afresh.")


class Revocation(Enum):
    ERASED = auto()
    BANNED = auto()
    OUTDATED = auto()
    """A guest has become an account's player, or the store was restored. Renewing the token settles it."""

    def refusal(self, player_id: str) -> RefusedError:
        if self is Revocation.ERASED:
            return RefusedError(reasons.REASON_TOKEN_INVALID, _ERASED)
        if self is Revocation.BANNED:
            return RefusedError(reasons.REASON_BANNED, metadata={"player_id": player_id})
        return RefusedError(reasons.REASON_TOKEN_EXPIRED)


class Revocations:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database = database
        self._bus = bus
        self._changed_at: dict[str, float] = {}
        self._recent_acts: set[tuple[datetime, str | None, str | None]] = set()
        self._streams: defaultdict[tuple[str, bool], dict[asyncio.Timeout, Revocation | None]] = defaultdict(
            dict
        )
        """By player, and by whether they came with a guest's token."""
        self._to_check: set[str] = set()
        """Players whose streams may have to end."""
        self._has_news = asyncio.Event()

    async def of(self, player_id: str, as_guest: bool = False) -> Revocation | None:
        [facts] = await self._database.rows(_STATE, {"id": player_id, "as_guest": as_guest})
        return next((each for each, is_so in zip(Revocation, facts, strict=True) if is_so), None)

    async def require_none(self, player_id: str) -> None:
        if revocation := await self.of(player_id):
            raise revocation.refusal(player_id)

    def changed_at(self, player_id: str) -> float:
        """When this process last heard of an act on them, or of a failover. By `time.monotonic`."""
        return max(self._changed_at.get(player_id, -math.inf), self._database.changed_at)

    async def announce(self, player_id: str) -> None:
        self._learn(player_id)
        await self._bus.publish(self._bus.acts, player_id.encode())

    @asynccontextmanager
    async def interrupting(self, player_id: str, as_guest: bool = False) -> AsyncIterator[None]:
        """Cuts a player's stream short, with the refusal that their next call would get."""
        streams = self._streams[player_id, as_guest]
        try:
            async with asyncio.timeout(None) as stream:
                streams[stream] = None
                if player_id in self._changed_at:  # perhaps since their token was checked
                    self._to_check.add(player_id)
                yield
        except TimeoutError:
            if revocation := streams[stream]:
                raise revocation.refusal(player_id) from None
            raise
        finally:
            del streams[stream]
            if not streams:
                del self._streams[player_id, as_guest]

    @asynccontextmanager
    async def followed(self, on_news: Callable[[], object] = lambda: None) -> AsyncIterator[None]:
        """By NATS, and from the store in case a message is lost."""

        def hear(player_id: bytes) -> None:
            self._learn(player_id.decode())
            on_news()

        async with (
            self._bus.subscribed(self._bus.acts, hear),
            in_background(repeat(self._poll, POLL_SECONDS, self._has_news)),
        ):
            yield

    def _learn(self, player_id: str | None) -> None:
        if player_id:
            self._changed_at[player_id] = time.monotonic()
            self._to_check.add(player_id)
            self._has_news.set()

    async def _poll(self) -> None:
        recent = set(await self._database.rows(_RECENT, [_REMEMBERED, KINDS]))
        for _, player_id, other_player_id in recent - self._recent_acts:
            self._learn(player_id)
            self._learn(other_player_id)
        self._recent_acts = recent
        long_ago = time.monotonic() - _REMEMBERED.total_seconds()
        self._changed_at = {player_id: at for player_id, at in self._changed_at.items() if at > long_ago}

        for player_id in list(self._to_check):
            changed_at = self.changed_at(player_id)
            for caller in (player_id, False), (player_id, True):
                if caller in self._streams and (revocation := await self.of(*caller)):
                    self._interrupt(caller, revocation)
            if self.changed_at(player_id) == changed_at:
                self._to_check.discard(player_id)

    def _interrupt(self, caller: tuple[str, bool], revocation: Revocation) -> None:
        streams = self._streams.get(caller, {})
        for stream in [stream for stream, earlier in streams.items() if not earlier]:
            streams[stream] = revocation
            stream.reschedule(0)
