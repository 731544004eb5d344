"""Proof of who is calling: a player's short-lived token, or a key."""

import hmac
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

import jwt

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.auth.access import Role
from hearts_runtime.auth.accounts import Account, account_with
from hearts_runtime.auth.gateway import GatewayKey
from hearts_runtime.auth.provider import KEYS_SECONDS, Provider
from hearts_runtime.auth.revocations import RECHECK_SECONDS, Revocation, Revocations
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.settings import ApiSettings
from hearts_runtime.store.database import Database

Claims: TypeAlias = Mapping[str, Any]
Welcome: TypeAlias = Callable[[Account, Claims], Awaitable[None]]
"""Called before a provider's token is first used."""

CACHE_SIZE = 100_000
_ALGORITHM = "HS256"
_ISSUER = "hearts"
_NO_RATES = "no_rates"
_HAS_ACCOUNT = "account"
_LONGEST_TOKEN_SECONDS = 86_400
"""A provider's token that does not say when it was issued is taken to be this old."""


class Holder(NamedTuple):
    """What a token says, and what the store said of its player."""

    player_id: str
    valid_until: float
    """When it must be checked again."""
    revocation: Revocation | None
    has_no_rates: bool = False
    is_guest: bool = False


def own_token(
    key: str, player_id: str, expires: datetime, *, has_account: bool = False, has_no_rates: bool = False
) -> str:
    marks = {name: True for name, is_so in ((_HAS_ACCOUNT, has_account), (_NO_RATES, has_no_rates)) if is_so}
    return jwt.encode({"iss": _ISSUER, "sub": player_id, "exp": expires} | marks, key, _ALGORITHM)


class Tokens:
    def __init__(
        self,
        settings: ApiSettings,
        database: Database,
        revocations: Revocations,
        welcome: Welcome | None = None,
    ) -> None:
        self.revocations = revocations
        self.gateway_key = GatewayKey(settings.gateway_key)
        self.provider = Provider(settings.jwt_issuer, settings.jwks_url) if settings.jwt_issuer else None
        self._settings = settings
        self._database = database
        self._welcome = welcome
        self._signing_keys = [
            key.get_secret_value() for key in (settings.token_key, *settings.other_token_keys)
        ]
        keys = {
            Role.OPERATOR: settings.operator_key,
            Role.BACKEND: settings.backend_key,
            Role.SUPPORT: settings.support_key,
        }
        self._keys = {role: key.get_secret_value().encode() for role, key in keys.items() if key}
        # A signature check costs more than a move, and a player sends the same token with each.
        self._checked: OrderedDict[str, tuple[Holder, float]] = OrderedDict()

    def role_of_key(self, token: str) -> Role | None:
        for role, key in self._keys.items():
            if hmac.compare_digest(token.encode(), key):
                return role
        return None

    def require_guests(self) -> None:
        if not self._settings.guests:
            raise RefusedError(reasons.REASON_GUESTS_OFF)

    async def holder_of(self, token: str) -> Holder:
        holder = await self.holder_even_if_revoked(token)
        if holder.revocation:
            raise holder.revocation.refusal(holder.player_id)
        return holder

    async def holder_even_if_revoked(self, token: str) -> Holder:
        holder, checked_at = self._checked.get(token, (None, 0))
        if (
            holder is None
            or holder.valid_until <= time.time()
            or checked_at <= self.revocations.changed_at(holder.player_id)
        ):
            checked_at = time.monotonic()
            holder = await self._check(token)
            self._checked[token] = holder, checked_at
            self._evict_oldest()
        return holder

    async def account_of(self, claims: Claims) -> Account:
        """For the claims of a provider's token."""
        assert self.provider is not None
        return await account_with(self._database, self.provider.account_id(claims["sub"]))

    def _evict_oldest(self) -> None:
        checked, now = self._checked, time.time()
        while checked and (len(checked) > CACHE_SIZE or next(iter(checked.values()))[0].valid_until <= now):
            checked.popitem(last=False)

    async def _check(self, token: str) -> Holder:
        if not token:
            raise RefusedError(reasons.REASON_TOKEN_MISSING)
        try:
            if jwt.get_unverified_header(token).get("alg") == _ALGORITHM:
                return await self._check_own_token(token)
        except jwt.PyJWTError:
            raise RefusedError(reasons.REASON_TOKEN_INVALID) from None
        return await self.check_provider_token(token)

    async def _check_own_token(self, token: str) -> Holder:
        for key in self._signing_keys:
            with suppress(jwt.InvalidSignatureError):
                claims = jwt.decode(
                    token,
                    key,
                    [_ALGORITHM],
                    issuer=_ISSUER,
                    options={"require": ["sub", "exp"], "verify_exp": False},
                )
                if is_guest := _HAS_ACCOUNT not in claims:
                    self.require_guests()
                valid_until = min(expiry(claims), time.time() + RECHECK_SECONDS)
                revocation = await self.revocations.of(claims["sub"], is_guest)
                return Holder(claims["sub"], valid_until, revocation, _NO_RATES in claims, is_guest)
        raise jwt.InvalidSignatureError

    async def check_provider_token(self, token: str) -> Holder:
        if not (self.provider and self._settings.jwt_audience):
            raise RefusedError(reasons.REASON_TOKEN_INVALID)
        try:
            claims = await self.provider.claims(token, self._settings.jwt_audience)
        except jwt.PyJWTError:
            raise RefusedError(reasons.REASON_TOKEN_INVALID) from None
        valid_until = min(expiry(claims), time.time() + min(KEYS_SECONDS, RECHECK_SECONDS))
        account = await self.account_of(claims)
        issued_at = float(claims.get("iat") or time.time() - _LONGEST_TOKEN_SECONDS)
        if account.erased_at and issued_at <= account.erased_at.timestamp():
            return Holder(account.account_id, valid_until, Revocation.ERASED)
        if self._welcome:
            await self._welcome(account, claims)
        return Holder(account.player_id, valid_until, await self.revocations.of(account.player_id))


def expiry(claims: Claims) -> float:
    expires = claims["exp"]
    if not isinstance(expires, int | float):
        raise RefusedError(reasons.REASON_TOKEN_INVALID)
    if expires <= time.time():
        raise RefusedError(reasons.REASON_TOKEN_EXPIRED)
    return expires
