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
from hearts_runtime.auth.provider import KEYS_SECONDS, Provider
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.settings import ApiSettings

Welcome: TypeAlias = Callable[[str, Mapping[str, Any]], Awaitable[None]]
"""Told the player's id and the claims of each of the provider's tokens, before its first use."""

REMEMBERED = 100_000
_ALGORITHM = "HS256"
_ISSUER = "hearts"


class _Checked(NamedTuple):
    player_id: str
    good_until: float


class Tokens:
    def __init__(
        self,
        key: str,
        operator_key: str | None = None,
        *,
        other_keys: Sequence[str] = (),
        guests: bool = True,
        provider: Provider | None = None,
        welcome: Welcome | None = None,
    ) -> None:
        self._keys = (key, *other_keys)
        self._operator_key = operator_key
        self._guests = guests
        self._provider = provider
        self._welcome = welcome
        # A signature check costs more than a move, and a player sends the same token with each.
        self._checked: OrderedDict[str, _Checked] = OrderedDict()

    @staticmethod
    def as_set(settings: ApiSettings, welcome: Welcome | None = None) -> "Tokens":
        url = settings.jwks_url
        return Tokens(
            settings.token_key.get_secret_value(),
            settings.operator_key.get_secret_value() if settings.operator_key else None,
            other_keys=[key.get_secret_value() for key in settings.other_token_keys],
            guests=settings.guests,
            provider=Provider(url, settings.jwt_issuer, settings.jwt_audience) if url else None,
            welcome=welcome,
        )

    def issue(self, player_id: str, expires: datetime) -> str:
        return jwt.encode({"iss": _ISSUER, "sub": player_id, "exp": expires}, self._keys[0], _ALGORITHM)

    async def player_of(self, token: str) -> str:
        checked = self._checked.get(token)
        if checked is None or checked.good_until <= time.time():
            checked = self._checked[token] = await self._check(token)
            self._forget_the_oldest()
        return checked.player_id

    def _forget_the_oldest(self) -> None:
        checked, now = self._checked, time.time()
        while checked and (len(checked) > REMEMBERED or next(iter(checked.values())).good_until <= now):
            checked.popitem(last=False)

    def require_guests(self) -> None:
        if not self._guests:
            raise RefusedError(reasons.REASON_GUESTS_OFF)

    def require_operator(self, token: str) -> None:
        """Without an operator's key, nobody is one."""
        if not token:
            raise RefusedError(reasons.REASON_TOKEN_MISSING)
        if not (self._operator_key and hmac.compare_digest(token.encode(), self._operator_key.encode())):
            raise RefusedError(reasons.REASON_NOT_OPERATOR)

    async def _check(self, token: str) -> _Checked:
        if not token:
            raise RefusedError(reasons.REASON_TOKEN_MISSING)
        try:
            if self._provider and jwt.get_unverified_header(token).get("alg") != _ALGORITHM:
                return await self._check_the_providers(token, self._provider)
            return self._check_a_guests(token)
        except jwt.PyJWTError:
            raise RefusedError(reasons.REASON_TOKEN_INVALID) from None

    def _check_a_guests(self, token: str) -> _Checked:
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
                return _Checked(claims["sub"], _expiry(claims))
        raise jwt.InvalidSignatureError

    async def _check_the_providers(self, token: str, provider: Provider) -> _Checked:
        claims = await provider.claims(token)
        checked = _Checked(
            provider.player_id(claims["sub"]), min(_expiry(claims), time.time() + KEYS_SECONDS)
        )
        if self._welcome:
            await self._welcome(checked.player_id, claims)
        return checked


def _expiry(claims: Mapping[str, Any]) -> float:
    expires = claims["exp"]
    if not isinstance(expires, int | float):
        raise jwt.DecodeError
    if expires <= time.time():
        raise RefusedError(reasons.REASON_TOKEN_EXPIRED)
    return expires
