"""The games that this replica holds in memory, and how they keep up with other replicas."""

import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import structlog

from hearts.internal.v1.bus_pb2 import Notice
from hearts_engine.commands import Command
from hearts_engine.game.state import UNTIMED
from hearts_runtime import clock
from hearts_runtime.process.queues import LossyQueue
from hearts_runtime.process.tasks import Tasks
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_table import metrics
from hearts_table.accounts.limits import Limits
from hearts_table.games.history import Moment
from hearts_table.games.live_game import LiveGame, Outside
from hearts_table.games.notices import Notices
from hearts_table.presence.connections import Connections
from hearts_table.store.transactions import receipt_of
from hearts_table.store.writer import RequestKey

log = structlog.get_logger()

MAX_BEHIND = 10_000
"""Notices that wait to be taken in. `check_heads` makes up for one that is dropped."""
READS_AT_ONCE = 32
CHECKED_AT_ONCE = 500
"""So that no move waits long for `check_heads`."""


class Found(NamedTuple):
    """The answer to a request that chooses its own game."""

    game_id: str
    moment: Moment


@dataclass(slots=True)
class _Held:
    game: LiveGame
    users: int = 0
    last_used: float = 0
    stop_following: Callable[[], None] | None = None


class Games:
    def __init__(self, outside: Outside, notices: Notices, limits: Limits, idle_seconds: float) -> None:
        self.tasks = Tasks()
        """The players' commands that are under way. A replica that stops waits for them."""
        self.connections = Connections()
        self._outside = outside
        self._notices = notices
        self._limits = limits
        self._idle_seconds = idle_seconds
        self._held: dict[str, _Held] = {}
        self._behind: LossyQueue[tuple[LiveGame, Notice | None]] = LossyQueue("games behind", MAX_BEHIND)
        self._pending = 0
        metrics.GAMES.set_function(self._held.__len__)

    @contextmanager
    def open(self, game_id: str, *, counts_as_use: bool = True) -> Iterator[LiveGame]:
        """This replica's one copy of the game. A new one fills itself from the store when first asked."""
        held = self._hold(game_id, counts_as_use)
        try:
            yield held.game
        finally:
            self._let_go(held, counts_as_use)

    async def latest(self, game_id: str) -> Moment:
        with self.open(game_id) as live:
            return await live.latest()

    async def perform(self, game_id: str, command: Command, key: RequestKey | None = None) -> Moment:
        """For a call. Its caller may give up, and that must not part a commit from its updates."""
        return await self.tasks.shielded(self.perform_in_this_task(game_id, command, key))

    async def perform_in_this_task(self, game_id: str, command: Command, key: RequestKey | None) -> Moment:
        """For one of `tasks`. With `max_pending_calls` commands under way, it refuses with OVERLOADED."""
        if self._pending >= self._limits.settings.max_pending_calls:
            raise self._limits.overloaded()
        if key:
            REQUEST_ID.set(key.request_id)
        self._pending += 1
        began, held = clock.now(), self._hold(game_id)
        try:
            after = await held.game.perform(command, key)
        finally:
            self._pending -= 1
            self._let_go(held)
        if key:
            self.connections.called(game_id, after.game, key.player_id, began)
        return after

    async def chosen_once(self, key: RequestKey, choose: Callable[[], Awaitable[Found]]) -> Found:
        """For a request that chooses its own game, which might be another the second time."""
        if first_answer := await self.first_answer(key):
            return first_answer
        try:
            return await choose()
        except RefusedError:  # perhaps because its first time was still being committed
            if first_answer := await self.first_answer(key):
                return first_answer
            raise

    async def first_answer(self, key: RequestKey) -> Found | None:
        receipt = await receipt_of(self._outside.reader, key)
        if receipt is None:
            return None
        with self.open(receipt.stream_id) as live:
            await live.catch_up()
            moment = await live.first_answer(key)
        return Found(receipt.stream_id, moment) if moment else None

    def watched(self) -> list[LiveGame]:
        return [held.game for held in self._held.values() if held.game.watchers]

    async def check_heads(self) -> None:
        """Finds what a lost notice would have said, and what a restore has changed."""
        games = self.watched()
        for start in range(0, len(games), CHECKED_AT_ONCE):
            await self._check_heads_of(games[start : start + CHECKED_AT_ONCE])

    async def _check_heads_of(self, games: list[LiveGame]) -> None:
        watched = {live: live.now.version for live in games}
        heads = await self._outside.reader.heads([live.game_id for live in games])
        for live, version_when_asked in watched.items():
            version, at = heads.get(live.game_id, (0, UNTIMED))
            is_another_event = version == live.now.version and at != live.now.at
            if is_another_event or not version_when_asked <= version <= live.now.version:
                self._behind.put((live, None))

    async def keep_up(self) -> None:
        """Takes in what other replicas have added to the games that are in use here."""
        await self._behind.deliver(lambda behind: LiveGame.hear(*behind), READS_AT_ONCE)

    async def forget_idle(self) -> None:
        long_ago = time.monotonic() - self._idle_seconds
        for game_id in [
            key for key, held in self._held.items() if not held.users and held.last_used < long_ago
        ]:
            self._forget(game_id)
            log.debug("an idle game left memory", game_id=game_id)

    def _hold(self, game_id: str, counts_as_use: bool = True) -> _Held:
        held = self._held.get(game_id)
        if held is None:
            held = self._held[game_id] = _Held(LiveGame(game_id, self._outside))
        if counts_as_use and held.stop_following is None:
            held.stop_following = self._notices.follow(game_id, partial(self._hear, held.game))
        held.users += 1
        return held

    def _let_go(self, held: _Held, counts_as_use: bool = True) -> None:
        held.users -= 1
        if counts_as_use:
            held.last_used = time.monotonic()
        if not held.users and ((game := held.game.now.game).ending or not game.exists):
            self._forget(held.game.game_id)

    def _hear(self, live: LiveGame, notice: Notice) -> None:
        self._behind.put((live, notice))

    def _forget(self, game_id: str) -> None:
        if stop_following := self._held.pop(game_id).stop_following:
            stop_following()
