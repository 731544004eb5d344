"""A finished game's events, replayed into its result."""

from collections.abc import Sequence

from hearts.v1 import game_pb2
from hearts.v1.scoring_service_pb2 import GameResult, SeatResult
from hearts_engine.cards import QUEEN_OF_SPADES
from hearts_engine.evolve import fold
from hearts_engine.game import Game, Phase
from hearts_engine.seats import SEATS, Seat
from hearts_runtime.store import Stored
from hearts_wire.enums import MODES, level_number
from hearts_wire.times import timestamp


def result_of(game_id: str, stream: Sequence[Stored]) -> GameResult:
    game = fold(stored.event for stored in stream)
    if game.phase is not Phase.ENDED:
        raise ValueError("the game is listed as finished, but its events do not end")
    return GameResult(
        game_id=game_id,
        mode=MODES.numbers[game.mode],
        ending=game_pb2.ENDING_FINISHED,
        deals=len(game.scored),
        seats=[_seat_result(game, seat) for seat in SEATS],
        end_time=timestamp(stream[-1].at),
    )


def _seat_result(game: Game, seat: Seat) -> SeatResult:
    occupant = game.occupants[seat]
    boards = [deal.board for deal in game.scored if deal.board]
    tricks_won = [trick for board in boards for trick in board.tricks if trick.winner == seat]
    return SeatResult(
        player_id=occupant.player_id or "",
        bot_level=level_number(occupant.bot),
        total=game.totals[seat],
        rank=1 + sum(total < game.totals[seat] for total in game.totals),
        won=game.winner == seat and not game.is_assisted(seat),
        assisted=game.is_assisted(seat),
        moons=sum(board.shooter == seat for board in boards),
        queens_taken=sum(QUEEN_OF_SPADES in trick.cards for trick in tricks_won),
    )
