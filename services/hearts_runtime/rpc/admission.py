"""What every call passes on its way in: who calls, from where, in which language, and whether they may."""

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Network, IPv6Network
from typing import Any, NamedTuple, TypeAlias

import grpc

from hearts.v1 import errors_pb2 as reasons
from hearts_locales import Language, Message, find_language
from hearts_runtime.auth.access import KEYS, Role
from hearts_runtime.auth.accounts import player_meant_by
from hearts_runtime.auth.gateway import PROOF
from hearts_runtime.auth.tokens import Holder, Tokens
from hearts_runtime.rpc.addresses import caller_address
from hearts_runtime.rpc.fields import uuid_from
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database

Context: TypeAlias = "grpc.aio.ServicerContext[Any, Any]"


_NOT_A_PLAYER = Message("That is a key, and this call needs a player's token.")
_NOT_THIS_KEY = Message("That key may not make this call. The operator's may.")


class Caller(NamedTuple):
    role: Role
    player_id: str
    """Empty for a key, and in a call that needs no token."""
    token: str
    language: Language
    address: str
    has_no_rates: bool
    """True for a key, and for a guest whom the operator signed in so."""
    is_guest: bool = False

    def with_token(self, token: str, holder: Holder) -> "Caller":
        """For a command that brings a token of its own."""
        player_id, _, _, has_no_rates, is_guest = holder
        return Caller(Role.PLAYER, player_id, token, self.language, self.address, has_no_rates, is_guest)

    async def subject(self, database: Database, named: str) -> str:
        """The player whose own data a request asks for. A key names anyone, and a player only themselves."""
        if self.role in KEYS:
            return await player_meant_by(database.rows, named)
        if named and uuid_from(named, reasons.REASON_INVALID_PLAYER_ID) != self.player_id:
            raise RefusedError(reasons.REASON_NOT_OPERATOR)
        return self.player_id


@dataclass(frozen=True)
class Admission:
    tokens: Tokens
    max_page_size: int
    admit: Callable[[str, Caller], AbstractContextManager[object]] = lambda _rpc, _caller: nullcontext()
    """Held for as long as a call lasts. Raises RefusedError for one that is past a limit."""
    stall_seconds: float = 30
    """How long a stream's next message may wait for its reader."""
    trusted_proxies: Sequence[IPv4Network | IPv6Network] = ()

    async def caller(self, context: Context, allowed: Role) -> Caller:
        metadata = _metadata(context)
        token = bearer_token(metadata.get("authorization", ""))
        is_gateway = self.tokens.gateway_key.is_proved_by(metadata.get(PROOF, ""))
        role = Role.GATEWAY if is_gateway and Role.GATEWAY in allowed else self._role(token, allowed)
        holder = await self.tokens.holder_of(token) if role is Role.PLAYER else None
        return Caller(
            role,
            holder.player_id if holder else "",
            token,
            preferred_language(metadata.get("accept-language", "")),
            caller_address(
                context.peer(), metadata.get("x-forwarded-for", ""), self.trusted_proxies, is_gateway
            ),
            holder.has_no_rates if holder else role in KEYS,
            bool(holder and holder.is_guest),
        )

    def _role(self, token: str, allowed: Role) -> Role:
        key = self.tokens.role_of_key(token)
        if (key or Role.PLAYER) in allowed:
            return key or Role.PLAYER
        if Role.ANYONE in allowed:
            return key or Role.ANYONE
        if allowed is Role.PLAYER:
            raise RefusedError(reasons.REASON_TOKEN_INVALID, _NOT_A_PLAYER)
        if not token:
            raise RefusedError(reasons.REASON_TOKEN_MISSING)
        raise RefusedError(reasons.REASON_NOT_OPERATOR, _NOT_THIS_KEY if key else None)


def bearer_token(authorization: str) -> str:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def language_of(context: Context) -> Language:
    return preferred_language(_metadata(context).get("accept-language", ""))


def _metadata(context: Context) -> dict[str, str]:
    """As in HTTP, a key that comes twice is one list."""
    metadata: dict[str, str] = {}
    for key, value in context.invocation_metadata() or ():
        metadata[key] = f"{metadata[key]},{value!s}" if key in metadata else str(value)
    return metadata


@lru_cache(maxsize=256)
def preferred_language(accept_language: str) -> Language:
    """Our best match for an Accept-Language value such as "de, tr-TR;q=0.8, en;q=0.5"."""
    offers = re.findall(r"(?:^|,)\s*([a-z-]+)[^,;]*(?:;\s*q=([01](?:\.\d+)?))?", accept_language.lower())
    ours = [(language, float(weight or 1)) for tag, weight in offers if (language := find_language(tag))]
    return max(ours, key=lambda offer: offer[1], default=(Language.ENGLISH, 1))[0]
