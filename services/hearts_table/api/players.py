"""PlayerService: what a player who has signed in may do, outside their games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass

from grpc import StatusCode

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import player_service_pb2 as api
from hearts.v1.act_pb2 import ACTOR_PLAYER
from hearts_locales import Message
from hearts_runtime.auth.access import KEYS
from hearts_runtime.auth.revocations import Revocation
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.rpc.fields import uuid_from
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Database
from hearts_table.accounts.downloads import Downloads
from hearts_table.accounts.players import Players
from hearts_table.api import parsing
from hearts_table.moderation.moderator import Moderator
from hearts_table.moderation.reports import Reports
from hearts_table.notifications.followers import Followers
from hearts_table.notifications.inbox import Cursor
from hearts_table.streams.outbox import Outbox, Outboxes
from hearts_table.views.encoding import Field

_SERVER_TIME = Field(api.WatchNotificationsResponse.SERVER_TIME_FIELD_NUMBER)
_ANOTHER_PLAYER = Message("That player has been erased or replaced. Start again without a cursor.")


@dataclass(frozen=True)
class PlayerApi:
    database: Database
    players: Players
    tokens: Tokens
    moderator: Moderator
    reports: Reports
    downloads: Downloads
    followers: Followers
    outboxes: Outboxes

    async def GetPlayer(self, _: api.GetPlayerRequest, caller: Caller) -> api.GetPlayerResponse:
        return api.GetPlayerResponse(player=await self.players.with_id(caller.player_id))

    async def RenamePlayer(
        self, request: api.RenamePlayerRequest, caller: Caller
    ) -> api.RenamePlayerResponse:
        return api.RenamePlayerResponse(
            player=await self.players.rename(caller.player_id, request.display_name)
        )

    def WatchNotifications(
        self, request: api.WatchNotificationsRequest, caller: Caller
    ) -> AsyncIterator[bytes]:
        async def follow(outbox: Outbox) -> None:
            player_id = await caller.subject(self.database, request.player_id)
            cursor = Cursor.parse(request.cursor) if request.cursor else None
            skipped = request.skip_turns_of_game_id
            skipped = skipped and uuid_from(skipped, reasons.REASON_INVALID_GAME_ID)
            async with self._while_they_play(player_id) if caller.role in KEYS else nullcontext():
                await self.followers.follow(player_id, cursor, skipped, caller.language, outbox.put)

        return self.outboxes.stream(follow, _SERVER_TIME)

    async def Report(self, request: api.ReportRequest, caller: Caller) -> api.ReportResponse:
        player_id = request.player_id and parsing.player_id(request.player_id)
        game_id = request.game_id and parsing.game_id(request)
        await self.reports.add(request.complaint, player_id, game_id, parsing.request_key(request, caller))
        return api.ReportResponse()

    async def DownloadData(self, request: api.DownloadDataRequest, caller: Caller) -> AsyncIterator[bytes]:
        async for text in self.downloads.parts(
            await caller.subject(self.database, request.player_id), caller
        ):
            yield api.DownloadDataResponse(text=text).SerializeToString()

    async def EraseSelf(self, _: api.EraseSelfRequest, caller: Caller) -> api.EraseSelfResponse:
        """It checks the token itself, so that a call which is repeated succeeds again."""
        holder = await self.tokens.holder_even_if_revoked(caller.token)
        if holder.revocation is None:
            await self.moderator.erase(holder.player_id, ACTOR_PLAYER)
        elif holder.revocation is not Revocation.ERASED:
            raise holder.revocation.refusal(holder.player_id)
        return api.EraseSelfResponse()

    @asynccontextmanager
    async def _while_they_play(self, player_id: str) -> AsyncIterator[None]:
        """A key's stream must not stay, silent, with a player whom a guest has replaced."""
        await self.players.with_id(player_id)
        await self.tokens.revocations.require_none(player_id)
        try:
            async with self.tokens.revocations.interrupting(player_id):
                yield
        except RefusedError as refusal:
            if refusal.status is StatusCode.UNAUTHENTICATED:
                raise RefusedError(reasons.REASON_SNAPSHOT_NEEDED, _ANOTHER_PLAYER) from None
            raise
