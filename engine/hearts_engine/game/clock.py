"""The rules of time: a turn's deadline, missed turns, a lobby's start or end, and a tournament's closing."""

from datetime import datetime, timedelta

from hearts_engine.events import ClockExtended, Ending, Event
from hearts_engine.game import hosting, seating
from hearts_engine.game.ending import game_ended
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Mode
from hearts_engine.game.setup import Lobby, SharedTable
from hearts_engine.game.state import Game
from hearts_engine.play.seats import Seat

MISSES = 2
"""This many turns in a row that run out count as leaving."""
SCORE_TIME = timedelta(seconds=15)
"""The clock's pause after a deal, for reading the scores. Stored games' deadlines follow from it."""
LONGEST_LIVE_TURN = timedelta(minutes=5)
"""With a slower clock people are expected to come and go, so being away earns no more time."""
LONG_OVERDUE = timedelta(seconds=5)
"""A clock that is found this far past its deadline was not being watched, or no bot could be had."""
QUIET = timedelta(seconds=3)
"""An outage of which nothing has been heard for this long is over."""
NOTICING = timedelta(seconds=4)
"""It can take this long to learn that a connection ended because of an outage."""
RECONNECTING = timedelta(seconds=15)
"""Clients that were cut off by an outage are back this long after it."""


def deadline(game: Game) -> datetime | None:
    """When a bot may move for the people that the game is waiting for. The last person holds up nobody."""
    table = game.table
    if not (table and table.clocked and table.turn_time):
        return None
    if table.clock_pauses and len(table.kept) + len(table.bot_seats) + 1 >= len(game.occupants):
        return None
    for seat in game.waiting_for:
        if not game.occupants[seat].bot:
            if table.scored_at is None or not table.clock_pauses:
                return game.clock_started_at + table.turn_time
            return max(game.clock_started_at, table.scored_at + SCORE_TIME) + table.turn_time
    return None


def closes_at(game: Game) -> datetime | None:
    """A tournament's deal ends as the tournament closes, so nobody escapes a bad one by walking away."""
    return (
        game.duplicate.cutoff if game.duplicate and game.mode is Mode.TOURNAMENT and not game.ending else None
    )


def due_at(game: Game) -> datetime | None:
    """When the game will next need the server, unless somebody acts before."""
    if game.table is None:
        return closes_at(game)
    due = (lobby.starts_at or lobby.expires_at) if (lobby := game.lobby) else deadline(game)
    hand_over = hosting.hand_over_at(game)
    return min(due, hand_over) if due and hand_over else due or hand_over


def out_of_time(game: Game, at: datetime) -> list[Seat]:
    """The people whose deadline has passed."""
    ends = deadline(game)
    if ends is None or at < ends:
        return []
    return [seat for seat in game.waiting_for if seat in game.playing]


def was_interrupted(game: Game, at: datetime, last_outage: datetime) -> bool:
    """Whether the clock has run while someone may have had no chance to move, and must now start again.

    During an outage that waits until the deadline, or it would be done again and again.
    """
    ends = deadline(game)
    if ends is None:
        return False
    if game.clock_started_at < last_outage:
        return ends <= at or last_outage + QUIET <= at
    return ends + LONG_OVERDUE < at


def check_time(game: Game, at: datetime, last_outage: datetime) -> list[Event]:
    if game.table is None:
        closing = closes_at(game)
        return [game_ended(game, Ending.ABANDONED)] if closing and closing < at else []
    if game.lobby:
        events = _start_or_close(game, game.table, game.lobby, at, last_outage)
    else:
        events = _extension(game, game.table, at, last_outage)
    return hosting.with_hand_over(game, events, at)


def after_a_missed_turn(game: Game, seat: Seat) -> list[Event]:
    """Someone who stays away after their clock was started again has had two clocks too."""
    table = game.table
    if table is None or (
        table.misses[seat] < MISSES and not (game.is_away(seat) and _was_waited_for(game, seat))
    ):
        return []
    events = seating.departure(game, seat)
    game = fold(events, game)
    # With no clock, a last person who never came would keep the game from ever having a result.
    if len(game.playing) == 1 and _never_came(game, table, game.playing[0]):
        events += seating.departure(game, game.playing[0])
    return events


def _start_or_close(
    game: Game, table: SharedTable, lobby: Lobby, at: datetime, last_outage: datetime
) -> list[Event]:
    if lobby.starts_at is None:
        return [game_ended(game, Ending.ABANDONED)] if seating.has_expired(game, at) else []
    waits = [lobby.starts_at]
    for since in filter(None, table.away_since):  # they may only have been cut off
        waits.append(
            last_outage + RECONNECTING if since <= last_outage else min(since, lobby.starts_at) + NOTICING
        )
    return seating.start(game) if max(waits) <= at else []


def _extension(game: Game, table: SharedTable, at: datetime, last_outage: datetime) -> list[Event]:
    """After an outage; and once in a deal for someone who is away, or has only come back in this turn."""
    if was_interrupted(game, at, last_outage):
        return [ClockExtended()]
    dropped = tuple(
        seat
        for seat in out_of_time(game, at)
        if (game.is_away(seat) or seating.arrivals_this_turn(game, game.occupants[seat].player_id))
        and not _was_waited_for(game, seat)
    )
    is_live = table.turn_time is not None and table.turn_time <= LONGEST_LIVE_TURN
    return [ClockExtended(dropped)] if dropped and is_live else []


def _was_waited_for(game: Game, seat: Seat) -> bool:
    return game.table is not None and game.table.waited_in_deal[seat] == len(game.deals)


def _never_came(game: Game, table: SharedTable, seat: Seat) -> bool:
    if game.scored or game.deal is None or not (table.misses[seat] or _was_waited_for(game, seat)):
        return False
    moves = bool(game.deal.passes[seat]) + len(game.deal.dealt[seat]) - len(game.deal.hands[seat])
    return moves == table.bot_moves[seat] and (table.misses[seat] > 0 or game.is_away(seat))
