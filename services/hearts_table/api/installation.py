"""The calls of PlayerService by which a client tells one installation from another."""

import hmac
from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import player_service_pb2 as api
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller, anonymous
from hearts_runtime.store.database import Database
from hearts_table.games.ids import derived_id

PREFIX_BYTES = 16
"""Half of a credential's hash finds it. The other half is the secret that the proof rests on."""


@dataclass(frozen=True)
class InstallationApi:
    database: Database
    tokens: Tokens
    game_key: bytes

    @anonymous
    async def ProveIssuer(self, request: api.ProveIssuerRequest, _: Caller) -> api.ProveIssuerResponse:
        self.tokens.require_guests()
        credential_hash = await self._hash_beginning_with(request.hash_prefix)
        return api.ProveIssuerResponse(proof=hmac.digest(credential_hash, request.nonce, "sha256"))

    async def GetInstallation(self, _: api.GetInstallationRequest, __: Caller) -> api.GetInstallationResponse:
        return api.GetInstallationResponse(installation_id=derived_id(self.game_key, "installation"))

    async def _hash_beginning_with(self, prefix: bytes) -> bytes:
        if len(prefix) == PREFIX_BYTES:  # other lengths would let a caller find a hash byte by byte
            for (found,) in await self.database.rows(
                "SELECT credential_hash FROM hearts.players WHERE credential_hash BETWEEN %s AND %s",
                [prefix, prefix + b"\xff" * PREFIX_BYTES],
            ):
                return bytes(found)
        raise RefusedError(reasons.REASON_CREDENTIAL_INVALID)
