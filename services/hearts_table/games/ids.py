"""A new game's id and a deal's seed, which nobody can guess. Stored games rely on how the id is derived."""

import os

from hearts_runtime.store.ids import derived_id
from hearts_table.store.writer import RequestKey


def id_for(game_key: bytes, key: RequestKey) -> str:
    """A request that is repeated makes the same game."""
    return derived_id(game_key, f"game {key.player_id} {key.request_id}")


def new_seed() -> bytes:
    return os.urandom(32)
