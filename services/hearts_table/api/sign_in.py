"""PlayerService: signing in and out, and telling one installation from another."""

import hmac
import math
import secrets
import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import httpx
import jwt

from hearts.internal.v1.acts_pb2 import StoredAct
from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import player_service_pb2 as api
from hearts.v1.act_pb2 import ACT_KIND_LINK_DEVICE, ACTOR_PLAYER
from hearts_engine.game.players import Phrase
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.auth.access import Role
from hearts_runtime.auth.accounts import Account
from hearts_runtime.auth.revocations import Revocation
from hearts_runtime.auth.tokens import Tokens, expiry, own_token
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.settings import TableSettings
from hearts_runtime.store.ids import derived_id
from hearts_table.accounts.credentials import Credentials
from hearts_table.accounts.guests import bring_guest, player_of
from hearts_table.accounts.limits import Limits
from hearts_table.accounts.openid import Client, OpenId, StillWaitingError
from hearts_table.accounts.players import Players, player_with
from hearts_table.moderation.acts import Acts
from hearts_table.views.options import characters, presets
from hearts_table.views.table import phrase_text
from hearts_wire.times import timestamp

_GUEST = Message("Guest {number}")


@dataclass(frozen=True)
class SignInApi:
    settings: TableSettings
    players: Players
    credentials: Credentials
    tokens: Tokens
    acts: Acts
    limits: Limits

    async def GetServerOptions(
        self, _: api.GetServerOptionsRequest, caller: Caller
    ) -> api.GetServerOptionsResponse:
        settings = self.settings
        return api.GetServerOptionsResponse(
            guests=settings.guests,
            accounts=bool(settings.oidc_client_id),
            provider_name=httpx.URL(settings.jwt_issuer).host if settings.oidc_client_id else "",
            player_tables=settings.player_tables,
            phrases=[phrase_text(phrase, caller.language) for phrase in Phrase],
            presets=presets(caller.language),
            characters=characters(settings.bot_names, caller.language),
        )

    async def GetInstallation(self, _: api.GetInstallationRequest, __: Caller) -> api.GetInstallationResponse:
        game_key = self.settings.game_key.get_secret_value().encode()
        return api.GetInstallationResponse(installation_id=derived_id(game_key, "installation"))

    async def ProveIssuer(self, request: api.ProveIssuerRequest, _: Caller) -> api.ProveIssuerResponse:
        credential_hash = await self.credentials.hash_beginning_with(request.hash_prefix)
        return api.ProveIssuerResponse(proof=hmac.digest(credential_hash, request.nonce, "sha256"))

    async def SignInAsGuest(
        self, request: api.SignInAsGuestRequest, caller: Caller
    ) -> api.SignInAsGuestResponse:
        self.tokens.require_guests()
        if request.no_rate_limits and caller.role is not Role.OPERATOR:
            raise RefusedError(reasons.REASON_NOT_OPERATOR if caller.token else reasons.REASON_TOKEN_MISSING)
        name = request.display_name or _GUEST.say(caller.language, number=1000 + secrets.randbelow(9000))
        player = await self.players.add_guest(name)
        return api.SignInAsGuestResponse(
            player=player,
            access_token=self._token(player, has_no_rates=request.no_rate_limits),
            credential=await self.credentials.add(player.player_id),
        )

    async def BeginBrowserSignIn(
        self, request: api.BeginBrowserSignInRequest, _: Caller
    ) -> api.BeginBrowserSignInResponse:
        return api.BeginBrowserSignInResponse(
            authorization_url=await self._openid().authorization_url(request)
        )

    async def BeginDeviceSignIn(
        self, _: api.BeginDeviceSignInRequest, __: Caller
    ) -> api.BeginDeviceSignInResponse:
        return await self._openid().new_device_code()

    async def FinishSignIn(self, request: api.FinishSignInRequest, _: Caller) -> api.FinishSignInResponse:
        try:
            account, expires_at = await self._proved_by(request)
        except StillWaitingError as waiting:
            return api.FinishSignInResponse(pending=True, slow_down=waiting.slow_down)
        # Under the lock of the acts, since another device's guest may be taking the account's player's place.
        async with self.acts.recording() as log:
            own_id = await player_of(log, account.account_id)
            await self.tokens.revocations.require_none(own_id)
            outcome = await bring_guest(log, own_id, request.guest_credential)
            player = await player_with(log.rows, await player_of(log, account.account_id))
            credential = await Credentials(log.rows).add(player.player_id, expires_at)
        return api.FinishSignInResponse(
            player=player,
            access_token=self._token(player, expires_at),
            credential=credential,
            guest_outcome=outcome,
        )

    async def CreateLinkCode(
        self, _: api.CreateLinkCodeRequest, caller: Caller
    ) -> api.CreateLinkCodeResponse:
        if (await self.players.with_id(caller.player_id)).account_id:
            raise RefusedError(reasons.REASON_HAS_ACCOUNT)
        code, expires_at = await self.credentials.new_link_code(caller.player_id)
        return api.CreateLinkCodeResponse(code=code, expire_time=timestamp(expires_at))

    async def SignInWithLinkCode(
        self, request: api.SignInWithLinkCodeRequest, _: Caller
    ) -> api.SignInWithLinkCodeResponse:
        self.tokens.require_guests()
        player_id = await self.credentials.use_link_code(request.code)
        await self.tokens.revocations.require_none(player_id)
        async with self.acts.recording() as log:
            credential = await Credentials(log.rows).add(player_id)
            await log.add(StoredAct(kind=ACT_KIND_LINK_DEVICE, actor=ACTOR_PLAYER, player_id=player_id))
        player = await self.players.with_id(player_id)
        return api.SignInWithLinkCodeResponse(
            player=player, access_token=self._token(player), credential=credential
        )

    async def RenewToken(self, request: api.RenewTokenRequest, caller: Caller) -> api.RenewTokenResponse:
        credential = await self.credentials.find(request.credential)
        if credential is None:
            raise RefusedError(reasons.REASON_CREDENTIAL_INVALID)
        self.limits.count_renewal(caller, credential.player_id)
        if credential.needs_sign_in:
            raise RefusedError(reasons.REASON_SIGN_IN_NEEDED)
        if not credential.account_id:
            self.tokens.require_guests()
        await self.tokens.revocations.require_none(credential.player_id)
        player = await self.players.with_id(credential.player_id)
        return api.RenewTokenResponse(player=player, access_token=self._token(player, credential.expires_at))

    async def SignOut(self, request: api.SignOutRequest, _: Caller) -> api.SignOutResponse:
        await self.credentials.sign_out(request.credential)
        return api.SignOutResponse()

    async def _proved_by(self, request: api.FinishSignInRequest) -> tuple[Account, datetime]:
        """Who is signing in, and until when."""
        seconds: float = self.settings.sign_in_days * 86_400
        match request.WhichOneof("proof"):
            case "authorization_code":
                claims = await self._openid().person_with_code(request.authorization_code)
            case "device_code":
                claims = await self._openid().person_at_device(request.device_code)
            case "provider_token":
                holder = await self.tokens.check_provider_token(request.provider_token)
                if holder.revocation is Revocation.ERASED:
                    raise holder.revocation.refusal(holder.player_id)
                # A short-lived token must not buy a longer life, or the provider could shut nobody out.
                claims = jwt.decode(request.provider_token, options={"verify_signature": False})
                seconds = min(expiry(claims) - time.time(), seconds)
            case _:
                raise RefusedError(reasons.REASON_INVALID_COMMAND)
        account = await self.tokens.account_of(claims)
        await self.players.welcome(account, claims)
        return account, clock.now() + timedelta(seconds=seconds)

    def _openid(self) -> OpenId:
        settings = self.settings
        if not (self.tokens.provider and settings.oidc_client_id):
            raise RefusedError(reasons.REASON_ACCOUNTS_OFF)
        browser = Client(settings.oidc_client_id, settings.oidc_client_secret)
        device = Client(settings.oidc_device_client_id, settings.oidc_device_client_secret)
        return OpenId(self.tokens.provider, browser, device if device.client_id else browser)

    def _token(
        self, player: api.Player, signed_in_until: datetime | None = None, *, has_no_rates: bool = False
    ) -> api.AccessToken:
        seconds = self.settings.token_seconds
        if signed_in_until:
            seconds = min(seconds, (signed_in_until - clock.now()).total_seconds())
        expires = datetime.fromtimestamp(math.ceil(time.time() + seconds), UTC)
        token = own_token(
            self.settings.token_key.get_secret_value(),
            player.player_id,
            expires,
            has_account=bool(player.account_id),
            has_no_rates=has_no_rates,
        )
        return api.AccessToken(token=token, expire_time=timestamp(expires))
