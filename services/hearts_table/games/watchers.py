"""Those who are told of a game's updates as they happen."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from hearts_runtime.rpc.refusals import RefusedError
from hearts_table.games.history import Moment
from hearts_table.views.names import Names
from hearts_table.views.updates import Updates

Watcher: TypeAlias = Callable[[Updates], None]
"""It must not wait. It puts its message in its stream's outbox, which ends a stream that falls behind."""


class _Watching(NamedTuple):
    player_id: str
    dismissal: asyncio.Future[RefusedError | None]


class Watchers:
    def __init__(self) -> None:
        self._until: dict[Watcher, _Watching] = {}

    def __bool__(self) -> bool:
        return bool(self._until)

    async def keep_told(self, watcher: Watcher, player_id: str) -> None:
        """From this instant until the watchers are dismissed."""
        dismissal: asyncio.Future[RefusedError | None] = asyncio.get_running_loop().create_future()
        self._until[watcher] = _Watching(player_id, dismissal)
        try:
            if refusal := await dismissal:
                raise refusal
        finally:
            self._until.pop(watcher, None)

    def tell(self, moments: list[Moment], names: Names) -> None:
        if self._until:
            updates = Updates(moments, names)
            for watcher in self._until:
                watcher(updates)

    def dismiss(self, refusal: RefusedError | None = None, only: str | None = None) -> None:
        """All of them, or only one player's."""
        for watcher, (player_id, dismissal) in list(self._until.items()):
            if only in (None, player_id):
                del self._until[watcher]
                if not dismissal.cancelled():
                    dismissal.set_result(refusal)
