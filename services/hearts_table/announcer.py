"""What the other processes are told after a commit."""

from hearts.internal.v1.bus_pb2 import BotJob, Head, Notice, Ticket
from hearts_engine.game import Game
from hearts_engine.view import view_of
from hearts_runtime.bus import Bus
from hearts_runtime.jobs import JobQueue
from hearts_table.actions import bots_awaited
from hearts_table.appends import Append
from hearts_table.seeds import bot_seed
from hearts_wire.enums import LEVELS
from hearts_wire.positions import position_of


class Announcer:
    def __init__(self, bus: Bus, queue: JobQueue, game_key: bytes) -> None:
        self._bus = bus
        self._queue = queue
        self._game_key = game_key
        self.inbox = bus.client.new_inbox()
        """Where bots answer: the replica that asked already has the game in memory."""

    async def committed(self, appends: list[Append]) -> None:
        heads = [Head(game_id=append.game_id, version=append.after.version) for append in appends]
        await self._bus.publish(self._bus.notices, Notice(heads=heads).SerializeToString())
        if any(append.ends_the_game for append in appends):
            await self._bus.publish(self._bus.endings)
        for append in appends:
            if not append.before.version or append.after.game.turn != append.before.game.turn:
                await self.ask_bots(append.game_id, append.after.game)

    async def ask_bots(self, game_id: str, game: Game) -> None:
        for seat, level in bots_awaited(game).items():
            assert game.deal is not None
            job = BotJob(
                ticket=Ticket(game_id=game_id, seat=seat, turn=game.turn),
                position=position_of(view_of(game.deal, seat, game.totals)),
                level=LEVELS.numbers[level],
                seed=bot_seed(self._game_key, game_id, seat, game.turn),
                reply_to=self.inbox,
            )
            await self._queue.put(f"{game_id}.{seat}.{game.turn}", job)
