"""The rules of a shared table: joining, starting, leaving and coming back."""

from datetime import datetime, timedelta
from enum import Enum, auto

from hearts_engine.commands import Join
from hearts_engine.events import (
    Decision,
    Departure,
    Ending,
    Event,
    GameStarted,
    InviteeChanged,
    PlayerJoined,
    PlayerLeft,
    PlayerReturned,
    ProgramTookOver,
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
FEWEST_RATED_DEALS = 5
MAX_ARRIVALS = 100
"""How often one person can arrive in one turn. Coming and going without end would bloat the game's events."""


class Admission(Enum):
    """Whether someone without a seat can get one at a hosted table."""

    CLOSED = auto()
    WITH_CODE = auto()
    EXPECTED = auto()
    REMOVED = auto()


def admission(game: Game, player_id: str) -> Admission:
    if game.hosting and player_id in game.hosting.removed:
        return Admission.REMOVED
    if not (game.table and _free_seats(game)):
        return Admission.CLOSED
    if _is_expected(game, player_id):
        return Admission.EXPECTED
    return Admission.WITH_CODE if game.table.lobby or game.table.late_seats else Admission.CLOSED


def has_expired(game: Game, at: datetime) -> bool:
    """Whether its invite code is dead."""
    return bool(game.ending or (game.lobby and game.lobby.expires_at and game.lobby.expires_at <= at))


def join(game: Game, command: Join, at: datetime) -> Decision:
    person, own_seat = command.player_id, game.seat_of(command.player_id)
    if command.by_invite and has_expired(game, at):
        return Refusal.INVITE_NOT_FOUND
    if own_seat is None and (refusal := _against_a_newcomer(game, command)):
        return refusal
    if game.ending:
        return Refusal.GAME_OVER
    if own_seat is not None and own_seat in game.playing:
        return _handed_to_a_program(game, own_seat, command)
    if comes_too_often(game, person):
        return Refusal.TOO_MANY_REPEATS
    if own_seat is not None:
        return [*_handed_to_a_program(game, own_seat, command), PlayerReturned(own_seat)]
    if not (free := _free_seats(game)):
        return Refusal.TABLE_FULL
    seat = command.seat if command.seat is not None and command.seat in free else free[0]
    starts_at = _new_start(game, game.lobby, person, at) if game.lobby else None
    return [PlayerJoined(seat, person, starts_at, by_program=command.by_program)]


def leave(game: Game, seat: Seat) -> Decision:
    return Refusal.GAME_OVER if game.ending else departure(game, seat)


def departure(game: Game, seat: Seat, why: Departure = Departure.LEFT) -> list[Event]:
    """A host hands the table on, and a game that all its people have left is closed."""
    if seat not in game.playing:
        return []
    others = [other for other in (*people_present(game), *game.present, *game.playing) if other != seat]
    events: list[Event] = []
    if game.table:
        new_host = others[0] if others and game.hosting and game.hosting.seat == seat else None
        events.append(PlayerLeft(seat, None if game.lobby else STAND_IN, new_host, why))
    return events if others else [*events, game_ended(fold(events, game), Ending.ABANDONED)]


def people_present(game: Game) -> list[Seat]:
    """Without the programs, which cannot look after a table."""
    return [seat for seat in game.present if seat not in game.programs]


def decline(game: Game, lobby: Lobby, player_id: str, at: datetime) -> list[Event]:
    """A rematch. If that leaves one person, it is for them to start, since they may not want only bots."""
    if player_id in lobby.declined:
        return []
    is_last = len(game.present) > 1 and _missing(game, lobby, player_id) == [player_id]
    return [
        InviteeChanged(player_id, gone=True, declined=True, starts_at=at + LAST_CALL if is_last else None)
    ]


def start(game: Game) -> list[Event]:
    """Nobody is dealt in while they are away."""
    events: list[Event] = []
    for seat in filter(game.is_away, SEATS):
        events += departure(fold(events, game), seat, Departure.ABSENT)
    game = fold(events, game)
    if game.ending:
        return events
    assert game.table is not None
    table, people = game.table, len(game.playing)
    rivals = len(set(game.playing) - set(game.programs))
    is_wanted = not is_friendly(game) if table.declared_rated is None else table.declared_rated
    started = GameStarted(
        rated=is_wanted and can_be_rated(rivals, table.turn_time, game.hints_allowed),
        clocked=people > 1 and table.turn_time is not None,
        clock_pauses=True,
    )
    return [*events, started]


def can_be_rated(people: int, turn_time: timedelta | None, hints_allowed: bool) -> bool:
    """Without a clock, whoever is losing could stall until the others leave."""
    return people > 1 and turn_time is not None and not hints_allowed


def is_friendly(game: Game) -> bool:
    """Its people chose each other, and so could agree on the result; or it is so short that luck decides."""
    rules = game.rules
    is_short = rules.deals < FEWEST_RATED_DEALS if rules.deals else rules.target_score < LOWEST_RATED_TARGET
    return is_short or bool(game.hosting and game.hosting.invite_code)


def arrivals_this_turn(game: Game, player_id: str | None) -> int:
    return game.table.arrivals.count(Arrival(game.turn, player_id)) if game.table and player_id else 0


def comes_too_often(game: Game, player_id: str | None) -> bool:
    return arrivals_this_turn(game, player_id) >= MAX_ARRIVALS


def _against_a_newcomer(game: Game, command: Join) -> Refusal | None:
    if game.hosting and command.player_id in game.hosting.removed:
        return Refusal.REMOVED
    if _is_expected(game, command.player_id):
        return None
    if command.by_id:
        return Refusal.NOT_SEATED
    if game.lobby or (command.by_invite and game.table and game.table.late_seats):
        return None
    return Refusal.GAME_OVER if game.ending else Refusal.GAME_ALREADY_STARTED


def _handed_to_a_program(game: Game, seat: Seat, command: Join) -> list[Event]:
    return [ProgramTookOver(seat)] if command.by_program and seat not in game.programs else []


def _is_expected(game: Game, player_id: str) -> bool:
    if game.table and game.table.lobby:
        return player_id in game.table.lobby.awaited
    return game.hosting is not None and player_id in game.hosting.expected


def _free_seats(game: Game) -> list[Seat]:
    """After the start, only that of the last bot to sit down, so that the other bots keep their names."""
    if game.table and game.has_started:
        return list(game.table.bot_seats[-1:])
    return [seat for seat in SEATS if seat not in game.playing]


def _missing(game: Game, lobby: Lobby, answering: str) -> list[str]:
    waited_for = (person for person in lobby.awaited if person == answering or person not in lobby.declined)
    return [person for person in waited_for if game.seat_of(person) is None]


def _new_start(game: Game, lobby: Lobby, newcomer: str, at: datetime) -> datetime | None:
    """The last call, if the table waited only for this person, or was just about to start without them."""
    if game.hosting:  # someone who finds that the others have gone may not want only bots
        is_last = bool(game.present) and _missing(game, lobby, newcomer) == [newcomer]
    else:
        is_last = len(_free_seats(game)) == 1
    start = at + LAST_CALL
    is_just_in_time = lobby.starts_at is not None and lobby.starts_at < start and not lobby.complete
    return start if is_last or is_just_in_time else None
