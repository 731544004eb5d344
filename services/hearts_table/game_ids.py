"""Ids that every replica derives alike, and that nobody without the key can guess."""

import hmac
from uuid import UUID

from hearts_table.appends import Request


def derived_id(key: bytes, text: str) -> str:
    return str(UUID(bytes=hmac.digest(key, text.encode(), "sha256")[:16], version=4))


def id_for(game_key: bytes, request: Request) -> str:
    """A request that is repeated makes the same game."""
    return derived_id(game_key, f"game {request.player_id} {request.request_id}")
