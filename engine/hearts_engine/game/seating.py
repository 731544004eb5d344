"""The rules of a shared table: joining, starting, leaving and coming back."""

from datetime import timedelta

from hearts_engine.commands import Join, Leave, Return, SeatingCommand, StartGame
from hearts_engine.events import (
    Ending,
    Event,
    GameEnded,
    GameStarted,
    PlayerJoined,
    PlayerLeft,
    PlayerReturned,
)
from hearts_engine.game.players import Level
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import SEATS, Seat

STAND_IN = Level.MEDIUM
"""Whatever the table's level, so that leaving is neither a punishment nor a way to have Hard play for you."""
MISSES = 2
"""This many turns in a row that run out count as leaving."""
LAST_CALL = timedelta(seconds=1)
"""From the last person's joining to the start: their time to add randomness to the first deal."""


def decide_seating(game: Game, command: SeatingCommand) -> list[Event] | Refusal:
    """A command that asks for what is already so gives no events."""
    if game.phase is Phase.ENDED:
        return Refusal.GAME_OVER
    match command:
        case Join():
            return _join(game, command)
        case StartGame():
            return _start(game, command)
        case Leave():
            return leaving(game, command.seat)
        case Return():
            return [] if command.seat in game.present else [PlayerReturned(command.seat)]


def leaving(game: Game, seat: Seat) -> list[Event]:
    """A game that all its people have left is closed."""
    if seat not in game.present:
        return []
    left: list[Event] = [PlayerLeft(seat, None if game.lobby else STAND_IN)] if game.table else []
    return [*left, GameEnded(None, Ending.ABANDONED)] if game.present == (seat,) else left


def _join(game: Game, command: Join) -> list[Event] | Refusal:
    if (own_seat := game.seat_of(command.player_id)) is not None:
        return decide_seating(game, Return(own_seat))
    lobby = game.lobby
    if lobby is None:
        return Refusal.GAME_ALREADY_STARTED
    free = [seat for seat in SEATS if seat not in game.present]
    if not free:
        return Refusal.TABLE_FULL
    seat = command.seat if command.seat is not None and command.seat in free else free[0]
    missing = [person for person in lobby.awaited if game.seat_of(person) is None]
    completes = len(free) == 1 if lobby.host is None else missing == [command.player_id]
    start = command.at + LAST_CALL
    is_last_minute = lobby.starts_at is not None and lobby.starts_at < start and not lobby.complete
    return [PlayerJoined(seat, command.player_id, start if completes or is_last_minute else None)]


def _start(game: Game, command: StartGame) -> list[Event] | Refusal:
    if game.table is None or game.lobby is None:
        return Refusal.GAME_ALREADY_STARTED
    if command.seat not in (None, game.lobby.host):
        return Refusal.NOT_HOST
    between_people = len(game.present) > 1
    return [
        GameStarted(
            rated=between_people and not game.hints_allowed,
            clocked=between_people and game.table.turn_time is not None,
        )
    ]
