"""What every call passes on its way in: who calls, from where, in which language, and whether they may."""

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from ipaddress import IPv4Network, IPv6Network
from typing import Any, NamedTuple, TypeAlias

import grpc

from hearts_locales import Language, find_language
from hearts_runtime.auth.gateway import PROOF
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.rpc.addresses import caller_address

Context: TypeAlias = "grpc.aio.ServicerContext[Any, Any]"


class Caller(NamedTuple):
    player_id: str
    """Empty for the operator, and in a call that needs no token."""
    token: str
    language: Language
    address: str
    has_no_rates: bool
    """True for the operator, and for a guest whom the operator signed in so."""


class Access(Enum):
    """Who may call a method."""

    ANYONE = auto()
    PLAYER = auto()
    OPERATOR = auto()


@dataclass(frozen=True)
class Admission:
    tokens: Tokens
    max_page_size: int
    admit: Callable[[str, Caller], AbstractContextManager[object]] = lambda _rpc, _caller: nullcontext()
    """Held for as long as a call lasts. Raises RefusedError for one that is past a limit."""
    stall_seconds: float = 30
    """How long a stream's next message may wait for its reader."""
    trusted_proxies: Sequence[IPv4Network | IPv6Network] = ()

    async def caller(self, context: Context, access: Access) -> Caller:
        metadata = _metadata(context)
        scheme, _, token = metadata.get("authorization", "").partition(" ")
        token = token.strip() if scheme.lower() == "bearer" else ""
        if access is Access.OPERATOR:
            self.tokens.require_operator(token)
        is_gateway = self.tokens.gateway_key.is_proved_by(metadata.get(PROOF, ""))
        holder = await self.tokens.holder_of(token) if access is Access.PLAYER else None
        return Caller(
            holder.player_id if holder else "",
            token,
            preferred_language(metadata.get("accept-language", "")),
            caller_address(
                context.peer(), metadata.get("x-forwarded-for", ""), self.trusted_proxies, is_gateway
            ),
            holder.has_no_rates if holder else self.tokens.is_operator(token),
        )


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
