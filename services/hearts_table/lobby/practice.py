"""A practice game from a decision in a finished deal."""

from typing import NamedTuple

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import CreateGame
from hearts_engine.game import practice
from hearts_engine.game.players import Level
from hearts_engine.game.state import Game
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import Seat
from hearts_runtime.rpc.refusals import RefusedError


class Retry(NamedTuple):
    """What a player asks to try again."""

    deal: int
    trick: int
    seat: Seat | None
    level: Level | None

    def creation(self, source_id: str, source: Game, player_id: str) -> CreateGame:
        """`source_id` is empty for a record."""
        if not 1 <= self.deal <= len(source.scored):
            raise RefusedError(reasons.REASON_DEAL_NOT_FINISHED)
        seat = (source.seat_of(player_id) or 0) if self.seat is None else self.seat
        level = self.level or _level_of(source)
        create = practice.try_again(source, self.deal, seat, self.trick, player_id, level, source_id)
        if isinstance(create, Refusal):
            raise RefusedError.by_the_rules(create, led=None)
        return create


def _level_of(game: Game) -> Level:
    if game.table:
        return game.table.level
    return next((bot for _, bot in game.occupants if bot), Level.MEDIUM)
