"""What callers ask of a table, as functions from the game to the events to store."""

import secrets
from collections.abc import Callable
from typing import TypeAlias

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import Command, GiveHint, Move, StartDeal
from hearts_engine.decide import decide
from hearts_engine.events import DealEnded, Event, GameCreated
from hearts_engine.evolve import fold
from hearts_engine.game import Game
from hearts_engine.players import Level, Mode, Occupant
from hearts_engine.refusal import Refusal
from hearts_engine.rules import Rules
from hearts_engine.seats import Seat
from hearts_engine.shuffle import Shuffle
from hearts_runtime.refusals import RefusedError
from hearts_table.history import Moment

Action: TypeAlias = Callable[[Moment], list[Event]]
"""Raises RefusedError to say no. It may be run again, on a later moment, if another replica got in first."""


def create_game(player_id: str, level: Level, rules: Rules) -> Action:
    def action(now: Moment) -> list[Event]:
        if now.version:  # a game's id comes from the request's
            raise RefusedError(reasons.REASON_REQUEST_ID_REUSED)
        occupants = (Occupant(player_id), *[Occupant(bot=level)] * 3)
        return _and_deal(now.game, [GameCreated(rules, Mode.BOTS, occupants, hints_allowed=True)])

    return action


def person_moves(player_id: str, claimed_seat: Seat | None, move_from: Callable[[Seat], Move]) -> Action:
    def action(now: Moment) -> list[Event]:
        seat = seat_of(player_id, now)
        if claimed_seat not in (None, seat):
            raise RefusedError(reasons.REASON_NOT_YOUR_SEAT)
        return _move(now.game, move_from(seat))

    return action


def person_takes_hint(player_id: str, hint: GiveHint) -> Action:
    def action(now: Moment) -> list[Event]:
        if seat_of(player_id, now) != hint.seat:
            raise RefusedError(reasons.REASON_NOT_YOUR_SEAT)
        return _allowed(now.game, hint)

    return action


def bot_moves(move: Move) -> Action:
    def action(now: Moment) -> list[Event]:
        if move.seat not in bots_awaited(now.game):
            raise RefusedError(reasons.REASON_NOT_YOUR_TURN)
        return _move(now.game, move)

    return action


def seat_of(player_id: str, now: Moment) -> Seat:
    if not now.version:
        raise RefusedError(reasons.REASON_GAME_NOT_FOUND)
    seat = now.game.seat_of(player_id)
    if seat is None:
        raise RefusedError(reasons.REASON_NOT_SEATED)
    return seat


def bots_awaited(game: Game) -> dict[Seat, Level]:
    return {seat: level for seat in game.waiting_for if (level := game.occupants[seat].bot)}


def _move(game: Game, move: Move) -> list[Event]:
    events = _allowed(game, move)
    return _and_deal(game, events) if isinstance(events[-1], DealEnded) else events


def _and_deal(game: Game, events: list[Event]) -> list[Event]:
    """The next deal goes into the same commit, so no stored game is ever between deals."""
    game, shuffle = fold(events, game), Shuffle(secrets.token_bytes(32))
    return events + _allowed(game, StartDeal(game.next_direction, shuffle.hands, shuffle))


def _allowed(game: Game, command: Command) -> list[Event]:
    decision = decide(game, command)
    if isinstance(decision, Refusal):
        board = game.deal.board if game.deal else None
        raise RefusedError.by_the_rules(decision, board.trick.led if board else None)
    return decision
