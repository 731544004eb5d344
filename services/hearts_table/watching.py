"""One caller's watch on one game."""

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.table_service_pb2 import SessionResult, WatchRequest, WatchResponse
from hearts_runtime.refusals import RefusedError
from hearts_runtime.rpc import Caller
from hearts_table import requests
from hearts_table.history import Moment
from hearts_table.outbox import Outbox
from hearts_table.players import Players
from hearts_table.tables import Tables
from hearts_table.updates import updates_for
from hearts_table.views import Viewer, game_view


class Watch:
    def __init__(
        self, players: Players, caller: Caller, request: WatchRequest, outbox: Outbox, tag: int
    ) -> None:
        if request.after_update < 0:
            raise RefusedError(reasons.REASON_INVALID_UPDATE_NUMBER)
        self._after = request.after_update if request.HasField("after_update") else None
        self._viewer = Viewer(requests.game_id(request), caller.player_id, caller.language, names=())
        self._players = players
        self._outbox = outbox
        self._tag = tag

    async def run(self, tables: Tables) -> None:
        """Fills the outbox until the game ends."""
        with tables.open(self._viewer.game_id) as table:
            await table.follow(self, self._after)

    async def begin(self, now: Moment, missed: list[Moment] | None) -> None:
        self._viewer = self._viewer._replace(names=await self._players.names_at(now.game))
        if missed is None:
            self._send(WatchResponse(snapshot=game_view(now, self._viewer)))
        else:
            self._send(WatchResponse(updates=updates_for(missed, self._viewer)))

    def tell(self, moments: list[Moment]) -> None:
        if updates := updates_for(moments, self._viewer):
            self._send(WatchResponse(updates=updates))

    def _send(self, news: WatchResponse) -> None:
        self._outbox.put(SessionResult(tag=self._tag, watch=news))
