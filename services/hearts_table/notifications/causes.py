"""Whom a command's outcome concerns. These are stored in the same commit as its events."""

from collections.abc import Mapping

from hearts.v1 import notification_pb2 as api
from hearts_engine.game.state import Game
from hearts_engine.play.seats import Seat


def notifications(before: Game, after: Game) -> list[Mapping[str, object]]:
    told: list[tuple[str, int, str | None]] = []
    if after.occupants is not before.occupants:
        told += [
            (person, api.NOTIFICATION_KIND_SEATED, None)
            for person, _ in after.occupants
            if person and before.seat_of(person) is None
        ]
    if not before.exists and (lobby := after.lobby):
        told += [
            (person, api.NOTIFICATION_KIND_REMATCH_OFFERED, lobby.rematch_of)
            for person in lobby.awaited
            if after.seat_of(person) is None
        ]
    if before.lobby and after.deal and after.hosting:
        told += [
            (person, api.NOTIFICATION_KIND_LEFT_OUT, None)
            for person, _ in before.occupants
            if person and after.seat_of(person) is None
        ]
    for seat in after.waiting_for:
        person, bot = after.occupants[seat]
        if person and not bot and not (before.turn == after.turn and _waited_for(before, seat)):
            told.append((person, api.NOTIFICATION_KIND_YOUR_TURN, None))
    return [
        {"player_id": person, "kind": kind, "turn": after.turn, "rematch_of": rematch_of}
        for person, kind, rematch_of in told
    ]


def _waited_for(game: Game, seat: Seat) -> bool:
    return seat in game.waiting_for and not game.occupants[seat].bot
