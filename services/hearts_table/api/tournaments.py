"""TournamentService."""

from dataclasses import dataclass
from datetime import UTC, datetime

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import tournament_service_pb2 as api
from hearts_engine.play.rules import STANDARD
from hearts_locales import Message
from hearts_runtime.rpc.fields import uuid_from
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.tournaments import MAX_DEALS
from hearts_table.api import parsing
from hearts_table.tournaments.directory import Directory
from hearts_table.tournaments.entries import Entries
from hearts_table.tournaments.opening import Openings, TournamentOptions
from hearts_table.views.viewing import Viewing

USUAL_DEALS = 4

_DEALS_STAND_ALONE = Message(
    "A tournament's deals are scored one by one, so its rules take no target score or length of game."
)
_ONE_LIST = Message("Ask for a league's tournaments or for the weekly ones, not both.")


@dataclass(frozen=True)
class TournamentApi:
    openings: Openings
    directory: Directory
    entries: Entries
    viewing: Viewing

    async def CreateTournament(
        self, request: api.CreateTournamentRequest, caller: Caller
    ) -> api.CreateTournamentResponse:
        opened = await self.openings.private(_options(request), parsing.request_key(request, caller))
        [shown] = await self.directory.shown([opened], caller.player_id)
        return api.CreateTournamentResponse(tournament=shown)

    async def GetTournament(
        self, request: api.GetTournamentRequest, caller: Caller
    ) -> api.GetTournamentResponse:
        tournament = await self.directory.named(request.tournament, caller)
        [shown] = await self.directory.shown([tournament], caller.player_id)
        return api.GetTournamentResponse(tournament=shown)

    async def ListTournaments(
        self, request: api.ListTournamentsRequest, caller: Caller
    ) -> api.ListTournamentsResponse:
        if request.weekly and request.league_id:
            raise RefusedError(reasons.REASON_INVALID_COMMAND, _ONE_LIST)
        return await self.directory.page(request, caller.player_id)

    async def StartTournamentDeal(
        self, request: api.StartTournamentDealRequest, caller: Caller
    ) -> api.StartTournamentDealResponse:
        key = parsing.request_key(request, caller)
        tournament = await self.directory.named(request.tournament, caller)
        game_id, moment = await self.entries.next_deal(tournament, request.seen, key)
        return api.StartTournamentDealResponse(game=await self.viewing.view(game_id, moment, caller))


def _options(request: api.CreateTournamentRequest) -> TournamentOptions:
    deal_count = request.deal_count if request.HasField("deal_count") else USUAL_DEALS
    if not 1 <= deal_count <= MAX_DEALS:
        raise RefusedError(reasons.REASON_INVALID_DEAL_COUNT)
    rules = parsing.rules(request.rules)
    if rules.deals or rules.target_score != STANDARD.target_score:
        raise RefusedError(reasons.REASON_INVALID_RULES, _DEALS_STAND_ALONE)
    return TournamentOptions(
        parsing.title(request.name) if request.name.strip() else "",
        deal_count,
        rules,
        parsing.level(request.level),
        _close_time(request),
        request.league_id and uuid_from(request.league_id, reasons.REASON_LEAGUE_NOT_FOUND),
    )


def _close_time(request: api.CreateTournamentRequest) -> datetime | None:
    try:
        return request.close_time.ToDatetime(UTC) if request.HasField("close_time") else None
    except ValueError:
        raise RefusedError(reasons.REASON_INVALID_CLOSE_TIME) from None
