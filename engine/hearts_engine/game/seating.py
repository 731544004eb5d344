"""The rules of a shared table: joining, starting, leaving and coming back."""

from datetime import datetime, timedelta

from hearts_engine.commands import Join
from hearts_engine.events import (
    Decision,
    Ending,
    Event,
    GameStarted,
    PlayerJoined,
    PlayerLeft,
    PlayerReturned,
)
from hearts_engine.game.ending import game_ended
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Level
from hearts_engine.game.setup import Arrival, Lobby
from hearts_engine.game.state import Game
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import SEATS, Seat

STAND_IN = Level.MEDIUM
"""Whatever the table's level, so that leaving is neither a punishment nor a way to have Hard play for you."""
LAST_CALL = timedelta(seconds=1)
"""From the last person's joining to the start: their time to add randomness to the first deal."""
LOWEST_RATED_TARGET = 50
MAX_ARRIVALS = 100
"""How often a seat can be taken in one turn. Coming and going without end would bloat the game's events."""


def join(game: Game, command: Join, at: datetime) -> Decision:
    lobby = game.lobby
    if game.ending:
        return Refusal.GAME_OVER
    if command.by_invite and lobby and lobby.expires_at and lobby.expires_at <= at:
        return Refusal.INVITE_NOT_FOUND
    if (own_seat := game.seat_of(command.player_id)) is not None:
        return come_back(game, own_seat)
    if lobby is None:
        return Refusal.GAME_ALREADY_STARTED
    free = [seat for seat in SEATS if seat not in game.present]
    if not free:
        return Refusal.TABLE_FULL
    seat = command.seat if command.seat is not None and command.seat in free else free[0]
    if _is_taken_too_often(game, seat):
        return Refusal.TOO_MANY_REPEATS
    return [PlayerJoined(seat, command.player_id, _new_start(game, lobby, command.player_id, at))]


def come_back(game: Game, seat: Seat) -> Decision:
    if game.ending:
        return Refusal.GAME_OVER
    if seat in game.present:
        return []
    return Refusal.TOO_MANY_REPEATS if _is_taken_too_often(game, seat) else [PlayerReturned(seat)]


def leave(game: Game, seat: Seat) -> Decision:
    return Refusal.GAME_OVER if game.ending else departure(game, seat)


def departure(game: Game, seat: Seat) -> list[Event]:
    """A host hands the table on, and a game that all its people have left is closed."""
    if seat not in game.present:
        return []
    others = [other for other in game.present if other != seat]
    events: list[Event] = []
    if game.lobby:
        events.append(PlayerLeft(seat, new_host=others[0] if others and game.lobby.host == seat else None))
    elif game.table:
        events.append(PlayerLeft(seat, STAND_IN))
    return events if others else [*events, game_ended(fold(events, game), Ending.ABANDONED)]


def start_as(game: Game, seat: Seat) -> Decision:
    if game.ending:
        return Refusal.GAME_OVER
    if game.lobby is None:
        return Refusal.GAME_ALREADY_STARTED
    return [game_started(game)] if seat == game.lobby.host else Refusal.NOT_HOST


def game_started(game: Game) -> GameStarted:
    table = game.table
    assert table is not None
    people = len(game.present)
    is_wanted = not is_friendly(game) if table.declared_rated is None else table.declared_rated
    return GameStarted(
        rated=is_wanted and can_be_rated(people, table.turn_time, game.hints_allowed),
        clocked=people > 1 and table.turn_time is not None,
    )


def can_be_rated(people: int, turn_time: timedelta | None, hints_allowed: bool) -> bool:
    """Without a clock, whoever is losing could stall until the others leave."""
    return people > 1 and turn_time is not None and not hints_allowed


def is_friendly(game: Game) -> bool:
    """Its people chose each other, and so could agree on the result; or it is so short that luck decides."""
    assert game.table is not None
    by_invitation = bool(game.lobby.invite_code) if game.lobby else game.table.by_invitation
    return by_invitation or game.rules.target_score < LOWEST_RATED_TARGET


def _new_start(game: Game, lobby: Lobby, newcomer: str, at: datetime) -> datetime | None:
    """The last call, if the table waited only for this person, or was just about to start without them."""
    missing = [person for person in lobby.awaited if game.seat_of(person) is None]
    is_last = len(game.present) == len(SEATS) - 1 if lobby.host is None else missing == [newcomer]
    start = at + LAST_CALL
    is_just_in_time = lobby.starts_at is not None and lobby.starts_at < start and not lobby.complete
    return start if is_last or is_just_in_time else None


def _is_taken_too_often(game: Game, seat: Seat) -> bool:
    return game.table is not None and game.table.arrivals.count(Arrival(game.turn, seat)) >= MAX_ARRIVALS
