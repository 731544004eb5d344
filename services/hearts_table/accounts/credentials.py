"""The secret that each of a player's devices keeps, and the codes that give another device one.

Only their hashes are stored.
"""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Query
from hearts_table.lobby import invites

PREFIX_BYTES = 16
"""Half of a credential's hash finds it. The other half is the secret that proves who issued it."""
LINK_CODE_LENGTH = 12
LINK_CODE_LIFE = timedelta(minutes=10)

_ADD = """
    INSERT INTO hearts.credentials SELECT %s, player_id, %s FROM hearts.players WHERE player_id = %s
    FOR KEY SHARE RETURNING true
"""
_FIND = """
    SELECT player_id::text, account_id::text, expires_at
    FROM hearts.credentials LEFT JOIN hearts.accounts USING (player_id) WHERE hash = %s
"""
_SIGN_OUT = "DELETE FROM hearts.credentials WHERE hash = %s AND expires_at IS NOT NULL RETURNING true"
_NEW_LINK_CODE = """
    INSERT INTO hearts.link_codes VALUES (%s, %s, %s)
    ON CONFLICT (player_id) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at
    RETURNING true
"""
_USE_LINK_CODE = """
    DELETE FROM hearts.link_codes AS code WHERE hash = %s AND expires_at > %s
        AND NOT EXISTS (SELECT FROM hearts.accounts WHERE player_id = code.player_id)
    RETURNING player_id::text
"""


class Credential(NamedTuple):
    player_id: str
    account_id: str | None
    """The player's."""
    expires_at: datetime | None
    """None for one that was given to a guest."""

    @property
    def needs_sign_in(self) -> bool:
        """Once a player has an account, its provider is the only way in."""
        return bool(self.account_id) and (self.expires_at is None or self.expires_at <= clock.now())


@dataclass(frozen=True)
class Credentials:
    query: Query

    async def add(self, player_id: str, expires_at: datetime | None = None) -> str:
        credential = secrets.token_urlsafe(32)
        if not await self.query(_ADD, [_hash(credential), expires_at, player_id]):
            raise RefusedError(reasons.REASON_PLAYER_NOT_FOUND)
        return credential

    async def find(self, credential: str) -> Credential | None:
        found = await self.query(_FIND, [_hash(credential)])
        return Credential(*found[0]) if found else None

    async def sign_out(self, credential: str) -> None:
        await self.query(_SIGN_OUT, [_hash(credential)])

    async def hash_beginning_with(self, prefix: bytes) -> bytes:
        if len(prefix) == PREFIX_BYTES:  # other lengths would let a caller find a hash byte by byte
            for (found,) in await self.query(
                "SELECT hash FROM hearts.credentials WHERE hash BETWEEN %s AND %s",
                [prefix, prefix + b"\xff" * PREFIX_BYTES],
            ):
                return bytes(found)
        raise RefusedError(reasons.REASON_CREDENTIAL_INVALID)

    async def new_link_code(self, player_id: str) -> tuple[str, datetime]:
        code, expires_at = invites.new_code(LINK_CODE_LENGTH), clock.now() + LINK_CODE_LIFE
        await self.query(_NEW_LINK_CODE, [player_id, _hash(code), expires_at])
        return f"{code[:4]}-{code[4:8]}-{code[8:]}", expires_at

    async def use_link_code(self, typed: str) -> str:
        """Gives the id of the guest who made it."""
        code = invites.code_in(typed, LINK_CODE_LENGTH)
        if code is None:
            raise RefusedError(reasons.REASON_INVALID_LINK_CODE)
        for (player_id,) in await self.query(_USE_LINK_CODE, [_hash(code), clock.now()]):
            return str(player_id)
        raise RefusedError(reasons.REASON_LINK_CODE_NOT_FOUND)


def _hash(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()
