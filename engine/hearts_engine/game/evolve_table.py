"""What events do to a shared table and its seats. `evolve` calls these."""

from datetime import datetime
from typing import Any, TypeVar

from hearts_engine import events
from hearts_engine.events import Departure
from hearts_engine.game import format_1
from hearts_engine.game.players import Occupant
from hearts_engine.game.setup import Arrival, Hosting, Remark, SharedTable
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.seats import SEATS, Seat, replacing
from hearts_engine.play.shuffle import Shuffle

T = TypeVar("T")


def required(part: T | None) -> T:
    if part is None:
        raise ValueError("an event came before what it belongs to")
    return part


def opened(game: Game) -> Game:
    game = game._replace(phase=Phase.LOBBY)
    lobby = required(game.lobby)
    if lobby.host is None:
        return game
    return _with_table(
        game, hosting=Hosting(lobby.host, game.occupants[lobby.host].player_id, lobby.invite_code)
    )


def started(game: Game, event: events.GameStarted) -> Game:
    table, people = required(game.table), {person for person, _ in game.occupants}
    awaited = set(required(table.lobby).awaited)
    # A rematch that only leavers have started is not the one that the others were waiting for.
    if table.hosting and awaited & people:
        game = with_hosting(game, expected=table.hosting.expected | (awaited - people))
    bot_seats = tuple(seat for seat in SEATS if seat not in game.playing)
    game = _with_table(
        game,
        lobby=None,
        rated=event.rated,
        clocked=event.clocked,
        clock_pauses=event.clock_pauses,
        bot_seats=bot_seats,
        arrivals=(),
    )
    occupants = tuple(each if each.player_id else Occupant(bot=table.level) for each in game.occupants)
    return game._replace(phase=Phase.DEALING, occupants=occupants)


def joined(game: Game, event: events.PlayerJoined, at: datetime) -> Game:
    table, seat = required(game.table), event.seat
    if event.by_program:
        game = game._replace(programs=(*game.programs, seat))
    if game.lobby:
        game = with_answer(game, events.InviteeChanged(event.player_id, False, starts_at=event.starts_at))
        return _seating(game, seat, Occupant(event.player_id))._replace(clock_started_at=at)
    return _with_table(
        _taken_from_a_bot(game, seat, event.player_id, at),
        clocked=table.turn_time is not None,
        bot_seats=_without(table.bot_seats, seat),
        joined_at_turn=replacing(table.joined_at_turn, seat, game.turn),
    )


def returned(game: Game, seat: Seat, at: datetime) -> Game:
    table = required(game.table)
    game = _taken_from_a_bot(game, seat, _person_in(game, seat), at)
    return _with_table(game, kept=_without(table.kept, seat), misses=replacing(table.misses, seat, 0))


def left(game: Game, event: events.PlayerLeft) -> Game:
    table, seat, person = required(game.table), event.seat, _person_in(game, event.seat)
    game = _with_table(game, away_since=replacing(table.away_since, seat, None))
    if event.stand_in is None:
        game = _freed(game, event, person)
    elif event.departure is Departure.REMOVED:
        game = _made_a_bots_own(game, seat, Occupant(bot=event.stand_in))
    else:
        game = _with_table(_seating(game, seat, Occupant(person, event.stand_in)), kept=(*table.kept, seat))
    return _host_after(game, table.hosting, event, person) if table.hosting else game


def with_presence(game: Game, event: events.PresenceChanged, at: datetime) -> Game:
    away_since = replacing(required(game.table).away_since, event.seat, at if event.away else None)
    game = _with_table(game, away_since=away_since)
    return game if event.away else _with_arrival(game, _person_in(game, event.seat))


def with_answer(game: Game, event: events.InviteeChanged) -> Game:
    lobby, person = required(game.lobby), {event.player_id}
    lobby = lobby._replace(
        gone=lobby.gone | person if event.gone else lobby.gone - person,
        declined=lobby.declined | person if event.declined else lobby.declined - person,
    )
    if event.starts_at:
        lobby = lobby._replace(starts_at=event.starts_at, complete=True)
    game = _with_table(game, lobby=lobby)
    return game if event.gone else _with_arrival(game, event.player_id)


def with_host(game: Game, seat: Seat) -> Game:
    return with_hosting(game, seat=seat, owner=required(game.hosting).owner or _heir_in(game, seat))


def with_hosting(game: Game, **changes: Any) -> Game:
    return _with_table(game, hosting=required(game.hosting)._replace(**changes))


