"""The rules of time: a turn's deadline, missed turns, and when a lobby starts or closes."""

from datetime import datetime, timedelta

from hearts_engine.events import ClockExtended, Ending, Event
from hearts_engine.game import seating
from hearts_engine.game.ending import game_ended
from hearts_engine.game.state import Game
from hearts_engine.play.seats import Seat

MISSES = 2
"""This many turns in a row that run out count as leaving."""
LONG_OVERDUE = timedelta(seconds=5)
"""A clock that is found this far past its deadline was not being watched, or no bot could be had."""


def deadline(game: Game) -> datetime | None:
    """When a bot may move for the people that the game is waiting for."""
    table = game.table
    if not (table and table.clocked and table.turn_time):
        return None
    for seat in game.waiting_for:
        if not game.occupants[seat].bot:
            return game.clock_started_at + table.turn_time
    return None


def due_at(game: Game) -> datetime | None:
    """When the game will next need the server, unless somebody acts before."""
    if lobby := game.lobby:
        return lobby.starts_at or lobby.expires_at
    return deadline(game)


def out_of_time(game: Game, at: datetime) -> list[Seat]:
    """The people whose deadline has passed."""
    ends = deadline(game)
    if ends is None or at < ends:
        return []
    return [seat for seat in game.waiting_for if seat in game.present]


def was_interrupted(game: Game, at: datetime, last_outage: datetime) -> bool:
    """Whether time has run out on someone who may have had no chance to move."""
    ends = deadline(game)
    if ends is None or at < ends:
        return False
    return ends + LONG_OVERDUE < at or game.clock_started_at < last_outage


def check_time(game: Game, at: datetime, last_outage: datetime) -> list[Event]:
    lobby = game.lobby
    if lobby is None:
        return [ClockExtended()] if was_interrupted(game, at, last_outage) else []
    if (due := due_at(game)) is None or at < due:
        return []
    return [seating.game_started(game) if lobby.starts_at else game_ended(game, Ending.ABANDONED)]


def after_a_missed_turn(game: Game, seat: Seat) -> list[Event]:
    has_gone = game.table is not None and game.table.misses[seat] >= MISSES
    return seating.departure(game, seat) if has_gone else []
