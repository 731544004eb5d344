"""What is asked of a table, as functions from the game to the events to store."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import Command, Move
from hearts_engine.events import AlreadySo, Ending, Event, GameEnded
from hearts_engine.game.players import Level, Mode
from hearts_engine.game.seating import STAND_IN
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.seats import Seat
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_table.dealing import carried_out
from hearts_table.history import Moment

Action: TypeAlias = Callable[[Moment], list[Event]]
"""Raises RefusedError to say no, and gives no events if all is already as asked.

It may be run again, on a later moment, if another replica got in first.
"""


MAX_ASIDES = 100


def on_request(action: Action, player_id: str) -> Action:
    """Even a request that changes nothing needs an event for its receipt: later, it might change much."""

    def requested(now: Moment) -> list[Event]:
        events, seat = action(now), now.game.seat_of(player_id)
        if not events and seat is not None and not now.game.ending and now.asides[seat] < MAX_ASIDES:
            return [AlreadySo(seat)]
        if events and MAX_ASIDES in now.asides and max(now.asides_after(events[0])) > MAX_ASIDES:
            raise RefusedError(reasons.REASON_TOO_MANY_REPEATS)
        return events

    return requested


def creates(events: Callable[[], list[Event]]) -> Action:
    """For a game whose id comes from the request's."""

    def action(now: Moment) -> list[Event]:
        if now.version:
            raise RefusedError(reasons.REASON_REQUEST_ID_REUSED)
        return events()

    return action


def creates_if_absent(events: list[Event]) -> Action:
    return lambda now: [] if now.version else events


def person_does(
    player_id: str, command_from: Callable[[Seat], Command], claimed_seat: Seat | None = None
) -> Action:
    def action(now: Moment) -> list[Event]:
        seat = seat_of(player_id, now)
        if claimed_seat not in (None, seat):
            raise RefusedError(reasons.REASON_NOT_YOUR_SEAT)
        return carried_out(now.game, command_from(seat))

    return action


def bot_moves(move: Move) -> Action:
    def action(now: Moment) -> list[Event]:
        if move.seat in bots_awaited(now.game):
            return carried_out(now.game, move)
        if move.seat in stand_ins_awaited(now):
            return carried_out(now.game, replace(move, author=move.author._replace(timed_out=True)))
        raise RefusedError(reasons.REASON_NOT_YOUR_TURN)

    return action


def operator_aborts(now: Moment) -> list[Event]:
    if not now.version:
        raise RefusedError(reasons.REASON_GAME_NOT_FOUND)
    if now.game.phase is Phase.ENDED:
        raise RefusedError(reasons.REASON_GAME_OVER)
    if now.game.mode is Mode.PAR:
        raise RefusedError(reasons.REASON_PAR_MUST_FINISH)
    return [GameEnded(None, Ending.ABORTED)]


def seat_of(player_id: str, now: Moment) -> Seat:
    if not now.version:
        raise RefusedError(reasons.REASON_GAME_NOT_FOUND)
    seat = now.game.seat_of(player_id)
    if seat is None:
        raise RefusedError(reasons.REASON_NOT_SEATED)
    return seat


def bots_awaited(game: Game) -> dict[Seat, Level]:
    return {seat: level for seat in game.waiting_for if (level := game.occupants[seat].bot)}


def stand_ins_awaited(now: Moment) -> dict[Seat, Level]:
    """The people whose time has run out."""
    if now.deadline is None or clock.now() < now.deadline:
        return {}
    return {seat: STAND_IN for seat in now.game.waiting_for if seat in now.game.present}
