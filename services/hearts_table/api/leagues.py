"""LeagueService."""

from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import league_service_pb2 as api
from hearts_locales import Message
from hearts_runtime.rpc.fields import uuid_from
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.ids import NOT_A_GAME
from hearts_table.accounts.limits import Limits
from hearts_table.api import parsing
from hearts_table.leagues.commands import Leagues
from hearts_table.leagues.directory import LeagueDirectory
from hearts_table.lobby.invites import code_in

_NOT_A_CODE = Message("That is not a league's code. A code has eight letters and digits.")


@dataclass(frozen=True)
class LeagueApi:
    leagues: Leagues
    directory: LeagueDirectory
    limits: Limits

    async def CreateLeague(
        self, request: api.CreateLeagueRequest, caller: Caller
    ) -> api.CreateLeagueResponse:
        league_id = await self.leagues.found(
            parsing.title(request.name), parsing.request_key(request, caller)
        )
        return api.CreateLeagueResponse(league=await self.directory.with_id(league_id, caller.player_id))

    async def GetLeague(self, request: api.GetLeagueRequest, caller: Caller) -> api.GetLeagueResponse:
        if (named := request.league.strip()).startswith(NOT_A_GAME):
            return api.GetLeagueResponse(league=await self.directory.with_id(_id(named), caller.player_id))
        with self.limits.guessing(caller):
            return api.GetLeagueResponse(
                league=await self.directory.with_code(_code(named), caller.player_id)
            )

    async def ListLeagues(self, _: api.ListLeaguesRequest, caller: Caller) -> api.ListLeaguesResponse:
        return api.ListLeaguesResponse(
            leagues=[each async for each in self.directory.all_of(caller.player_id)]
        )

    async def JoinLeague(self, request: api.JoinLeagueRequest, caller: Caller) -> api.JoinLeagueResponse:
        with self.limits.guessing(caller):
            league_id = await self.leagues.join(_code(request.code), parsing.request_key(request, caller))
        return api.JoinLeagueResponse(league=await self.directory.with_id(league_id, caller.player_id))

    async def LeaveLeague(self, request: api.LeaveLeagueRequest, caller: Caller) -> api.LeaveLeagueResponse:
        await self.leagues.leave(_id(request.league_id), parsing.request_key(request, caller))
        return api.LeaveLeagueResponse()

    async def RenameLeague(
        self, request: api.RenameLeagueRequest, caller: Caller
    ) -> api.RenameLeagueResponse:
        name, key = parsing.title(request.name), parsing.request_key(request, caller)
        league_id = await self.leagues.rename(_id(request.league_id), name, key)
        return api.RenameLeagueResponse(league=await self.directory.with_id(league_id, caller.player_id))

    async def RemoveMember(
        self, request: api.RemoveMemberRequest, caller: Caller
    ) -> api.RemoveMemberResponse:
        member_id, key = parsing.player_id(request.player_id), parsing.request_key(request, caller)
        league_id = await self.leagues.remove(_id(request.league_id), member_id, key)
        return api.RemoveMemberResponse(league=await self.directory.with_id(league_id, caller.player_id))


def _id(text: str) -> str:
    return uuid_from(text, reasons.REASON_LEAGUE_NOT_FOUND)


def _code(typed: str) -> str:
    if code := code_in(typed):
        return code
    raise RefusedError(reasons.REASON_INVALID_INVITE_CODE, _NOT_A_CODE)
