"""The seeds of the bots' chance choices. None has anything to do with a deal's."""

import hashlib
import hmac

from hearts_engine.seats import Seat
from hearts_engine.view import SeatView
from hearts_wire.positions import position_of


def bot_seed(game_key: bytes, game_id: str, seat: Seat, turn: int) -> int:
    """The same on every replica, so a job that is repeated gets the same answer; secret from players."""
    return int.from_bytes(hmac.digest(game_key, f"bot {game_id} {seat} {turn}".encode(), "sha256")[:8])


def teaching_seed(view: SeatView) -> int:
    """From the position alone, so that a hint, a game's review and its record's review all agree."""
    position = position_of(view).SerializeToString(deterministic=True)
    return int.from_bytes(hashlib.sha256(position).digest()[:8])
