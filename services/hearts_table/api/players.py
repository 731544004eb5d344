"""PlayerService."""

import math
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from hearts.v1 import player_service_pb2 as api
from hearts_locales import Message
from hearts_runtime.auth.erasures import ErasedError
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.rpc.service import Caller, anonymous
from hearts_table.accounts.erasing import Eraser
from hearts_table.accounts.limits import Limits
from hearts_table.accounts.players import Players
from hearts_wire.times import timestamp

_GUEST = Message("Guest {number}")


@dataclass(frozen=True)
class PlayerApi:
    players: Players
    eraser: Eraser
    limits: Limits
    tokens: Tokens
    token_seconds: float

    @anonymous
    async def SignInAsGuest(
        self, request: api.SignInAsGuestRequest, caller: Caller
    ) -> api.SignInAsGuestResponse:
        self.tokens.require_guests()
        if request.no_rate_limits:
            self.tokens.require_operator(caller.token)
        name = request.display_name or _GUEST.say(caller.language, number=1000 + secrets.randbelow(9000))
        player, credential = await self.players.add_guest(name)
        return api.SignInAsGuestResponse(
            player=player, access_token=self._token(player, request.no_rate_limits), credential=credential
        )

    @anonymous
    async def RenewToken(self, request: api.RenewTokenRequest, caller: Caller) -> api.RenewTokenResponse:
        self.tokens.require_guests()
        player = await self.players.with_credential(request.credential)
        self.limits.count_renewal(caller, player.player_id)
        return api.RenewTokenResponse(player=player, access_token=self._token(player))

    async def GetPlayer(self, _: api.GetPlayerRequest, caller: Caller) -> api.GetPlayerResponse:
        return api.GetPlayerResponse(player=await self.players.with_id(caller.player_id))

    async def RenamePlayer(
        self, request: api.RenamePlayerRequest, caller: Caller
    ) -> api.RenamePlayerResponse:
        return api.RenamePlayerResponse(
            player=await self.players.rename(caller.player_id, request.display_name)
        )

    @anonymous
    async def EraseSelf(self, _: api.EraseSelfRequest, caller: Caller) -> api.EraseSelfResponse:
        """It checks the token itself, so that a call which is repeated succeeds again."""
        with suppress(ErasedError):
            await self.eraser.erase((await self.tokens.holder_of(caller.token)).player_id)
        return api.EraseSelfResponse()

    def _token(self, player: api.Player, has_no_rates: bool = False) -> api.AccessToken:
        expires = datetime.fromtimestamp(math.ceil(time.time() + self.token_seconds), UTC)
        return api.AccessToken(
            token=self.tokens.issue(player.player_id, expires, has_no_rates), expire_time=timestamp(expires)
        )
