"""Receives a game's updates in the background, and resumes after every disconnection."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import aclosing
from typing import TypeAlias

from hearts.v1.game_pb2 import PHASE_ENDED, GameView
from hearts.v1.table_service_pb2 import WatchRequest
from hearts.v1.update_pb2 import Update
from hearts_client._errors import HeartsError, RefusedError
from hearts_client._game.views import as_update
from hearts_client._reasons import Reason
from hearts_client._transport.retries import Retries
from hearts_client._transport.session import Session

Received: TypeAlias = Update | GameView


class Watcher:
    """`on_arrival` is called at once for each update or snapshot, which then waits in the backlog.

    The backlog has no limit of its own: it holds at most one game's updates, and none may be dropped.
    """

    def __init__(self, session: Session, view: GameView, on_arrival: Callable[[Received], None]) -> None:
        self.backlog: deque[Received] = deque()
        self.latest = as_update(view)
        self._session, self._game_id, self._on_arrival = session, view.game_id, on_arrival
        self._changed = asyncio.Event()
        self._task = session.connection.spawn(self._follow())
        self._task.add_done_callback(self._on_stopped)

    @property
    def has_stopped(self) -> bool:
        return self._task.done()

    def stop(self) -> None:
        self._task.cancel()

    async def until(self, condition: Callable[[], bool]) -> None:
        """Also returns when nothing more will arrive, and raises if that is because of a failure."""
        while not condition():
            if self._task.done():
                if not self._task.cancelled():
                    self._task.result()
                return
            self._changed.clear()
            await self._changed.wait()

    async def _follow(self) -> None:
        retries = Retries(self._session.connection)
        while self.latest.phase != PHASE_ENDED:
            try:
                await self._watch(retries)
            except HeartsError as error:
                await retries.recover_from(error)

    def _on_stopped(self, task: asyncio.Task[None]) -> None:
        self._changed.set()
        if not task.cancelled():
            task.exception()  # the loop over this game raises it; asyncio need not log it too

    async def _watch(self, retries: Retries) -> None:
        request = WatchRequest(
            game_id=self._game_id,
            after_update=self.latest.number,
            after_update_time=self.latest.event_time,
            away_when_closed=self._session.connection.settings.away_when_closed,
        )
        while True:
            try:
                return await self._receive(request, retries)
            except RefusedError as error:
                if error.reason != Reason.SNAPSHOT_NEEDED:
                    raise
                request.ClearField("after_update")

    async def _receive(self, request: WatchRequest, retries: Retries) -> None:
        async with aclosing(self._session.watch(request)) as watch:
            async for response in watch:
                retries.succeeded()
                if response.HasField("snapshot"):
                    self._add(response.snapshot)
                for update in response.updates:
                    self._add(update)
                self._changed.set()
                if self.latest.phase == PHASE_ENDED:
                    return

    def _add(self, received: Received) -> None:
        self.backlog.append(received)
        self.latest = received if isinstance(received, Update) else as_update(received)
        self._on_arrival(received)
