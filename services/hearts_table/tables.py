"""The games that this replica holds in memory, and how they keep up with other replicas."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import structlog

from hearts.internal.v1.bus_pb2 import Notice
from hearts_runtime.store import EventStore
from hearts_runtime.tasks import Tasks, logging_failure
from hearts_table.actions import Action
from hearts_table.appends import Request
from hearts_table.history import Moment
from hearts_table.table import Table
from hearts_table.writer import Writer

log = structlog.get_logger()


@dataclass(slots=True)
class _Held:
    table: Table
    users: int = 0
    last_used: float = 0


class Tables:
    def __init__(self, store: EventStore, writer: Writer, tasks: Tasks, idle_seconds: float) -> None:
        self._store = store
        self._writer = writer
        self._tasks = tasks
        self._idle_seconds = idle_seconds
        self._held: dict[str, _Held] = {}

    @contextmanager
    def open(self, game_id: str) -> Iterator[Table]:
        """The game's one table on this replica. A new one fills itself from the store when first asked."""
        held = self._held.get(game_id)
        if held is None:
            held = self._held[game_id] = _Held(Table(game_id, self._store, self._writer))
        held.users += 1
        try:
            yield held.table
        finally:
            held.users -= 1
            held.last_used = time.monotonic()
            if not held.users and not held.table.now.game.waiting_for:  # it has ended, or never was
                del self._held[game_id]

    async def latest(self, game_id: str) -> Moment:
        with self.open(game_id) as table:
            return await table.latest()

    def perform(self, game_id: str, action: Action, request: Request) -> asyncio.Future[Moment]:
        """Runs in a task of its own, since a caller's deadline must not part a commit from its updates."""
        return asyncio.shield(self._tasks.start(self._perform(game_id, action, request)))

    async def _perform(self, game_id: str, action: Action, request: Request) -> Moment:
        with self.open(game_id) as table:
            return await table.perform(action, request)

    def hear(self, notice: bytes) -> None:
        for head in Notice.FromString(notice).heads:
            self._keep_up(head.game_id, head.version)

    async def check_heads(self) -> None:
        """Finds what a lost notice would have said."""
        if watched := [game_id for game_id, held in self._held.items() if held.table.watchers]:
            for game_id, version in (await self._store.versions(watched)).items():
                self._keep_up(game_id, version)

    def _keep_up(self, game_id: str, version: int) -> None:
        held = self._held.get(game_id)
        if held and held.users and held.table.now.version < version:
            self._tasks.start(logging_failure(held.table.reach(version)))

    async def forget_idle(self) -> None:
        long_ago = time.monotonic() - self._idle_seconds
        for game_id in [
            key for key, held in self._held.items() if not held.users and held.last_used < long_ago
        ]:
            del self._held[game_id]
            log.debug("an idle game left memory", game_id=game_id)
