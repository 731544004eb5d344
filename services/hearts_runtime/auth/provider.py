"""An operator's own identity provider, whose tokens stand in for a guest's."""

import asyncio
import math
import time
from collections.abc import Mapping
from typing import Any
from uuid import NAMESPACE_URL, uuid5

import jwt
import structlog

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.rpc.refusals import RefusedError

log = structlog.get_logger()

KEYS_SECONDS = 300
"""How long the provider's keys are trusted, and so how long one that it withdraws goes on working."""
COOLDOWN_SECONDS = 2
"""The least time between fetches, so that tokens with made-up key ids cannot flood the provider."""

# With a shared secret, anyone who can read the published keys could sign.
_ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA")


class Provider:
    def __init__(self, jwks_url: str, issuer: str, audience: str) -> None:
        self._client = jwt.PyJWKClient(jwks_url, cache_jwk_set=False, timeout=3)
        self._issuer = issuer
        self._audience = audience
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._fetching = asyncio.Lock()
        self._fetched_at = -math.inf
        self._is_reachable = True

    async def claims(self, token: str) -> Mapping[str, Any]:
        """Raises jwt.PyJWTError for a bad token. Whether it has expired is left to the caller."""
        key = await self._key(jwt.get_unverified_header(token).get("kid"))
        if key.algorithm_name not in _ALGORITHMS:
            raise jwt.InvalidAlgorithmError
        return jwt.decode(
            token,
            key,
            issuer=self._issuer,
            audience=self._audience,
            leeway=30,  # its clock may be ahead of ours
            options={"require": ["sub", "exp"], "verify_exp": False},
        )

    def player_id(self, subject: str) -> str:
        return str(uuid5(uuid5(NAMESPACE_URL, self._issuer), subject))

    async def _key(self, key_id: str | None) -> jwt.PyJWK:
        if self._should_fetch(key_id) or key_id not in self._keys:
            async with self._fetching:
                if self._should_fetch(key_id):
                    await self._fetch()
        if key := self._keys.get(key_id):
            return key
        raise jwt.InvalidKeyError if self._is_reachable else RefusedError(reasons.REASON_UNAVAILABLE)

    def _should_fetch(self, key_id: str | None) -> bool:
        return time.monotonic() - self._fetched_at > (
            KEYS_SECONDS if key_id in self._keys else COOLDOWN_SECONDS
        )

    async def _fetch(self) -> None:
        """While the provider is unreachable, the keys last seen stay in use."""
        try:
            keys = await asyncio.to_thread(self._client.get_signing_keys)
        except (jwt.PyJWTError, OSError, ValueError) as error:
            log.warning("cannot fetch the identity provider's keys", error=str(error))
            self._is_reachable = False
        else:
            self._keys, self._is_reachable = {key.key_id: key for key in keys}, True
        self._fetched_at = time.monotonic()
