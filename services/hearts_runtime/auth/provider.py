"""The operator's identity provider: where its endpoints are, and whether a token is its own."""

import asyncio
import math
import ssl
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from uuid import NAMESPACE_URL, uuid5

import httpx
import jwt
import structlog
from pydantic import BaseModel

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.settings import SecureUrl, is_secure_url

log = structlog.get_logger()

KEYS_SECONDS = 300
"""How long the provider's keys are trusted, and so how long one that it withdraws goes on working."""
COOLDOWN_SECONDS = 2
"""The least time between fetches, so that tokens with made-up key ids cannot flood the provider."""
ANSWER_SECONDS = 4

# With a shared secret, anyone who can read the published keys could sign.
_ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA")


class Endpoints(BaseModel):
    """What discovery gives."""

    issuer: str
    jwks_uri: SecureUrl
    authorization_endpoint: SecureUrl | None = None
    device_authorization_endpoint: SecureUrl | None = None
    token_endpoint: SecureUrl | None = None
    userinfo_endpoint: SecureUrl | None = None
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]


class _KeySet(BaseModel):
    keys: list[dict[str, Any]]


class Provider:
    def __init__(self, issuer: str, jwks_url: str | None) -> None:
        self.issuer = issuer
        self._jwks_url = jwks_url
        self._tls = ssl.create_default_context()
        self._endpoints: Endpoints | None = None
        self._discovering = asyncio.Lock()
        self._discovered_at = -math.inf
        self._keys: list[dict[str, Any]] = []
        self._fetching = asyncio.Lock()
        self._fetched_at = -math.inf
        self._is_reachable = True

    def account_id(self, subject: str) -> str:
        return str(uuid5(uuid5(NAMESPACE_URL, self.issuer), subject))

    async def claims(self, token: str, audience: str) -> Mapping[str, Any]:
        """Raises jwt.PyJWTError for a bad token. Whether it has expired is left to the caller."""
        header = jwt.get_unverified_header(token)
        algorithm = header.get("alg")
        if algorithm not in _ALGORITHMS:
            raise jwt.InvalidAlgorithmError
        for key in await self._keys_with(header.get("kid")):
            # A key that names no algorithm signs with any of its type. One of another type is passed over.
            if key.get("alg", algorithm) == algorithm:
                with suppress(jwt.InvalidSignatureError, jwt.InvalidKeyError, jwt.PyJWKError):
                    return jwt.decode(
                        token,
                        jwt.PyJWK(key, algorithm),
                        issuer=self.issuer,
                        audience=audience,
                        leeway=30,  # its clock may be ahead of ours
                        options={"require": ["sub", "exp"], "verify_exp": False},
                    )
        raise jwt.InvalidSignatureError

    async def endpoints(self) -> Endpoints:
        """While the provider is unreachable, those last seen stay in use."""
        async with self._discovering:
            if _is_stale(self._discovered_at, is_known=self._endpoints is not None):
                try:
                    self._endpoints = await self._discover()
                except (httpx.HTTPError, ValueError) as error:
                    log.warning("cannot discover the identity provider", error=str(error))
                self._discovered_at = time.monotonic()
        if self._endpoints is None:
            raise RefusedError(reasons.REASON_UNAVAILABLE)
        return self._endpoints

    async def request(self, method: str, url: str, **details: Any) -> httpx.Response:
        """Only a GET follows a redirect, since a POST carries a secret."""
        async with httpx.AsyncClient(
            headers={"user-agent": "Hearts", "accept": "application/json"},
            follow_redirects=method == "GET",
            event_hooks={"request": [_require_tls]},
            verify=self._tls,
        ) as client:
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    return await client.request(method, url, **details)
            except TimeoutError:
                raise httpx.TimeoutException("no answer") from None

    async def _discover(self) -> Endpoints:
        url = f"{self.issuer.removesuffix('/')}/.well-known/openid-configuration"
        found = Endpoints.model_validate_json((await self.request("GET", url)).raise_for_status().content)
        if found.issuer != self.issuer:
            raise ValueError(f"HEARTS_JWT_ISSUER must be written exactly as {found.issuer}")
        return found

    async def _keys_with(self, key_id: str | None) -> list[dict[str, Any]]:
        """A token that names no key may have been signed with any."""

        def known() -> list[dict[str, Any]]:
            return [key for key in self._keys if key_id in (None, key.get("kid"))]

        if not known() or _is_stale(self._fetched_at, is_known=True):
            async with self._fetching:
                if _is_stale(self._fetched_at, is_known=bool(known())):
                    await self._fetch_keys()
        if keys := known():
            return keys
        raise jwt.InvalidKeyError if self._is_reachable else RefusedError(reasons.REASON_UNAVAILABLE)

    async def _fetch_keys(self) -> None:
        """While the provider is unreachable, the keys last seen stay in use."""
        try:
            answer = await self.request("GET", self._jwks_url or (await self.endpoints()).jwks_uri)
            keys = _KeySet.model_validate_json(answer.raise_for_status().content).keys
        except (httpx.HTTPError, ValueError, RefusedError) as error:
            log.warning("cannot fetch the identity provider's keys", error=str(error))
            self._is_reachable = False
        else:
            self._keys, self._is_reachable = [key for key in keys if key.get("use", "sig") == "sig"], True
        self._fetched_at = time.monotonic()


def _is_stale(fetched_at: float, *, is_known: bool) -> bool:
    return time.monotonic() - fetched_at > (KEYS_SECONDS if is_known else COOLDOWN_SECONDS)


async def _require_tls(request: httpx.Request) -> None:
    if not is_secure_url(str(request.url)):
        raise httpx.UnsupportedProtocol(f"{request.url.host} was to be reached without TLS")
