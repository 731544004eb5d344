"""A finished game's events, replayed into its result."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import NamedTuple
from uuid import UUID

from hearts.v1.game_pb2 import ENDING_FINISHED, MODE_PAR
from hearts.v1.scoring_service_pb2 import GameResult, SeatResult
from hearts_engine.events import Event, GameCreated
from hearts_engine.game.fast_fold import fast_fold
from hearts_engine.game.maker import maker_of, maker_seat
from hearts_engine.game.players import Mode
from hearts_engine.game.setup import ENTRANT_SEAT, Duplicate
from hearts_engine.game.state import Game
from hearts_engine.play.cards import QUEEN_OF_SPADES
from hearts_engine.play.seats import SEATS, Seat
from hearts_runtime.tournaments import MAX_DEALS
from hearts_scoring.attempts import Attempt, judged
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
    duplicate: Duplicate | None = None
    rated_seats: Sequence[RatedSeat] = ()
    stakes: Stakes = Stakes.OPEN

    @property
    def attempt(self) -> Attempt | None:
        """If it is a player's game of a daily or of a tournament's deal."""
        result, duplicate, seat = self.result, self.duplicate, self.result.seats[ENTRANT_SEAT]
        if duplicate is None or result.mode == MODE_PAR or not seat.player_id:
            return None
        return Attempt(
            player_id=seat.player_id,
            tournament_id=duplicate.tournament_id,
            deal=duplicate.deal,
            deal_count=duplicate.deal_count,
            kind=duplicate.kind,
            date=duplicate.date,
            number=self.number,
            game_id=result.game_id,
            ending=result.ending,
            points=seat.total if result.ending == ENDING_FINISHED else None,
            assisted=seat.assisted,
            practice=duplicate.practice,
            late=result.end_time.ToDatetime(UTC) > duplicate.cutoff,
            by_program=seat.by_program,
        )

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
    result.date = duplicate.date.isoformat() if duplicate.is_daily else ""
    played = Scored(number, result, duplicate=duplicate)
    if attempt := played.attempt:
        result.practice, result.counted = attempt.practice, judged([attempt])[0].counted
    return played


def is_duplicate(result: GameResult) -> bool:
    """Whether it is a game of a daily or of a tournament's deal."""
    return bool(result.date) or result.HasField("tournament")


def _is_practice(game: Game) -> bool:
    return game.lesson or game.origin is not None


def _check_storable(game: Game) -> None:
    """What would fail later, in a batch, and hold up the other games."""
    people = [person for person, _ in game.occupants if person]
    if any(str(UUID(person)) != person for person in people) or len(set(people)) < len(people):
        raise ValueError("the seats do not hold different players' ids")
    if game.table and game.table.rated and len(people) < 2:
        raise ValueError("a rated game needs two people")
    if game.mode in (Mode.DAILY, Mode.TOURNAMENT, Mode.PAR) and game.duplicate is None:
        raise ValueError("a tournament's game needs its tournament")
    if game.duplicate and not 1 <= game.duplicate.deal <= game.duplicate.deal_count <= MAX_DEALS:
        raise ValueError("the tournament has no such deal")
    if game.mode in (Mode.DAILY, Mode.TOURNAMENT) and not game.occupants[ENTRANT_SEAT].player_id:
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
