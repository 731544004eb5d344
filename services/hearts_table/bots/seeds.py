"""The seeds of the bots' chance choices. None has anything to do with a deal's."""

import hashlib
import hmac
from dataclasses import dataclass

from hearts_engine.game.state import Game
from hearts_engine.play.seat_view import SeatView
from hearts_engine.play.seats import Seat
from hearts_runtime.messaging.runs import seed_of_move
from hearts_table.tournaments.answers import shares_answers
from hearts_wire.positions import position_of


@dataclass(frozen=True)
class Seeds:
    game_key: bytes

    def for_a_game(self, game_id: str) -> int:
        """The same on every replica, so a job that is repeated gets the same answer; secret from players."""
        return self._secret(f"bot {game_id}".encode())

    def for_a_move(self, game_id: str, seat: Seat, turn: int) -> int:
        return seed_of_move(self.for_a_game(game_id), seat, turn)

    def for_teaching(self, game: Game, view: SeatView) -> int:
        """From the position, so that a hint, a game's review and its record's review all agree.

        A tournament's is secret, or anyone with this source could work out the line that sets par.
        """
        position = position_of(view).SerializeToString(deterministic=True)
        if shares_answers(game):
            return self._secret(b"daily " + position)
        return int.from_bytes(hashlib.sha256(position).digest()[:8])

    def _secret(self, subject: bytes) -> int:
        return int.from_bytes(hmac.digest(self.game_key, subject, "sha256")[:8])
