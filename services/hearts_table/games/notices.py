"""Tells the other replicas, and scoring, which games have changed. They would find out anyway, but later."""

from typing import NamedTuple

from hearts.internal.v1.bus_pb2 import Notice
from hearts_runtime.messaging.bus import Bus


class Change(NamedTuple):
    game_id: str
    version: int
    has_ended: bool


async def announce(bus: Bus, changes: list[Change]) -> None:
    notice = Notice()
    for change in changes:
        notice.heads.add(game_id=change.game_id, version=change.version)
    await bus.publish(bus.notices, notice.SerializeToString())
    if any(change.has_ended for change in changes):
        await bus.publish(bus.endings)
