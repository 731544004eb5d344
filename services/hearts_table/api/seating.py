"""TableService: the ways into a game, and out of it."""

from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import table_service_pb2 as api
from hearts.v1.game_pb2 import GameView
from hearts_engine.commands import Leave, Return, SeatOf, StartGame
from hearts_runtime.days import date_from
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_table.accounts.limits import Limits
from hearts_table.api import parsing
from hearts_table.daily.attempts import Attempts
from hearts_table.games.registry import Found, Games
from hearts_table.lobby import invites
from hearts_table.lobby.lobbies import Lobbies
from hearts_table.store.open_games import OpenGames
from hearts_table.store.writer import RequestKey
from hearts_table.views.viewing import Viewing


@dataclass(frozen=True)
class SeatingApi:
    games: Games
    lobbies: Lobbies
    attempts: Attempts
    viewing: Viewing
    limits: Limits
    open_games: OpenGames

    async def CreateGame(self, request: api.CreateGameRequest, caller: Caller) -> api.CreateGameResponse:
        level, rules = parsing.level(request.level), parsing.rules(request.rules)
        game = await self.lobbies.against_bots(level, rules, await self._with_room(request, caller))
        return api.CreateGameResponse(game=await self._view(game, caller))

    async def StartDaily(self, request: api.StartDailyRequest, caller: Caller) -> api.StartDailyResponse:
        seen = set(map(date_from, request.seen_dates))
        game = await self.attempts.start(request.date, seen, parsing.request_key(request, caller))
        return api.StartDailyResponse(game=await self._view(game, caller))

    async def HostGame(self, request: api.HostGameRequest, caller: Caller) -> api.HostGameResponse:
        options = parsing.table_options(request.options, self.lobbies.turn_time)
        game = await self.lobbies.host(options, await self._with_room(request, caller))
        return api.HostGameResponse(game=await self._view(game, caller))

    async def JoinGame(self, request: api.JoinGameRequest, caller: Caller) -> api.JoinGameResponse:
        if request.HasField("game_id"):
            key = parsing.request_key(request, caller)
            game_id, come_back = parsing.game_id(request), Return(SeatOf(caller.player_id))
            game = Found(game_id, await self.games.perform(game_id, come_back, key))
        elif code := invites.code_in(request.invite_code):
            key = await self._with_room(request, caller)
            with self.limits.guessing(caller):
                game = await self.lobbies.join(code, key)
        else:
            raise RefusedError(reasons.REASON_INVALID_INVITE_CODE)
        return api.JoinGameResponse(game=await self._view(game, caller))

    async def QuickMatch(self, request: api.QuickMatchRequest, caller: Caller) -> api.QuickMatchResponse:
        game = await self.lobbies.quick_match(await self._with_room(request, caller))
        return api.QuickMatchResponse(game=await self._view(game, caller))

    async def Rematch(self, request: api.RematchRequest, caller: Caller) -> api.RematchResponse:
        game = await self.lobbies.rematch(parsing.game_id(request), await self._with_room(request, caller))
        return api.RematchResponse(game=await self._view(game, caller))

    async def StartGame(self, request: api.StartGameRequest, caller: Caller) -> api.StartGameResponse:
        game_id, start = parsing.game_id(request), StartGame(SeatOf(caller.player_id))
        dealt = await self.games.perform(game_id, start, parsing.request_key(request, caller))
        return api.StartGameResponse(game=await self.viewing.view(game_id, dealt, caller))

    async def LeaveGame(self, request: api.LeaveGameRequest, caller: Caller) -> api.LeaveGameResponse:
        game_id, leave = parsing.game_id(request), Leave(SeatOf(caller.player_id))
        left = await self.games.perform(game_id, leave, parsing.request_key(request, caller))
        return api.LeaveGameResponse(update_number=left.update)

    async def _with_room(self, request: parsing.RequestWithId, caller: Caller) -> RequestKey:
        key = parsing.request_key(request, caller)
        await self.open_games.require_room(key)
        return key

    async def _view(self, game: Found, caller: Caller) -> GameView:
        return await self.viewing.view(game.game_id, game.moment, caller)
