"""Tells the other replicas, and scoring, which games have changed. They would find out anyway, but later."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hearts.internal.v1.bus_pb2 import Notice
from hearts_runtime.messaging.bus import Bus


class Change(NamedTuple):
    game_id: str
    version: int
    has_ended: bool
    notified: list[str]
    """The players who have new notifications."""


async def announce(bus: Bus, wake: Callable[[Iterable[str]], None], changes: list[Change]) -> None:
    """`wake` is for this replica, which does not hear its own notices."""
    notice = Notice(notified_player_ids=[player for change in changes for player in change.notified])
    wake(notice.notified_player_ids)
    for change in changes:
        notice.heads.add(game_id=change.game_id, version=change.version)
    await bus.publish(bus.notices, notice.SerializeToString())
    if any(change.has_ended for change in changes):
        await bus.publish(bus.endings)
