"""Who hosts a table, and what the host may do."""

from datetime import datetime, timedelta

from hearts_engine.commands import GiveSeatToBot, HostCommand, MovePlayer, RemovePlayer, StartGame
from hearts_engine.events import (
    Decision,
    Departure,
    EntropyAdded,
    Event,
    HostChanged,
    PlayerJoined,
    PlayerLeft,
    PresenceChanged,
)
from hearts_engine.game import seating
from hearts_engine.game.evolve import fold
from hearts_engine.game.setup import Hosting, SharedTable
from hearts_engine.game.state import Game
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import Seat

HOST_PATIENCE = timedelta(seconds=20)
"""How long a host may be away before a person who is present gets the table."""
HOLD_UP = timedelta(minutes=1)
"""Without a clock, someone who keeps the table waiting this long is absent, even if connected."""
GUESTS_PATIENCE = timedelta(minutes=2)
"""A host may be connected and yet not looking, so this long after the last arrival anyone may start."""


def anyone_starts_at(game: Game) -> datetime | None:
    is_waiting = game.lobby and game.hosting and len(game.playing) > 1
    return game.clock_started_at + GUESTS_PATIENCE if is_waiting else None


def hand_over_at(game: Game) -> datetime | None:
    """When the table will pass from a host who is not there."""
    table = game.table
    if table is None or table.hosting is None or (host := table.hosting.seat) is None or game.ending:
        return None
    if game.is_present(host) or not seating.people_present(game):
        return None
    return (table.away_since[host] or game.clock_started_at) + HOST_PATIENCE


def with_hand_over(game: Game, events: list[Event], at: datetime) -> list[Event]:
    """The events, and then the change of host that is due after them."""
    game = fold(events, game, at)
    if game.hosting is None or game.ending:
        return events
    for seat in game.present:
        if game.occupants[seat].player_id == game.hosting.owner:
            return events if seat == game.hosting.seat else [*events, HostChanged(seat)]
    people, due = seating.people_present(game), hand_over_at(game)
    # A program that was left with the table keeps it only until a person comes.
    host = game.hosting.seat
    is_with_a_program = (
        host is not None and host in game.programs and game.occupants[host].player_id != game.hosting.owner
    )
    is_due = is_with_a_program or (due is not None and due <= at)
    return [*events, HostChanged(people[0])] if is_due and people else events


def from_the_host(game: Game, seat: Seat, command: StartGame | HostCommand, at: datetime) -> Decision:
    table, hosting = game.table, game.hosting
    if game.ending:
        return Refusal.GAME_OVER
    if game.has_started and isinstance(command, StartGame | MovePlayer):
        return Refusal.GAME_ALREADY_STARTED
    if table is None or hosting is None or seat not in game.playing:
        return Refusal.NOT_HOST
    if seat != hosting.seat and not _is_tired_of_waiting(game, hosting, command, at):
        return Refusal.NOT_HOST
    if isinstance(command, StartGame):
        return seating.start(game)
    theirs = game.seat_of(command.player_id)
    if theirs is None:
        is_done = isinstance(command, RemovePlayer) and command.player_id in hosting.removed
        return [] if is_done else Refusal.NOT_AT_TABLE
    match command:
        case MovePlayer():
            return _swap(game, hosting, theirs, command.to)
        case RemovePlayer():
            if theirs == seat or command.player_id == hosting.owner or game.is_rated:
                return Refusal.CANNOT_BE_REMOVED
            return [PlayerLeft(theirs, None if game.lobby else table.level, departure=Departure.REMOVED)]
        case GiveSeatToBot():
            return Refusal.NOT_ABSENT if theirs == seat else _give_to_a_bot(game, table, theirs, at)


def _is_tired_of_waiting(
    game: Game, hosting: Hosting, command: StartGame | HostCommand, at: datetime
) -> bool:
    """What a guest may do about a host who keeps them waiting."""
    match command:
        case StartGame():
            return (allowed_at := anyone_starts_at(game)) is not None and allowed_at <= at
        case GiveSeatToBot():
            return (theirs := game.seat_of(command.player_id)) == hosting.seat and _holds_up(game, theirs, at)
    return False


def _holds_up(game: Game, seat: Seat | None, at: datetime) -> bool:
    return seat in game.waiting_for and game.clock_started_at + HOLD_UP <= at


def _swap(game: Game, hosting: Hosting, one: Seat, other: Seat) -> Decision:
    """Each leaves and then sits down again, which any client can follow. Their randomness goes with them."""
    if one == other:
        return []
    leaving: list[Event] = []
    arriving: list[Event] = []
    for old, new in (one, other), (other, one):
        if person := game.occupants[old].player_id:
            if seating.comes_too_often(game, person):
                return Refusal.TOO_MANY_REPEATS
            leaving.append(PlayerLeft(old, None, new if old == hosting.seat else None, Departure.MOVED))
            arriving.append(PlayerJoined(new, person, moved=True, by_program=old in game.programs))
            if game.next_shuffle and (entropy := game.next_shuffle.entropy[old]):
                arriving.append(EntropyAdded(new, entropy))
            if game.is_away(old):
                arriving.append(PresenceChanged(new, away=True))
    return leaving + arriving


def _give_to_a_bot(game: Game, table: SharedTable, seat: Seat, at: datetime) -> Decision:
    if game.lobby:
        return Refusal.GAME_NOT_STARTED
    if seat not in game.playing:
        return []
    if table.clocked or not (game.is_away(seat) or _holds_up(game, seat, at)):
        return Refusal.NOT_ABSENT
    return seating.departure(game, seat, Departure.ABSENT)
