"""A finished game's events, replayed into its result."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from hearts.v1.scoring_service_pb2 import GameResult, SeatResult
from hearts_engine.events import Ending, Event, GameCreated
from hearts_engine.game.fast_fold import fast_fold
from hearts_engine.game.maker import maker_of, maker_seat
from hearts_engine.game.players import Mode
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_engine.game.state import Game
from hearts_engine.play.cards import QUEEN_OF_SPADES
from hearts_engine.play.seats import SEATS, Seat
from hearts_scoring.rated_seats import RatedSeat, Stakes, rated_seats_of, stakes_of
from hearts_wire.enums import ENDINGS, MAKERS, MODES, level_number
from hearts_wire.origins import origin_message
from hearts_wire.rules import rules_message
from hearts_wire.times import timestamp
from hearts_wire.tournaments import tournament_deal_message

FIRST_TRICK_OVER = 2 * len(SEATS)
"""The turn after four passes and four cards."""


class Scored(NamedTuple):
    number: int
    result: GameResult
    started: bool = True
    """False for a lobby that closed."""
    late: bool = False
    """Whether a tournament's game ended after its cut-off."""
    rated_seats: Sequence[RatedSeat] = ()
    stakes: Stakes = Stakes.OPEN

    def without(self, erased: Collection[str]) -> "Scored":
        """Blanks their ids in the result, in place."""
        for seat in self.result.seats:
            if seat.player_id in erased:
                seat.player_id = ""
        return self._replace(rated_seats=[each for each in self.rated_seats if each.player_id not in erased])


def scored(number: int, game_id: str, events: Sequence[Event], ended_at: datetime) -> Scored:
    game, created = fast_fold(events), events[0]
    if game.ending is None or not isinstance(created, GameCreated):
        raise ValueError("the game is listed as finished, but its events do not end")
    _check_storable(game)
    ranks, rated_seats = game.standings.ranks, rated_seats_of(game, events)
    result = GameResult(
        game_id=game_id,
        mode=MODES.numbers[game.mode],
        ending=ENDINGS.numbers[game.ending],
        deals=len(game.scored),
        seats=[_seat_result(game, seat, ranks[seat] if ranks else 0) for seat in SEATS],
        end_time=timestamp(ended_at),
        rated=bool(rated_seats),
        label=game.label,
        maker=MAKERS.numbers[maker_of(created)],
        maker_seat=maker_seat(created, game),
        rules=rules_message(game.rules),
        practice=_is_practice(game),
        origin=origin_message(game.origin),
        tournament=tournament_deal_message(game.duplicate),
    )
    if (duplicate := game.duplicate) is None:
        return Scored(number, result, game.has_started, rated_seats=rated_seats, stakes=stakes_of(game))
    late = ended_at > duplicate.cutoff
    result.date = duplicate.date.isoformat() if duplicate.is_daily else ""
    if game.mode is Mode.DAILY:
        result.practice = duplicate.practice
        spoilt = late or duplicate.practice or game.is_assisted(ENTRANT_SEAT)
        result.counted = game.ending is Ending.FINISHED and not spoilt and not game.programs
    return Scored(number, result, late=late)


def _is_practice(game: Game) -> bool:
    return game.lesson or game.origin is not None


def _check_storable(game: Game) -> None:
    """What would fail later, in a batch, and hold up the other games."""
    people = [person for person, _ in game.occupants if person]
    if any(str(UUID(person)) != person for person in people) or len(set(people)) < len(people):
        raise ValueError("the seats do not hold different players' ids")
    if game.table and game.table.rated and len(people) < 2:
        raise ValueError("a rated game needs two people")
    if game.mode in (Mode.DAILY, Mode.PAR) and game.duplicate is None:
        raise ValueError("a daily needs a date")
    if game.mode is Mode.DAILY and not game.occupants[ENTRANT_SEAT].player_id:
        raise ValueError("an attempt needs a player")


def _seat_result(game: Game, seat: Seat, rank: int) -> SeatResult:
    person, bot = game.occupants[seat]
    boards = [deal.board for deal in game.scored if deal.board]
    left = seat in game.standings.leavers
    joined_late = game.table is not None and game.table.joined_at_turn[seat] >= FIRST_TRICK_OVER
    is_practice = game.is_assisted(seat) or seat in game.programs or _is_practice(game)
    return SeatResult(
        player_id=person or "",
        bot_level=level_number(None if person else bot),
        total=game.totals[seat],
        rank=rank,
        won=game.winner == seat and not (is_practice or left or joined_late or game.duplicate),
        joined_late=joined_late,
        assisted=game.is_assisted(seat),
        left=left,
        by_program=seat in game.programs,
        moves_made_for=game.table.bot_moves[seat] if game.table else 0,
        moons=sum(score.shooter == seat for score in game.scores),
        queens_taken=sum(QUEEN_OF_SPADES in board.won[seat] for board in boards),
    )
