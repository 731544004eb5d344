"""All that is stored about a player, as one JSON document that is never whole in memory."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

import grpc
from google.protobuf.json_format import MessageToJson
from google.protobuf.message import Message

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.act_pb2 import ACT_KIND_REPORT
from hearts.v1.admin_service_pb2 import ListActsRequest
from hearts.v1.scoring_service_pb2 import GetStatisticsRequest, ListResultsRequest
from hearts.v1.scoring_service_pb2_grpc import ScoringServiceStub
from hearts_runtime.rpc.channels import Replicas
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_table.leagues.directory import LeagueDirectory
from hearts_table.moderation.acts import Acts
from hearts_table.store.listing import Listing
from hearts_table.tournaments.directory import Directory
from hearts_table.views.viewing import Viewing

FORMAT = "hearts-data/1"
PAGE = 100
SCORING_SECONDS = 30
_WITHOUT_A_RECORD = (
    reasons.REASON_NO_FINISHED_DEAL,
    reasons.REASON_DAILY_CLOSED,
    reasons.REASON_DEAL_NOT_PLAYED,
)


@dataclass(frozen=True)
class Downloads:
    viewing: Viewing
    listing: Listing
    directory: Directory
    leagues: LeagueDirectory
    acts: Acts
    scoring: Replicas

    async def parts(self, player_id: str, caller: Caller) -> AsyncIterator[str]:
        player = await self.viewing.players.with_id(player_id)
        scoring = ScoringServiceStub(self.scoring.channel())
        metadata = (("authorization", f"Bearer {caller.token}"),)

        async def results() -> AsyncIterator[str]:
            request = ListResultsRequest(player_id=player_id, page_size=PAGE)
            while True:
                page = await scoring.ListResults(request, metadata=metadata, timeout=SCORING_SECONDS)
                for result in page.results:
                    yield _json(result)
                request.page_token = page.next_page_token
                if not request.page_token:
                    return

        try:
            statistics = await scoring.GetStatistics(
                GetStatisticsRequest(player_id=player_id), metadata=metadata, timeout=SCORING_SECONDS
            )
            yield f'{{"format": "{FORMAT}",\n"player": {_json(player)},\n"statistics": {_json(statistics)}'
            lists = {
                "results": results(),
                "acts": self._acts(player_id),
                "tournaments": (_json(each) async for each in self.directory.all_of(player_id)),
                "leagues": (_json(each) async for each in self.leagues.all_of(player_id)),
                "games": self._games(player_id, caller),
            }
            for key, items in lists.items():
                yield f',\n"{key}": ['
                separator = "\n"
                async for item in items:
                    yield separator + item
                    separator = ",\n"
                yield "]"
            yield "}\n"
        except grpc.aio.AioRpcError:
            raise RefusedError(reasons.REASON_UNAVAILABLE) from None

    async def _acts(self, player_id: str) -> AsyncIterator[str]:
        """Nobody learns from this who reported them, or the operator's notes."""
        request = ListActsRequest(player_id=player_id, page_size=PAGE)
        while True:
            page = await self.acts.page(request)
            for act in page.acts:
                if act.kind != ACT_KIND_REPORT or act.other_player_id == player_id:
                    act.note = ""
                    yield _json(act)
            request.page_token = page.next_page_token
            if not request.page_token:
                return

    async def _games(self, player_id: str, caller: Caller) -> AsyncIterator[str]:
        async for game in self.listing.all(player_id):
            try:
                record = await self.viewing.record(game.game_id, caller)
            except RefusedError as refusal:
                if refusal.reason not in _WITHOUT_A_RECORD:
                    raise
                record = "null"
            yield f'{{"summary": {_json(game)}, "record": {record}}}'


def _json(message: Message) -> str:
    return MessageToJson(
        message,
        preserving_proto_field_name=True,
        indent=None,
        always_print_fields_with_no_presence=True,
        ensure_ascii=False,
    )
