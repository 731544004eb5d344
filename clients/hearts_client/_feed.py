"""A game's updates, gathered in the background through every break."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import aclosing
from typing import TypeAlias

from hearts.v1.game_pb2 import PHASE_ENDED, GameView
from hearts.v1.table_service_pb2 import WatchRequest
from hearts.v1.update_pb2 import Update
from hearts_client._errors import HeartsError, RefusedError
from hearts_client._retries import Retries
from hearts_client._session import Session
from hearts_client._views import heading

News: TypeAlias = Update | GameView


class Feed:
    """`on_arrival` hears of everything at once, however long it then waits in the backlog."""

    def __init__(self, session: Session, view: GameView, on_arrival: Callable[[News], None]) -> None:
        self.backlog: deque[News] = deque()
        self.latest = heading(view)
        self._session, self._game_id, self._on_arrival = session, view.game_id, on_arrival
        self._news = asyncio.Event()
        self._follower = session.connection.spawn(self._follow())
        self._follower.add_done_callback(self._stopped_following)

    @property
    def has_stopped(self) -> bool:
        return self._follower.done()

    def stop(self) -> None:
        self._follower.cancel()

    async def until(self, condition: Callable[[], bool]) -> None:
        """Also returns when no more news will come, and raises if that is because of a failure."""
        while not condition():
            if self._follower.done():
                if not self._follower.cancelled():
                    self._follower.result()
                return
            self._news.clear()
            await self._news.wait()

    async def _follow(self) -> None:
        retries = Retries(self._session.connection)
        while self.latest.phase != PHASE_ENDED:
            try:
                await self._watch(retries)
            except HeartsError as error:
                await retries.recover_from(error)

    def _stopped_following(self, follower: asyncio.Task[None]) -> None:
        self._news.set()
        if not follower.cancelled():
            follower.exception()  # the loop over this game raises it; asyncio need not log it too

    async def _watch(self, retries: Retries) -> None:
        request = WatchRequest(game_id=self._game_id, after_update=self.latest.number)
        while True:
            try:
                return await self._gather(request, retries)
            except RefusedError as error:
                if error.reason != "SNAPSHOT_NEEDED":
                    raise
                request.ClearField("after_update")

    async def _gather(self, request: WatchRequest, retries: Retries) -> None:
        async with aclosing(self._session.watch(request)) as watch:
            async for response in watch:
                retries.succeeded()
                if response.HasField("snapshot"):
                    self._add(response.snapshot)
                for update in response.updates:
                    self._add(update)
                self._news.set()
                if self.latest.phase == PHASE_ENDED:
                    return

    def _add(self, news: News) -> None:
        self.backlog.append(news)
        self.latest = news if isinstance(news, Update) else heading(news)
        self._on_arrival(news)
