"""Whose ratings a finished game bears on."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from hearts_engine.events import Ending, Event, MoveEvent, PlayerJoined, ProgramTookOver
from hearts_engine.game.seating import is_friendly
from hearts_engine.game.state import Game
from hearts_engine.play.seats import SEATS, Seat

REAL_PLAY = 13
"""A leaver who has made this many moves, a deal's worth, has really played."""
BELOW_EVERY_SEAT = len(SEATS) + 1


class Stakes(StrEnum):
    FRIENDLY = "friendly"
    """Its people chose each other. Only release 1 rated such games."""
    OPEN = "open"
    DECLARED = "declared"
    """The studio seated it and said that it is rated, so the limits against farming do not apply."""


class RatedSeat(NamedTuple):
    player_id: str
    seat: Seat
    rank: int
    has_left: bool
    can_be_beaten: bool
    """Whether they played most of the game themselves. Nobody gains from a person who did not."""


def rated_seats_of(game: Game, events: Sequence[Event]) -> list[RatedSeat]:
    """Nobody, unless the game was rated and finished, and at least two people really played it."""
    if not (game.table and game.table.rated and game.table.clocked and game.ending is Ending.FINISHED):
        return []
    own_moves, moves_each = _own_moves(events), game.turn / len(SEATS)
    rated_seats, really_played = [], 0
    for seat, (person, _) in enumerate(game.occupants):
        by_program = seat in game.programs
        if person is None or (by_program and not own_moves[seat]):
            continue
        # Handing the seat to a program is leaving it, or it would be a way out of a lost game.
        has_left = by_program or seat in game.standings.leavers
        rank = BELOW_EVERY_SEAT if by_program else game.standings.ranks[seat]
        rated_seats.append(
            RatedSeat(person, seat, rank, has_left, not has_left or own_moves[seat] > moves_each / 2)
        )
        really_played += not has_left or own_moves[seat] >= REAL_PLAY
    return rated_seats if really_played > 1 else []


def stakes_of(game: Game) -> Stakes:
    if game.table and game.table.declared_rated:
        return Stakes.DECLARED
    return Stakes.FRIENDLY if game.table and is_friendly(game) else Stakes.OPEN


def _own_moves(events: Sequence[Event]) -> list[int]:
    moves = [0] * len(SEATS)
    programs = set()
    for event in events:
        if isinstance(event, MoveEvent):
            moves[event.seat] += not (event.author.bot or event.seat in programs)
        elif isinstance(event, ProgramTookOver) or (isinstance(event, PlayerJoined) and event.by_program):
            programs.add(event.seat)
        elif isinstance(event, PlayerJoined):  # perhaps where a program sat before
            programs.discard(event.seat)
    return moves
