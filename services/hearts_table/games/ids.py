"""Game ids and deals' seeds, which nobody can guess. Stored games rely on how the ids are derived."""

import hmac
import os
from uuid import UUID

from hearts_table.store.writer import RequestKey


def derived_id(secret: bytes, text: str) -> str:
    """Every replica derives the same id from the same text."""
    return str(UUID(bytes=hmac.digest(secret, text.encode(), "sha256")[:16], version=4))


def id_for(game_key: bytes, key: RequestKey) -> str:
    """A request that is repeated makes the same game."""
    return derived_id(game_key, f"game {key.player_id} {key.request_id}")


def new_seed() -> bytes:
    return os.urandom(32)
