"""TableService: the ways into a game, and out of it."""

from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import table_service_pb2 as api
from hearts.v1.game_pb2 import GameView
from hearts_engine.commands import Leave, Return, StartGame
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_table import actions, invites, requests
from hearts_table.appends import Request
from hearts_table.dailies import Dailies
from hearts_table.limits import Limits
from hearts_table.lobbies import Lobbies
from hearts_table.open_games import OpenGames
from hearts_table.sights import Sights
from hearts_table.tables import Located, Tables


@dataclass(frozen=True)
class SeatingApi:
    tables: Tables
    lobbies: Lobbies
    dailies: Dailies
    sights: Sights
    limits: Limits
    open_games: OpenGames

    async def CreateGame(self, request: api.CreateGameRequest, caller: Caller) -> api.CreateGameResponse:
        level, rules = requests.level(request.level), requests.rules(request.rules)
        game = await self.lobbies.against_bots(level, rules, await self._with_room(request, caller))
        return api.CreateGameResponse(game=await self._view(game, caller))

    async def StartDaily(self, request: api.StartDailyRequest, caller: Caller) -> api.StartDailyResponse:
        game = await self.dailies.start(request.date, requests.identity(request, caller))
        return api.StartDailyResponse(game=await self._view(game, caller))

    async def HostGame(self, request: api.HostGameRequest, caller: Caller) -> api.HostGameResponse:
        options = requests.table_options(request.options, self.lobbies.turn_time)
        game = await self.lobbies.host(options, await self._with_room(request, caller))
        return api.HostGameResponse(game=await self._view(game, caller))

    async def JoinGame(self, request: api.JoinGameRequest, caller: Caller) -> api.JoinGameResponse:
        if request.HasField("game_id"):
            identity = requests.identity(request, caller)
            game_id, come_back = requests.game_id(request), actions.person_does(caller.player_id, Return)
            game = Located(game_id, await self.tables.perform(game_id, come_back, identity))
        elif code := invites.code_in(request.invite_code):
            identity = await self._with_room(request, caller)
            with self.limits.guessing(caller):
                game = await self.lobbies.join(code, identity)
        else:
            raise RefusedError(reasons.REASON_INVALID_INVITE_CODE)
        return api.JoinGameResponse(game=await self._view(game, caller))

    async def QuickMatch(self, request: api.QuickMatchRequest, caller: Caller) -> api.QuickMatchResponse:
        game = await self.lobbies.quick_match(await self._with_room(request, caller))
        return api.QuickMatchResponse(game=await self._view(game, caller))

    async def Rematch(self, request: api.RematchRequest, caller: Caller) -> api.RematchResponse:
        game = await self.lobbies.rematch(requests.game_id(request), await self._with_room(request, caller))
        return api.RematchResponse(game=await self._view(game, caller))

    async def StartGame(self, request: api.StartGameRequest, caller: Caller) -> api.StartGameResponse:
        game_id, start = requests.game_id(request), actions.person_does(caller.player_id, StartGame)
        dealt = await self.tables.perform(game_id, start, requests.identity(request, caller))
        return api.StartGameResponse(game=await self.sights.view(game_id, dealt, caller))

    async def LeaveGame(self, request: api.LeaveGameRequest, caller: Caller) -> api.LeaveGameResponse:
        game_id, leave = requests.game_id(request), actions.person_does(caller.player_id, Leave)
        left = await self.tables.perform(game_id, leave, requests.identity(request, caller))
        return api.LeaveGameResponse(update_number=left.update)

    async def _with_room(self, request: requests.Command, caller: Caller) -> Request:
        identity = requests.identity(request, caller)
        await self.open_games.require_room(identity)
        return identity

    async def _view(self, game: Located, caller: Caller) -> GameView:
        return await self.sights.view(game.game_id, game.moment, caller)
