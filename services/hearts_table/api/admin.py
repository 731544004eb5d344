"""AdminService: making, finding and inspecting games. `FollowResults` is scoring's."""

from dataclasses import dataclass

from google.protobuf.json_format import MessageToJson
from google.protobuf.message import DecodeError

from hearts.internal.v1.events_pb2 import Event
from hearts.v1 import admin_service_pb2 as api
from hearts.v1 import errors_pb2 as reasons
from hearts_engine.play.seats import SEATS, BySeat
from hearts_runtime.auth.access import WHO_MAY
from hearts_runtime.auth.accounts import player_meant_by, players_meant_by
from hearts_runtime.auth.revocations import Revocation, Revocations
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Database
from hearts_runtime.store.reader import Reader
from hearts_table.api import parsing
from hearts_table.games.registry import Games
from hearts_table.lobby.lobbies import Lobbies
from hearts_table.moderation.acts import ACTORS
from hearts_table.store.listing import Listing
from hearts_table.views.viewing import Viewing
from hearts_wire.times import timestamp


@dataclass(frozen=True)
class AdminApi:
    database: Database
    games: Games
    lobbies: Lobbies
    listing: Listing
    viewing: Viewing
    revocations: Revocations

    async def DescribeKey(self, _: api.DescribeKeyRequest, caller: Caller) -> api.DescribeKeyResponse:
        calls = [call for call, allowed in WHO_MAY.items() if caller.role in allowed]
        return api.DescribeKeyResponse(actor=ACTORS[caller.role], calls=sorted(calls))

    async def SeatPlayers(self, request: api.SeatPlayersRequest, caller: Caller) -> api.SeatPlayersResponse:
        people = await self._people_in(request)
        key = parsing.request_key(request, caller)
        options = parsing.table_options(request.options, self.lobbies.turn_time)._replace(
            label=parsing.label(request.label), rated=request.rated if request.HasField("rated") else None
        )
        game = await self.games.first_answer(key)
        if game is None:
            for player_id in filter(None, people):
                revocation = await self.revocations.of(player_id)
                if revocation is Revocation.BANNED:
                    raise revocation.refusal(player_id)
                if revocation and await self._people_in(request) != people:
                    raise RefusedError(reasons.REASON_UNAVAILABLE)  # an account's player has just changed
                if revocation:
                    raise RefusedError(reasons.REASON_PLAYER_NOT_FOUND, metadata={"player_id": player_id})
            game = await self.lobbies.seat(people, options, key)
        return api.SeatPlayersResponse(game=await self.viewing.view(*game, caller))

    async def _people_in(self, request: api.SeatPlayersRequest) -> BySeat[str | None]:
        named = request.player_ids[: len(SEATS) + 1]
        return parsing.seating(
            [await player_meant_by(self.database.rows, each) if each else None for each in named]
        )

    async def FindGames(self, request: api.FindGamesRequest, _: Caller) -> api.FindGamesResponse:
        page = await self.listing.page(
            request,
            *(await players_meant_by(self.database, request.player_id) if request.player_id else ()),
            unfinished_only=request.unfinished_only,
            overdue_by=parsing.overdue_by(request.overdue_by) if request.HasField("overdue_by") else None,
            label=parsing.label(request.label),
        )
        return api.FindGamesResponse(games=page.games, next_page_token=page.next_token)

    async def InspectGame(self, request: api.InspectGameRequest, _: Caller) -> api.InspectGameResponse:
        stream = await Reader(self.database.rows).events(parsing.game_id(request))
        if not stream:
            raise RefusedError(reasons.REASON_GAME_NOT_FOUND)
        events = [
            api.InspectedEvent(version=version, event_time=timestamp(at), json=_json(data))
            for version, at, data in stream
        ]
        return api.InspectGameResponse(events=events)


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