def with_remark(game: Game, seat: Seat, at: datetime) -> Game:
    return _with_table(game, remarks=(*required(game.table).remarks, Remark(_person_in(game, seat), at)))


def with_new_clock(game: Game, event: events.ClockExtended, at: datetime) -> Game:
    for seat in event.dropped:
        waited = replacing(required(game.table).waited_in_deal, seat, len(game.deals))
        game = _with_table(game, waited_in_deal=waited)
    return game._replace(clock_started_at=at)


def with_entropy(game: Game, seat: Seat, entropy: bytes) -> Game:
    shuffle = required(game.next_shuffle)
    return game._replace(next_shuffle=Shuffle(shuffle.seed, replacing(shuffle.entropy, seat, entropy)))


def after_move(game: Game, move: events.MoveEvent) -> SharedTable | None:
    table, seat = game.table, move.seat
    if table is None or not game.occupants[seat].player_id or not (move.author.bot or table.misses[seat]):
        return table
    return table._replace(
        misses=replacing(table.misses, seat, table.misses[seat] + 1 if move.author.timed_out else 0),
        bot_moves=replacing(table.bot_moves, seat, table.bot_moves[seat] + bool(move.author.bot)),
    )


def _freed(game: Game, event: events.PlayerLeft, person: str) -> Game:
    if person in required(game.lobby).awaited and event.departure is not Departure.MOVED:
        game = with_answer(game, events.InviteeChanged(person, gone=True, declined=True))
    return _vacated(game, event.seat, Occupant())


def _vacated(game: Game, seat: Seat, occupant: Occupant) -> Game:
    """The person's randomness goes with them, and so does their program."""
    game = _seating(game, seat, occupant)._replace(programs=_without(game.programs, seat))
    return with_entropy(game, seat, b"") if game.next_shuffle else game


def _made_a_bots_own(game: Game, seat: Seat, bot: Occupant) -> Game:
    """Nothing that the person did may count against whoever takes the seat next."""
    table = required(game.table)
    counts = ("joined_at_turn", "misses", "bot_moves", "waited_in_deal")
    game = _with_table(
        _vacated(game, seat, bot),
        bot_seats=(*table.bot_seats, seat),
        kept=_without(table.kept, seat),
        **{count: replacing(getattr(table, count), seat, 0) for count in counts},
    )
    return game._replace(hints=replacing(game.hints, seat, None))


def _host_after(game: Game, hosting: Hosting, event: events.PlayerLeft, person: str) -> Game:
    host = hosting.seat
    if event.new_host is not None:
        host = event.new_host
    elif host == event.seat and game.lobby and event.departure is Departure.LEFT:
        host = format_1.new_host(game)
    by_choice = event.departure is Departure.LEFT and not required(game.table).misses[event.seat]
    if by_choice and person == hosting.owner and host is not None:
        hosting = hosting._replace(owner=_heir_in(game, host))
    elif event.departure is Departure.REMOVED:
        hosting = hosting._replace(removed=hosting.removed | {person})
    elif event.departure is Departure.ABSENT:
        hosting = hosting._replace(expected=hosting.expected | {person})
    return _with_table(game, hosting=hosting._replace(seat=host))


def _heir_in(game: Game, seat: Seat) -> str | None:
    """A table that is left to a program has no owner until a person hosts it."""
    return None if seat in game.programs else game.occupants[seat].player_id


def _taken_from_a_bot(game: Game, seat: Seat, person: str, at: datetime) -> Game:
    """Someone who was alone has had no clock, so theirs starts now. The newcomer's own never does."""
    if len(game.playing) == 1 and game.playing[0] in game.waiting_for:
        game = game._replace(clock_started_at=at)
    return _with_arrival(_seating(game, seat, Occupant(person)), person)


def _with_arrival(game: Game, person: str) -> Game:
    earlier = [arrival for arrival in required(game.table).arrivals if arrival.turn == game.turn]
    return _with_table(game, arrivals=(*earlier, Arrival(game.turn, person)))


def _seating(game: Game, seat: Seat, occupant: Occupant) -> Game:
    return game._replace(occupants=replacing(game.occupants, seat, occupant))


def _with_table(game: Game, **changes: Any) -> Game:
    return game._replace(table=required(game.table)._replace(**changes))


def _person_in(game: Game, seat: Seat) -> str:
    return required(game.occupants[seat].player_id)


def _without(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)
