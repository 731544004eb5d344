"""One caller's watch on one game."""

import asyncio
from collections.abc import Callable

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.table_service_pb2 import WatchRequest, WatchResponse
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_table.api import parsing
from hearts_table.games.history import STRIDE, Moment
from hearts_table.games.live_game import LiveGame
from hearts_table.streams.outbox import Outbox
from hearts_table.views.names import NO_NAMES
from hearts_table.views.updates import Updates, Viewpoint, games_that_show_names
from hearts_table.views.viewing import Viewing


class Watch:
    def __init__(
        self,
        viewing: Viewing,
        caller: Caller,
        request: WatchRequest,
        outbox: Outbox,
        pass_on: Callable[[bytes], None] | None = None,
    ) -> None:
        """In a session, `pass_on` is given each WatchResponse, encoded. Otherwise the outbox is."""
        if request.after_update < 0:
            raise RefusedError(reasons.REASON_INVALID_UPDATE_NUMBER)
        self._after = request.after_update if request.HasField("after_update") else None
        self._after_time = parsing.after_update_time(request)
        self._game_id = parsing.game_id(request)
        self._viewpoint = Viewpoint(viewing.viewer(self._game_id, caller))
        self._away_when_closed = request.away_when_closed
        self._viewing = viewing
        self._caller = caller
        self._outbox = outbox
        self._send = pass_on or outbox.put

    async def run(self) -> None:
        """Until the game ends. It catches up by itself while play goes on, and then joins the watchers."""
        games = self._viewing.games
        with games.open(self._game_id) as live:
            shown = await self._begin(live)
            with games.connections.watching(
                live, self._caller.player_id, self._outbox, away_when_closed=self._away_when_closed
            ):
                while not shown.is_same(live.now):
                    missed = await live.since(shown)
                    if message := await self._encode(missed):
                        self._send(message)
                    shown = missed[-1]
                if not shown.game.ending:
                    await live.watchers.keep_told(self._tell)

    async def _begin(self, live: LiveGame) -> Moment:
        """Sends a snapshot, or what the caller has missed. Gives the moment that the caller is then at."""
        now = await self._viewing.latest(self._game_id, self._caller)
        if now.game.table and self._away_when_closed:
            self._outbox.quicken_heartbeat()  # a person may be looking at a clock
        if self._after is None:
            snapshot = await self._viewing.view(self._game_id, now, self._caller)
            self._send(WatchResponse(snapshot=snapshot).SerializeToString())
            return now
        missed = await live.since_update(self._after, self._after_time)
        shown = missed[-1] if missed else live.now
        self._send(await self._encode(missed))
        return shown

    async def _encode(self, missed: list[Moment]) -> bytes:
        games = games_that_show_names(missed)
        names = await self._viewing.players.names_in(*games) if games else NO_NAMES
        parts = []
        for start in range(0, len(missed), STRIDE):
            if start:
                await asyncio.sleep(0)
            parts.append(self._viewpoint.encode(Updates(missed[start : start + STRIDE], names)))
        return b"".join(parts)

    def _tell(self, updates: Updates) -> None:
        if message := self._viewpoint.encode(updates):
            self._send(message)
