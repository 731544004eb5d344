"""Signed, short-lived proof of who is calling."""

import hmac
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

import jwt

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.auth.erasures import RECHECK_SECONDS, ErasedError, Erasures
from hearts_runtime.auth.gateway import GatewayKey
from hearts_runtime.auth.provider import KEYS_SECONDS, Provider
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.settings import ApiSettings

OnProviderToken: TypeAlias = Callable[[str, Mapping[str, Any]], Awaitable[None]]
"""Called with the player's id and the claims, before a provider's token is first used."""

CACHE_SIZE = 100_000
_ALGORITHM = "HS256"
_ISSUER = "hearts"
_NO_RATES = "no_rates"
_LONGEST_TOKEN_SECONDS = 86_400
"""A provider's token that does not say when it was issued is taken to be this old."""


class Holder(NamedTuple):
    """What a token says."""

    player_id: str
    valid_until: float
    """When it must be checked again."""
    has_no_rates: bool = False


def guest_token(key: str, player_id: str, expires: datetime, has_no_rates: bool = False) -> str:
    claims = {"iss": _ISSUER, "sub": player_id, "exp": expires}
    return jwt.encode(claims | {_NO_RATES: True} if has_no_rates else claims, key, _ALGORITHM)


class Tokens:
    def __init__(
        self,
        key: str,
        erasures: Erasures,
        operator_key: str | None = None,
        *,
        other_keys: Sequence[str] = (),
        gateway_key: GatewayKey | None = None,
        guests: bool = True,
        provider: Provider | None = None,
        on_provider_token: OnProviderToken | None = None,
    ) -> None:
        self._keys = (key, *other_keys)
        self._erasures = erasures
        self._operator_key = operator_key
        self.gateway_key = gateway_key or GatewayKey()
        self._guests = guests
        self._provider = provider
        self._on_provider_token = on_provider_token
        # A signature check costs more than a move, and a player sends the same token with each.
        self._checked: OrderedDict[str, Holder] = OrderedDict()

    @staticmethod
    def from_settings(
        settings: ApiSettings, erasures: Erasures, on_provider_token: OnProviderToken | None = None
    ) -> "Tokens":
        url = settings.jwks_url
        return Tokens(
            settings.token_key.get_secret_value(),
            erasures,
            settings.operator_key.get_secret_value() if settings.operator_key else None,
            other_keys=[key.get_secret_value() for key in settings.other_token_keys],
            gateway_key=GatewayKey(settings.gateway_key),
            guests=settings.guests,
            provider=Provider(url, settings.jwt_issuer, settings.jwt_audience) if url else None,
            on_provider_token=on_provider_token,
        )

    def issue(self, player_id: str, expires: datetime, has_no_rates: bool) -> str:
        return guest_token(self._keys[0], player_id, expires, has_no_rates)

    async def holder_of(self, token: str) -> Holder:
        checked = self._checked.get(token)
        if checked is None or checked.valid_until <= time.time():
            checked = self._checked[token] = await self._check(token)
            self._evict_oldest()
        if self._erasures.is_recent(checked.player_id):
            raise ErasedError
        return checked

    def _evict_oldest(self) -> None:
        checked, now = self._checked, time.time()
        while checked and (len(checked) > CACHE_SIZE or next(iter(checked.values())).valid_until <= now):
            checked.popitem(last=False)

    def require_guests(self) -> None:
        if not self._guests:
            raise RefusedError(reasons.REASON_GUESTS_OFF)

    def is_operator(self, token: str) -> bool:
        """While no operator's key is set, nobody is."""
        return bool(self._operator_key and hmac.compare_digest(token.encode(), self._operator_key.encode()))

    def require_operator(self, token: str) -> None:
        if not token:
            raise RefusedError(reasons.REASON_TOKEN_MISSING)
        if not self.is_operator(token):
            raise RefusedError(reasons.REASON_NOT_OPERATOR)

    async def _check(self, token: str) -> Holder:
        if not token:
            raise RefusedError(reasons.REASON_TOKEN_MISSING)
        try:
            if self._provider and jwt.get_unverified_header(token).get("alg") != _ALGORITHM:
                return await self._check_provider_token(token, self._provider)
            return await self._check_guest_token(token)
        except jwt.PyJWTError:
            raise RefusedError(reasons.REASON_TOKEN_INVALID) from None

    async def _check_guest_token(self, token: str) -> Holder:
        for key in self._keys:
            with suppress(jwt.InvalidSignatureError):
                claims = jwt.decode(
                    token,
                    key,
                    [_ALGORITHM],
                    issuer=_ISSUER,
                    options={"require": ["sub", "exp"], "verify_exp": False},
                )
                self.require_guests()
                valid_until = min(_expiry(claims), time.time() + RECHECK_SECONDS)
                await self._erasures.require_guest(claims["sub"])
                return Holder(claims["sub"], valid_until, _NO_RATES in claims)
        raise jwt.InvalidSignatureError

    async def _check_provider_token(self, token: str, provider: Provider) -> Holder:
        claims = await provider.claims(token)
        valid_until = min(_expiry(claims), time.time() + min(KEYS_SECONDS, RECHECK_SECONDS))
        first_id, issued_at = provider.player_id(claims["sub"]), claims.get("iat")
        player_id = await self._erasures.successor_of(
            first_id, float(issued_at or time.time() - _LONGEST_TOKEN_SECONDS)
        )
        if self._on_provider_token:
            # The name in the token is the one that was erased.
            await self._on_provider_token(player_id, claims if player_id == first_id else {})
        return Holder(player_id, valid_until)


def _expiry(claims: Mapping[str, Any]) -> float:
    expires = claims["exp"]
    if not isinstance(expires, int | float):
        raise jwt.DecodeError
    if expires <= time.time():
        raise RefusedError(reasons.REASON_TOKEN_EXPIRED)
    return expires
