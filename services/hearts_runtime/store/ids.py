"""Streams' ids, which nobody can guess. Stored streams rely on how they are derived."""

import hmac
from uuid import UUID

NOT_A_GAME = "00000000-0000-"
"""How the id of every stream but a game's begins."""


def derived_id(secret: bytes, text: str) -> str:
    """Every replica derives the same id from the same text."""
    return str(UUID(bytes=hmac.digest(secret, text.encode(), "sha256")[:16], version=4))


def derived_id_of_no_game(secret: bytes, text: str) -> str:
    return NOT_A_GAME + derived_id(secret, text)[len(NOT_A_GAME) :]
