"""What the other processes are told after a commit."""

from dataclasses import dataclass

from hearts.internal.v1.bus_pb2 import Notice
from hearts_runtime.messaging.bus import Bus
from hearts_table.actions import bots_awaited
from hearts_table.appends import Append
from hearts_table.bots import Bots


@dataclass(frozen=True)
class Announcer:
    bus: Bus
    bots: Bots

    async def committed(self, appends: list[Append]) -> None:
        notice, any_ended = Notice(), False
        for game_id, before, moments, _, cause in appends:
            after, game = moments[-1], moments[-1].game
            notice.heads.add(game_id=game_id, version=after.version)
            any_ended |= game.ending is not None
            for seat, level in bots_awaited(game).items():
                if before.game.turn != game.turn or seat not in bots_awaited(before.game):
                    await self.bots.ask(game_id, game, seat, level, cause)
        await self.bus.publish(self.bus.notices, notice.SerializeToString())
        if any_ended:
            await self.bus.publish(self.bus.endings)
