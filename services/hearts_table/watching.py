"""One caller's watch on one game."""

from collections.abc import Callable

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.table_service_pb2 import WatchRequest, WatchResponse
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_table import requests
from hearts_table.history import Moment
from hearts_table.names import Names
from hearts_table.sights import Sights
from hearts_table.updates import Updates, Viewpoint
from hearts_table.views import game_view


class Watch:
    def __init__(
        self, sights: Sights, caller: Caller, request: WatchRequest, send: Callable[[bytes], None]
    ) -> None:
        """`send` is given each WatchResponse, encoded."""
        if request.after_update < 0:
            raise RefusedError(reasons.REASON_INVALID_UPDATE_NUMBER)
        self._after = request.after_update if request.HasField("after_update") else None
        self._viewer = sights.viewer(requests.game_id(request), caller)
        self._viewpoint = Viewpoint(self._viewer)
        self._sights = sights
        self._send = send

    async def run(self) -> None:
        """Until the game ends."""
        with self._sights.tables.open(self._viewer.game_id) as table:
            await table.follow(self, self._after)

    async def admit(self, now: Moment) -> None:
        await self._sights.dailies.admit(self._viewer.player_id, now.game)

    def show(self, now: Moment, names: Names) -> None:
        self._send(WatchResponse(snapshot=game_view(now, self._viewer, names)).SerializeToString())

    def resume(self, missed: Updates) -> None:
        self._send(self._viewpoint.encode(missed))

    def tell(self, updates: Updates) -> None:
        if news := self._viewpoint.encode(updates):
            self._send(news)
