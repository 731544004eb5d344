"""Signed, short-lived proof of who is calling."""

import hmac
import time
from datetime import datetime
from functools import lru_cache

import jwt

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.refusals import RefusedError

_ALGORITHM = "HS256"
_ISSUER = "hearts"


class Tokens:
    def __init__(self, key: str, operator_key: str | None = None) -> None:
        self._key = key
        self._operator_key = operator_key
        # A signature check costs more than a move, and a player sends the same token with each.
        self._claims = lru_cache(maxsize=65_536)(self._verified_claims)

    def issue(self, player_id: str, expires: datetime) -> str:
        return jwt.encode({"iss": _ISSUER, "sub": player_id, "exp": expires}, self._key, _ALGORITHM)

    def player_of(self, token: str) -> str:
        if not token:
            raise RefusedError(reasons.REASON_TOKEN_MISSING)
        player_id, expires = self._claims(token)
        if expires <= time.time():
            raise RefusedError(reasons.REASON_TOKEN_EXPIRED)
        return player_id

    def require_operator(self, token: str) -> None:
        """Without an operator's key, nobody is one."""
        if not token:
            raise RefusedError(reasons.REASON_TOKEN_MISSING)
        if not (self._operator_key and hmac.compare_digest(token.encode(), self._operator_key.encode())):
            raise RefusedError(reasons.REASON_NOT_OPERATOR)

    def _verified_claims(self, token: str) -> tuple[str, int]:
        try:
            claims = jwt.decode(
                token,
                self._key,
                [_ALGORITHM],
                issuer=_ISSUER,
                options={"require": ["sub", "exp"], "verify_exp": False},
            )
        except jwt.InvalidTokenError:
            raise RefusedError(reasons.REASON_TOKEN_INVALID) from None
        return claims["sub"], claims["exp"]
