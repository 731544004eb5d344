"""PlayerService."""

import math
import secrets
import time
from datetime import UTC, datetime

from hearts.v1 import player_service_pb2 as api
from hearts_locales import Message
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.rpc.service import Caller, anonymous
from hearts_table.accounts.players import Players
from hearts_wire.times import timestamp

_GUEST = Message("Guest {number}")


class PlayerApi:
    def __init__(self, players: Players, tokens: Tokens, token_seconds: float) -> None:
        self._players = players
        self._tokens = tokens
        self._token_seconds = token_seconds

    @anonymous
    async def SignInAsGuest(
        self, request: api.SignInAsGuestRequest, caller: Caller
    ) -> api.SignInAsGuestResponse:
        self._tokens.require_guests()
        name = request.display_name or _GUEST.say(caller.language, number=1000 + secrets.randbelow(9000))
        player, credential = await self._players.add_guest(name)
        return api.SignInAsGuestResponse(
            player=player, access_token=self._token(player), credential=credential
        )

    @anonymous
    async def RenewToken(self, request: api.RenewTokenRequest, _: Caller) -> api.RenewTokenResponse:
        self._tokens.require_guests()
        player = await self._players.with_credential(request.credential)
        return api.RenewTokenResponse(player=player, access_token=self._token(player))

    async def GetPlayer(self, _: api.GetPlayerRequest, caller: Caller) -> api.GetPlayerResponse:
        return api.GetPlayerResponse(player=await self._players.with_id(caller.player_id))

    async def RenamePlayer(
        self, request: api.RenamePlayerRequest, caller: Caller
    ) -> api.RenamePlayerResponse:
        return api.RenamePlayerResponse(
            player=await self._players.rename(caller.player_id, request.display_name)
        )

    async def EraseSelf(self, _: api.EraseSelfRequest, caller: Caller) -> api.EraseSelfResponse:
        await self._players.erase(caller.player_id)
        return api.EraseSelfResponse()

    def _token(self, player: api.Player) -> api.AccessToken:
        expires = datetime.fromtimestamp(math.ceil(time.time() + self._token_seconds), UTC)
        return api.AccessToken(
            token=self._tokens.issue(player.player_id, expires), expire_time=timestamp(expires)
        )
