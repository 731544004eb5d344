"""One caller's watch on one game."""

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.table_service_pb2 import SessionResult, WatchRequest, WatchResponse
from hearts_runtime.refusals import RefusedError
from hearts_runtime.rpc import Caller
from hearts_table import requests
from hearts_table.history import Moment
from hearts_table.names import Names
from hearts_table.outbox import Outbox
from hearts_table.sights import Sights
from hearts_table.updates import updates_for
from hearts_table.views import game_view


class Watch:
    def __init__(
        self, sights: Sights, caller: Caller, request: WatchRequest, outbox: Outbox, tag: int
    ) -> None:
        if request.after_update < 0:
            raise RefusedError(reasons.REASON_INVALID_UPDATE_NUMBER)
        self._after = request.after_update if request.HasField("after_update") else None
        self._viewer = sights.viewer(requests.game_id(request), caller)
        self._sights = sights
        self._outbox = outbox
        self._tag = tag

    async def run(self) -> None:
        """Fills the outbox until the game ends."""
        with self._sights.tables.open(self._viewer.game_id) as table:
            await table.follow(self, self._after)

    async def admit(self, now: Moment) -> None:
        await self._sights.dailies.admit(self._viewer.player_id, now.game)

    def show(self, now: Moment, names: Names) -> None:
        self._send(WatchResponse(snapshot=game_view(now, self._viewer, names)))

    def resume(self, missed: list[Moment], names: Names) -> None:
        self._send(WatchResponse(updates=updates_for(missed, self._viewer, names)))

    def tell(self, moments: list[Moment], names: Names) -> None:
        if updates := updates_for(moments, self._viewer, names):
            self._send(WatchResponse(updates=updates))

    def _send(self, news: WatchResponse) -> None:
        self._outbox.put(SessionResult(tag=self._tag, watch=news))
