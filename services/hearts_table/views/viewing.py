"""The way from a caller to a game that they want to look at."""

from dataclasses import dataclass

from hearts.v1.game_pb2 import GameView
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.service import Caller
from hearts_table.accounts.players import Players
from hearts_table.daily.days import Days
from hearts_table.games.history import Moment
from hearts_table.games.registry import Games
from hearts_table.views.game import Viewer, game_view


@dataclass(frozen=True)
class Viewing:
    games: Games
    players: Players
    days: Days
    calendar: Calendar

    async def latest(self, game_id: str, caller: Caller) -> Moment:
        """Refused if the game is closed to the caller."""
        now = await self.games.latest(game_id)
        await self.days.admit(caller.player_id, now.game)
        return now

    async def view(self, game_id: str, moment: Moment, caller: Caller) -> GameView:
        return game_view(moment, self.viewer(game_id, caller), await self.players.names_in(moment.game))

    def viewer(self, game_id: str, caller: Caller) -> Viewer:
        return Viewer(game_id, caller.player_id, caller.language, self.calendar)
