"""Whom a command's outcome concerns. These are stored in the same commit as its events."""

from hearts.v1.notification_pb2 import (
    NOTIFICATION_KIND_LEFT_OUT,
    NOTIFICATION_KIND_REMATCH_OFFERED,
    NOTIFICATION_KIND_SEATED,
    NOTIFICATION_KIND_YOUR_TURN,
)
from hearts_engine.game.state import Game
from hearts_engine.play.seats import Seat
from hearts_table.store.writer import News


def notifications(before: Game, after: Game) -> list[News]:
    is_seated_alike = after.occupants is before.occupants and before.exists
    told = [] if is_seated_alike else _about_seats(before, after)
    for seat in after.waiting_for:
        person, bot = after.occupants[seat]
        if person and not bot and not (before.turn == after.turn and _waited_for(before, seat)):
            told.append(News(person, NOTIFICATION_KIND_YOUR_TURN, after.turn))
    return told


def _about_seats(before: Game, after: Game) -> list[News]:
    told = [
        News(person, NOTIFICATION_KIND_SEATED, after.turn)
        for person, _ in after.occupants
        if person and before.seat_of(person) is None
    ]
    if not before.exists and (lobby := after.lobby):
        told += [
            News(person, NOTIFICATION_KIND_REMATCH_OFFERED, after.turn, lobby.rematch_of)
            for person in lobby.awaited
            if after.seat_of(person) is None
        ]
    if before.lobby and after.deal and after.hosting:
        told += [
            News(person, NOTIFICATION_KIND_LEFT_OUT, after.turn)
            for person, _ in before.occupants
            if person and after.seat_of(person) is None
        ]
    return told


def _waited_for(game: Game, seat: Seat) -> bool:
    return seat in game.waiting_for and not game.occupants[seat].bot
