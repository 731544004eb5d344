"""Those who are told of a game's updates as they happen."""

import asyncio
from collections.abc import Callable
from typing import TypeAlias

from hearts_runtime.rpc.refusals import RefusedError
from hearts_table.games.history import Moment
from hearts_table.views.names import Names
from hearts_table.views.updates import Updates

Watcher: TypeAlias = Callable[[Updates], None]
"""It must not wait. It puts its message in its stream's outbox, which ends a stream that falls behind."""


class Watchers:
    def __init__(self) -> None:
        self._until: dict[Watcher, asyncio.Future[RefusedError | None]] = {}

    def __bool__(self) -> bool:
        return bool(self._until)

    async def keep_told(self, watcher: Watcher) -> None:
        """From this instant until the watchers are dismissed."""
        dismissal: asyncio.Future[RefusedError | None] = asyncio.get_running_loop().create_future()
        self._until[watcher] = dismissal
        try:
            if refusal := await dismissal:
                raise refusal
        finally:
            self._until.pop(watcher, None)

    def tell(self, moments: list[Moment], names: Names, last_turn: bytes | None) -> None:
        if self._until:
            updates = Updates(moments, names, last_turn)
            for watcher in self._until:
                watcher(updates)

    def dismiss(self, refusal: RefusedError | None = None) -> None:
        dismissals, self._until = self._until.values(), {}
        for dismissal in dismissals:
            if not dismissal.cancelled():
                dismissal.set_result(refusal)
