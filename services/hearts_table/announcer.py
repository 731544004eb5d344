"""What the other processes are told after a commit."""

from dataclasses import dataclass

from hearts.internal.v1.bus_pb2 import Head, Notice
from hearts_runtime.bus import Bus
from hearts_table.actions import bots_awaited
from hearts_table.appends import Append
from hearts_table.bots import Bots


@dataclass(frozen=True)
class Announcer:
    bus: Bus
    bots: Bots

    async def committed(self, appends: list[Append]) -> None:
        heads = [Head(game_id=append.game_id, version=append.after.version) for append in appends]
        await self.bus.publish(self.bus.notices, Notice(heads=heads).SerializeToString())
        if any(append.ends_the_game for append in appends):
            await self.bus.publish(self.bus.endings)
        for append in appends:
            before, game = append.before.game, append.after.game
            asked = bots_awaited(before) if before.turn == game.turn else {}
            for seat, level in bots_awaited(game).items():
                if seat not in asked:
                    await self.bots.ask(append.game_id, game, seat, level)
