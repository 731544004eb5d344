"""AdminService: finding players, acting on them and on games, and the log of it."""

from dataclasses import dataclass

from hearts.v1 import admin_service_pb2 as api
from hearts_runtime.rpc.service import Caller
from hearts_table.api import parsing
from hearts_table.moderation.acts import ACTORS
from hearts_table.moderation.moderator import Moderator, Request
from hearts_table.moderation.search import PlayerSearch
from hearts_table.store.listing import Listing
from hearts_table.views import game as views

MAX_QUERY_LENGTH = 256


@dataclass(frozen=True)
class ModerationApi:
    moderator: Moderator
    search: PlayerSearch
    listing: Listing

    async def FindPlayers(self, request: api.FindPlayersRequest, _: Caller) -> api.FindPlayersResponse:
        parsing.plain_text(request.query.strip(), "query", MAX_QUERY_LENGTH)
        return await self.search.page(request)

    async def SetPlayerName(
        self, request: api.SetPlayerNameRequest, caller: Caller
    ) -> api.SetPlayerNameResponse:
        locked = request.locked if request.HasField("locked") else None
        player_id = await self.moderator.rename(
            request.player_id, request.display_name, locked, _asked(request, caller)
        )
        return api.SetPlayerNameResponse(player=await self.search.with_id(player_id))

    async def BanPlayer(self, request: api.BanPlayerRequest, caller: Caller) -> api.BanPlayerResponse:
        player_id = await self.moderator.set_banned(request.player_id, _asked(request, caller), banned=True)
        return api.BanPlayerResponse(player=await self.search.with_id(player_id))

    async def UnbanPlayer(self, request: api.UnbanPlayerRequest, caller: Caller) -> api.UnbanPlayerResponse:
        player_id = await self.moderator.set_banned(request.player_id, _asked(request, caller), banned=False)
        return api.UnbanPlayerResponse(player=await self.search.with_id(player_id))

    async def ErasePlayer(self, request: api.ErasePlayerRequest, caller: Caller) -> api.ErasePlayerResponse:
        key = parsing.request_key(request, caller) if request.request_id else None
        found = await self.moderator.erase(request.player_id, ACTORS[caller.role], key)
        return api.ErasePlayerResponse(found=found)

    async def VoidGame(self, request: api.VoidGameRequest, caller: Caller) -> api.VoidGameResponse:
        game_id = parsing.game_id(request)
        await self.moderator.void(game_id, _asked(request, caller))
        return api.VoidGameResponse(game=(await self.listing.with_ids([game_id]))[game_id])

    async def AbortGame(self, request: api.AbortGameRequest, caller: Caller) -> api.AbortGameResponse:
        game = await self.moderator.abort(parsing.game_id(request), _asked(request, caller))
        return api.AbortGameResponse(outcome=views.outcome(game))

    async def ListActs(self, request: api.ListActsRequest, _: Caller) -> api.ListActsResponse:
        request.game_id = request.game_id and parsing.game_id(request)
        return await self.moderator.acts.page(request)


def _asked(request: parsing.RequestWithId, caller: Caller) -> Request:
    note = parsing.note(getattr(request, "note", ""))
    return Request(ACTORS[caller.role], parsing.request_key(request, caller), note)
