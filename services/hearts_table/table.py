"""One game in memory: a cache of its stream, which any number of replicas may hold at once."""

import asyncio
from collections import deque
from typing import Protocol

import structlog

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.game.state import Phase
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.reader import EventStore, Stored
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_table.actions import Action
from hearts_table.appends import Append, Request
from hearts_table.history import BEFORE_CREATION, Moment, moments_after
from hearts_table.names import NO_NAMES, Names
from hearts_table.players import Players
from hearts_table.updates import Updates, shows_names
from hearts_table.writer import Writer

log = structlog.get_logger()

RECENT = 24
"""Moments kept, so that clients who come back after an outage do not each have the whole game replayed."""
PAUSES = [min(0.001 * 2**attempt, 0.25) for attempt in range(16)]
"""Seconds between appends that lose to a commit which cannot be seen yet."""


class Watcher(Protocol):
    async def admit(self, now: Moment) -> None:
        """Called first. Raises RefusedError if the game is not for this watcher's eyes."""

    def show(self, now: Moment, names: Names) -> None:
        """Called next, unless it asked to resume."""

    def resume(self, missed: Updates) -> None:
        """Called next if it did."""

    def tell(self, updates: Updates) -> None:
        """Called with every later moment, in order, once it is durable."""


class Table:
    def __init__(self, game_id: str, store: EventStore, writer: Writer, players: Players) -> None:
        self.game_id = game_id
        self.now = BEFORE_CREATION
        self.watchers: dict[Watcher, asyncio.Future[None]] = {}
        self._recent: deque[Moment] = deque(maxlen=RECENT)
        self._store = store
        self._writer = writer
        self._players = players
        self._lock = asyncio.Lock()

    async def perform(self, action: Action, request: Request | None = None) -> Moment:
        """Stores the action's events and gives the moment after them; for a repeat, after the first time.

        The cache is trusted until the store or the action says no. Neither is believed before catching up.
        """
        async with self._lock:
            for pause in PAUSES:
                try:
                    events, refusal = action(self.now), None
                except RefusedError as error:
                    events, refusal = [], error
                if not events:
                    if await self._catch_up():
                        continue
                    if request and (first_answer := await self.first_answer(request)):
                        return first_answer
                    if refusal:
                        raise refusal
                    return self.now
                at = clock.now()
                moments = moments_after(self.now, [Stored(event, at) for event in events])
                names = await self._names_for_watchers(moments)
                if await self._writer.append(
                    Append(self.game_id, self.now, moments, request, REQUEST_ID.get())
                ):
                    log.debug("stored", game_id=self.game_id, version=moments[-1].version)
                    self._advance(moments, names)
                    return self.now
                if not await self._catch_up():
                    await asyncio.sleep(pause)
                if request and (first_answer := await self.first_answer(request)):
                    return first_answer
        log.warning("gave up appending", game_id=self.game_id, version=self.now.version)
        raise RefusedError(reasons.REASON_UNAVAILABLE)

    async def latest(self) -> Moment:
        """The game as the store has it."""
        async with self._lock:
            return await self._latest()

    async def reach(self, version: int) -> None:
        """Catches up with the store, unless that is known to be at the version held here."""
        async with self._lock:
            if self.now.version != version:
                await self._catch_up()

    async def follow(self, watcher: Watcher, after_update: int | None) -> None:
        """Keeps the watcher told until the game ends."""
        async with self._lock:
            now = await self._latest()
            await watcher.admit(now)
            if after_update is None:
                watcher.show(now, await self._players.names_in(now.game))
            else:
                missed = await self._since(after_update)
                watcher.resume(Updates(missed, await self._names_for(missed)))
            if now.game.phase is Phase.ENDED:
                return
            over = self.watchers[watcher] = asyncio.get_running_loop().create_future()
        try:
            await over
        finally:
            self.watchers.pop(watcher, None)

    async def first_answer(self, request: Request) -> Moment | None:
        """The moment after this request, if it has been accepted before."""
        receipt = await self._store.receipt(request.player_id, request.request_id)
        if receipt is None:
            return None
        if (receipt.digest, receipt.game_id) != (request.digest, self.game_id):
            raise RefusedError(reasons.REASON_REQUEST_ID_REUSED)
        for moment in self._recent:
            if moment.version == receipt.version:
                return moment
        return (await self._history(receipt.version))[-1]

    async def _latest(self) -> Moment:
        await self._catch_up()
        if not self.now.version:
            raise RefusedError(reasons.REASON_GAME_NOT_FOUND)
        return self.now

    async def _since(self, update: int) -> list[Moment]:
        if update > self.now.update:
            raise RefusedError(reasons.REASON_SNAPSHOT_NEEDED)
        reach_back = self._recent[0].update <= update or self._recent[0].version == 1
        moments = self._recent if reach_back else await self._history(self.now.version)
        return [moment for moment in moments if moment.update > update]

    async def _history(self, version: int) -> list[Moment]:
        return moments_after(BEFORE_CREATION, (await self._store.read(self.game_id))[:version])

    async def _catch_up(self) -> bool:
        """Whether there was anything to learn."""
        held = self.now
        stream = await self._store.read(self.game_id, after=held.version - 1)
        if held.version and not (stream and stream.pop(0) == Stored(held.event, held.at)):
            log.warning("the store has gone back, as after a restore", game_id=self.game_id)
            self.now = BEFORE_CREATION
            self._recent.clear()
            self._dismiss_watchers(RefusedError(reasons.REASON_SNAPSHOT_NEEDED))
            stream = await self._store.read(self.game_id)
        if stream:
            moments = moments_after(self.now, stream)
            self._advance(moments, await self._names_for_watchers(moments))
        return self.now is not held

    async def _names_for_watchers(self, moments: list[Moment]) -> Names:
        """Looked up beforehand, so that nothing can fail between a commit and its updates."""
        return await self._names_for(moments) if self.watchers else NO_NAMES

    async def _names_for(self, moments: list[Moment]) -> Names:
        games = [moment.game for moment in moments if shows_names(moment)]
        return await self._players.names_in(*games) if games else NO_NAMES

    def _advance(self, moments: list[Moment], names: Names) -> None:
        self.now = moments[-1]
        self._recent.extend(moments)
        if self.watchers:
            updates = Updates(moments, names)
            for watcher in self.watchers:
                watcher.tell(updates)
        if self.now.game.phase is Phase.ENDED:
            self._dismiss_watchers()

    def _dismiss_watchers(self, refusal: RefusedError | None = None) -> None:
        while self.watchers:
            _, over = self.watchers.popitem()
            if over.cancelled():
                continue
            if refusal:
                over.set_exception(refusal)
            else:
                over.set_result(None)
