"""AdminService, but for `FollowResults`, which is scoring's."""

from dataclasses import dataclass

from google.protobuf.json_format import MessageToJson
from google.protobuf.message import DecodeError

from hearts.internal.v1.events_pb2 import Event
from hearts.v1 import admin_service_pb2 as api
from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import AbortGame
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller, operators_only
from hearts_runtime.store.reader import Reader
from hearts_table.accounts.erasing import Eraser
from hearts_table.accounts.players import Players
from hearts_table.api import parsing
from hearts_table.games.registry import Games
from hearts_table.lobby.lobbies import Lobbies
from hearts_table.store.listing import Listing
from hearts_table.views import game as views
from hearts_table.views.viewing import Viewing
from hearts_wire.times import timestamp


@dataclass(frozen=True)
class AdminApi:
    reader: Reader
    games: Games
    lobbies: Lobbies
    listing: Listing
    players: Players
    eraser: Eraser
    viewing: Viewing

    @operators_only
    async def SeatPlayers(self, request: api.SeatPlayersRequest, caller: Caller) -> api.SeatPlayersResponse:
        people, key = parsing.seating(request.player_ids), parsing.request_key(request, caller)
        options = parsing.table_options(request.options, self.lobbies.turn_time)
        game = await self.games.first_answer(key)
        if game is None:
            for player_id in filter(None, people):
                await self.players.with_id(player_id)
            game = await self.lobbies.seat(people, options, key)
        return api.SeatPlayersResponse(game=await self.viewing.view(*game, caller))

    @operators_only
    async def FindGames(self, request: api.FindGamesRequest, _: Caller) -> api.FindGamesResponse:
        player_id = parsing.player_id(request.player_id) if request.player_id else None
        overdue_by = parsing.overdue_by(request.overdue_by) if request.HasField("overdue_by") else None
        page = await self.listing.page(request, player_id, overdue_by=overdue_by)
        return api.FindGamesResponse(games=page.games, next_page_token=page.next_token)

    @operators_only
    async def InspectGame(self, request: api.InspectGameRequest, _: Caller) -> api.InspectGameResponse:
        stream = await self.reader.events(parsing.game_id(request))
        if not stream:
            raise RefusedError(reasons.REASON_GAME_NOT_FOUND)
        events = [
            api.InspectedEvent(version=version, event_time=timestamp(at), json=_json(data))
            for version, at, data in stream
        ]
        return api.InspectGameResponse(events=events)

    @operators_only
    async def AbortGame(self, request: api.AbortGameRequest, caller: Caller) -> api.AbortGameResponse:
        key = parsing.request_key(request, caller)
        ended = await self.games.perform(parsing.game_id(request), AbortGame(), key)
        return api.AbortGameResponse(outcome=views.outcome(ended.game))

    @operators_only
    async def ErasePlayer(self, request: api.ErasePlayerRequest, _: Caller) -> api.ErasePlayerResponse:
        erased = await self.eraser.erase(parsing.player_id(request.player_id))
        return api.ErasePlayerResponse(found=erased)


def _json(data: bytes) -> str:
    """An event that this replica cannot read is shown too, since that may be why the operator is looking."""
    try:
        event = Event.FromString(data)
    except DecodeError:
        event = Event()
    if event.WhichOneof("kind") is None:
        return f'{{"unreadable": "{data.hex()}"}}'
    return MessageToJson(
        event, preserving_proto_field_name=True, indent=None, always_print_fields_with_no_presence=True
    )
