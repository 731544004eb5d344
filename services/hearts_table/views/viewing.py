"""The way from a caller to a game that they want to look at."""

from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.game_pb2 import GameView
from hearts_engine.events import GameEnded
from hearts_engine.record import write_record
from hearts_runtime.auth.access import Role
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Database
from hearts_table.accounts.players import Players
from hearts_table.games.history import BEFORE_CREATION, Moment
from hearts_table.games.registry import Games
from hearts_table.tournaments.secrecy import Secrecy
from hearts_table.views.game import Viewer, game_view
from hearts_table.views.record import deals_that_are_over, record


@dataclass(frozen=True)
class Viewing:
    database: Database
    games: Games
    players: Players
    secrecy: Secrecy
    calendar: Calendar

    async def latest(self, game_id: str, caller: Caller) -> Moment:
        """Refused if the game is closed to the caller."""
        now = await self.games.latest(game_id)
        if caller.role is not Role.OPERATOR:
            await self.secrecy.admit(caller.player_id, now.game)
        return now

    async def record(self, game_id: str, caller: Caller, *, with_details: bool = True) -> str:
        with self.games.open(game_id) as live:
            if not deals_that_are_over((await self.latest(game_id, caller)).game):
                raise RefusedError(reasons.REASON_NO_FINISHED_DEAL)
            moments = await live.since(BEFORE_CREATION)
        game, last = moments[-1].game, moments[-1].event
        if not with_details and game.scored and isinstance(last, GameEnded) and last.standings is None:
            return write_record(game.rules, game.scored)
        voided = bool(await self.database.rows("SELECT FROM hearts.voids WHERE game_id = %s", [game_id]))
        return record(game_id, moments, await self.players.names_at(game), voided=voided)

    async def view(self, game_id: str, moment: Moment, caller: Caller) -> GameView:
        return game_view(moment, self.viewer(game_id, caller), await self.players.names_in(moment.game))

    def viewer(self, game_id: str, caller: Caller) -> Viewer:
        return Viewer(game_id, caller.player_id, caller.language, self.calendar)
