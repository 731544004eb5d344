"""The games that this replica holds in memory, and how they keep up with other replicas."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import structlog

from hearts.internal.v1.bus_pb2 import Notice
from hearts_runtime.process.tasks import Tasks, logging_failure
from hearts_runtime.rpc.refusals import RefusedError, refusal_for
from hearts_runtime.store.reader import EventStore
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_table import metrics
from hearts_table.actions import Action, on_request
from hearts_table.appends import Request
from hearts_table.history import Moment
from hearts_table.limits import Limits
from hearts_table.players import Players
from hearts_table.table import Table
from hearts_table.writer import Writer

log = structlog.get_logger()

Answer: TypeAlias = Callable[[Moment | RefusedError], object]


class Located(NamedTuple):
    game_id: str
    moment: Moment


@dataclass(slots=True)
class _Held:
    table: Table
    users: int = 0
    last_used: float = 0


class Tables:
    def __init__(
        self,
        store: EventStore,
        writer: Writer,
        players: Players,
        tasks: Tasks,
        idle_seconds: float,
        limits: Limits,
    ) -> None:
        self._store = store
        self._writer = writer
        self._players = players
        self._tasks = tasks
        self._idle_seconds = idle_seconds
        self._limits = limits
        self._pending = 0
        self._held: dict[str, _Held] = {}
        metrics.GAMES.set_function(self._held.__len__)

    @contextmanager
    def open(self, game_id: str, *, counts_as_use: bool = True) -> Iterator[Table]:
        """The game's one table on this replica. A new one fills itself from the store when first asked."""
        held = self._held.get(game_id)
        if held is None:
            held = self._held[game_id] = _Held(Table(game_id, self._store, self._writer, self._players))
        held.users += 1
        try:
            yield held.table
        finally:
            held.users -= 1
            if counts_as_use:
                held.last_used = time.monotonic()
            now = held.table.now
            if not held.users and (now.game.ending or not now.version):
                del self._held[game_id]

    async def latest(self, game_id: str) -> Moment:
        with self.open(game_id) as table:
            return await table.latest()

    async def perform(self, game_id: str, action: Action, request: Request | None = None) -> Moment:
        answer: asyncio.Future[Moment | RefusedError] = asyncio.get_running_loop().create_future()
        self.start(
            game_id, action, request, lambda outcome: None if answer.done() else answer.set_result(outcome)
        )
        if isinstance(outcome := await answer, RefusedError):
            raise outcome
        return outcome

    def start(self, game_id: str, action: Action, request: Request | None, answer: Answer) -> None:
        """In a task of its own, since a caller's deadline must not part a commit from its updates.

        The answer is given in the same step as the updates, so a session sends them in one message.
        """
        if self._pending >= self._limits.settings.max_pending_calls:
            raise self._limits.overloaded()
        self._pending += 1
        self._tasks.start(self._perform(game_id, action, request, answer))

    async def _perform(self, game_id: str, action: Action, request: Request | None, answer: Answer) -> None:
        outcome: Moment | RefusedError
        if request:
            REQUEST_ID.set(request.request_id)
        try:
            with self.open(game_id) as table:
                action = on_request(action, request.player_id) if request else action
                outcome = await table.perform(action, request)
        except Exception as error:
            outcome = refusal_for(error)
        finally:
            self._pending -= 1
        answer(outcome)

    async def first_answer(self, request: Request) -> Located | None:
        """For a command that finds its own game, which might be another the second time."""
        receipt = await self._store.receipt(request.player_id, request.request_id)
        if receipt is None:
            return None
        with self.open(receipt.game_id) as table:
            moment = await table.first_answer(request)
        return Located(receipt.game_id, moment) if moment else None

    def hear(self, notice: bytes) -> None:
        for head in Notice.FromString(notice).heads:
            held = self._held.get(head.game_id)
            if held and held.users and held.table.now.version < head.version:
                self._tasks.start(logging_failure(held.table.reach(head.version)))

    async def check_heads(self) -> None:
        """Finds what a lost notice would have said."""
        watched = {held.table: held.table.now.version for held in self._held.values() if held.table.watchers}
        heads = await self._store.versions([table.game_id for table in watched]) if watched else {}
        for table, version_when_asked in watched.items():
            head = heads.get(table.game_id, 0)
            if not version_when_asked <= head <= table.now.version:
                self._tasks.start(logging_failure(table.reach(head)))

    async def forget_idle(self) -> None:
        long_ago = time.monotonic() - self._idle_seconds
        for game_id in [
            key for key, held in self._held.items() if not held.users and held.last_used < long_ago
        ]:
            del self._held[game_id]
            log.debug("an idle game left memory", game_id=game_id)
