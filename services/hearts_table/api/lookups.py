"""TableService: looking at games, and back on them."""

from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import table_service_pb2 as api
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_table.api import parsing
from hearts_table.api.sources import source_of
from hearts_table.bots.mistakes import Mistakes
from hearts_table.bots.reviews import Reviews
from hearts_table.lobby.invitations import Invitations
from hearts_table.store.listing import Listing
from hearts_table.views import advice
from hearts_table.views import game as views
from hearts_table.views.mistakes import by_kind
from hearts_table.views.viewing import Viewing
from hearts_text.advice import seat_names
from hearts_wire.times import timestamp

_ID_OR_CODE = Message("Give a game's id or its invite code, not both.")


@dataclass(frozen=True)
class LookupApi:
    viewing: Viewing
    listing: Listing
    invitations: Invitations
    reviews: Reviews
    mistakes: Mistakes

    async def GetGame(self, request: api.GetGameRequest, caller: Caller) -> api.GetGameResponse:
        began = clock.now()
        if not request.invite_code:
            now = await self.viewing.latest(game_id := parsing.game_id(request), caller)
        elif request.game_id:
            raise RefusedError(reasons.REASON_INVALID_COMMAND, _ID_OR_CODE)
        else:
            game_id, now = await self.invitations.find(parsing.invite_code(request.invite_code), caller)
        self.viewing.games.connections.called(game_id, now.game, caller.player_id, began)
        view = await self.viewing.view(game_id, now, caller)
        return api.GetGameResponse(game=view, server_time=timestamp(clock.now()))

    async def ListGames(self, request: api.ListGamesRequest, caller: Caller) -> api.ListGamesResponse:
        page = await self.listing.page(request, caller.player_id, unfinished_only=request.unfinished_only)
        return api.ListGamesResponse(games=page.games, next_page_token=page.next_token)

    async def ReplayGame(self, request: api.ReplayGameRequest, caller: Caller) -> api.ReplayGameResponse:
        game_id = parsing.game_id(request)
        now = await self.viewing.latest(game_id, caller)
        deals = filter(None, [*views.open_deals(now.game), views.deal_cut_short(now.game)])
        return api.ReplayGameResponse(game=await self.viewing.view(game_id, now, caller), deals=deals)

    async def ExportGame(self, request: api.ExportGameRequest, caller: Caller) -> api.ExportGameResponse:
        record = await self.viewing.record(
            parsing.game_id(request), caller, with_details=request.with_details
        )
        return api.ExportGameResponse(record=record)

    async def ReviewGame(self, request: api.ReviewGameRequest, caller: Caller) -> api.ReviewGameResponse:
        seat, deals = parsing.seat(request), parsing.deals(request)
        with self.reviews.place_for(caller.player_id):
            game_id, game = await source_of(request, caller, self.viewing)
            names = await self.viewing.players.names_at(game) if game_id else seat_names(caller.language)
            if seat is None:
                seat = game.seat_of(caller.player_id) or 0
            judged = await self.reviews.judge(game_id, game, seat, deals)
            return advice.review(seat, judged, names, caller.language)

    async def ListMistakes(
        self, request: api.ListMistakesRequest, caller: Caller
    ) -> api.ListMistakesResponse:
        max_games = parsing.max_games(request)
        with self.reviews.place_for(caller.player_id):
            findings = await self.mistakes.of(caller.player_id, max_games)
        names = await self.viewing.players.names_in(*(mistake.game for mistake in findings.mistakes))
        return by_kind(findings, names, caller.language)
