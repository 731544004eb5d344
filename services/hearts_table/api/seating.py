"""TableService: the ways into a game, and out of it."""

from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import table_service_pb2 as api
from hearts.v1.game_pb2 import GameView
from hearts_engine.commands import (
    Command,
    GiveSeatToBot,
    Join,
    Leave,
    MovePlayer,
    RemovePlayer,
    SeatOf,
    StartGame,
)
from hearts_engine.game.seating import Admission, admission
from hearts_engine.play.seats import SEATS
from hearts_locales import Message
from hearts_runtime.days import date_from
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_table.accounts.limits import Limits
from hearts_table.api import parsing
from hearts_table.api.sources import source_of
from hearts_table.games.registry import Found, Games
from hearts_table.lobby.invitations import Invitations
from hearts_table.lobby.lobbies import Lobbies
from hearts_table.store.open_games import OpenGames
from hearts_table.store.writer import RequestKey
from hearts_table.tournaments.entries import Entries
from hearts_table.views.viewing import Viewing

_ONE_LESSON = Message("The lesson has its own level and rules, so give neither.")


@dataclass(frozen=True)
class SeatingApi:
    games: Games
    lobbies: Lobbies
    invitations: Invitations
    entries: Entries
    viewing: Viewing
    open_games: OpenGames
    limits: Limits

    async def CreateGame(self, request: api.CreateGameRequest, caller: Caller) -> api.CreateGameResponse:
        level, rules = parsing.level(request.level), parsing.rules(request.rules)
        if request.lesson and (request.level or request.rules.ListFields()):
            raise RefusedError(reasons.REASON_INVALID_RULES, _ONE_LESSON)
        key = await self._with_room(request, caller)
        game = await (
            self.lobbies.lesson(key) if request.lesson else self.lobbies.against_bots(level, rules, key)
        )
        return api.CreateGameResponse(game=await self._view(game, caller))

    async def StartDaily(self, request: api.StartDailyRequest, caller: Caller) -> api.StartDailyResponse:
        seen = set(map(date_from, request.seen_dates))
        game = await self.entries.daily(request.date, seen, parsing.request_key(request, caller))
        return api.StartDailyResponse(game=await self._view(game, caller))

    async def TryAgain(self, request: api.TryAgainRequest, caller: Caller) -> api.TryAgainResponse:
        retry, key = parsing.retry(request), await self._with_room(request, caller)
        if request.HasField("record"):
            self.limits.count_record(caller)
        source_id, source = await source_of(request, caller, self.viewing)
        game = await self.lobbies.create(retry.creation(source_id, source, caller.player_id), key)
        return api.TryAgainResponse(game=await self._view(game, caller))

    async def HostGame(self, request: api.HostGameRequest, caller: Caller) -> api.HostGameResponse:
        options = parsing.table_options(request.options, self.lobbies.turn_time)
        game = await self.lobbies.host(options, await self._with_room(request, caller), request.by_program)
        return api.HostGameResponse(game=await self._view(game, caller))

    async def CheckInvite(self, request: api.CheckInviteRequest, caller: Caller) -> api.CheckInviteResponse:
        game = (await self.invitations.find(parsing.invite_code(request.invite_code), caller)).moment.game
        return api.CheckInviteResponse(
            started=game.has_started, has_seat=admission(game, "") is Admission.WITH_CODE
        )

    async def JoinGame(self, request: api.JoinGameRequest, caller: Caller) -> api.JoinGameResponse:
        if request.HasField("game_id"):
            join = Join(caller.player_id, by_id=True, by_program=request.by_program)
            game = await self._perform(join, request, caller)
        else:
            code, key = parsing.invite_code(request.invite_code), parsing.request_key(request, caller)
            game = await self.invitations.accept(code, caller, key, request.by_program)
        return api.JoinGameResponse(game=await self._view(game, caller))

    async def QuickMatch(self, request: api.QuickMatchRequest, caller: Caller) -> api.QuickMatchResponse:
        game = await self.lobbies.quick_match(await self._with_room(request, caller), request.by_program)
        return api.QuickMatchResponse(game=await self._view(game, caller))

    async def Rematch(self, request: api.RematchRequest, caller: Caller) -> api.RematchResponse:
        game_id, key = parsing.game_id(request), await self._with_room(request, caller)
        game = await self.lobbies.rematch(game_id, key, request.by_program)
        return api.RematchResponse(game=await self._view(game, caller))

    async def StartGame(self, request: api.StartGameRequest, caller: Caller) -> api.StartGameResponse:
        game = await self._perform(StartGame(SeatOf(caller.player_id)), request, caller)
        return api.StartGameResponse(game=await self._view(game, caller))

    async def MovePlayer(self, request: api.MovePlayerRequest, caller: Caller) -> api.MovePlayerResponse:
        if request.seat not in SEATS:
            raise RefusedError(reasons.REASON_INVALID_SEAT)
        move = MovePlayer(SeatOf(caller.player_id), parsing.player_id(request.player_id), request.seat)
        return api.MovePlayerResponse(
            update_number=(await self._perform(move, request, caller)).moment.update
        )

    async def RemovePlayer(
        self, request: api.RemovePlayerRequest, caller: Caller
    ) -> api.RemovePlayerResponse:
        remove = RemovePlayer(SeatOf(caller.player_id), parsing.player_id(request.player_id))
        return api.RemovePlayerResponse(
            update_number=(await self._perform(remove, request, caller)).moment.update
        )

    async def GiveSeatToBot(
        self, request: api.GiveSeatToBotRequest, caller: Caller
    ) -> api.GiveSeatToBotResponse:
        give = GiveSeatToBot(SeatOf(caller.player_id), parsing.player_id(request.player_id))
        return api.GiveSeatToBotResponse(
            update_number=(await self._perform(give, request, caller)).moment.update
        )

    async def LeaveGame(self, request: api.LeaveGameRequest, caller: Caller) -> api.LeaveGameResponse:
        left = await self._perform(Leave(SeatOf(caller.player_id)), request, caller)
        return api.LeaveGameResponse(update_number=left.moment.update)

    async def _perform(self, command: Command, request: parsing.GameRequest, caller: Caller) -> Found:
        game_id = parsing.game_id(request)
        return Found(
            game_id, await self.games.perform(game_id, command, parsing.request_key(request, caller))
        )

    async def _with_room(self, request: parsing.RequestWithId, caller: Caller) -> RequestKey:
        key = parsing.request_key(request, caller)
        await self.open_games.require_room(key)
        return key

    async def _view(self, game: Found, caller: Caller) -> GameView:
        return await self.viewing.view(game.game_id, game.moment, caller)
