"""Who made a table, and so chose its people and its rules."""

from enum import StrEnum

from hearts_engine.events import GameCreated
from hearts_engine.game.state import Game
from hearts_engine.play.seats import Seat


class Maker(StrEnum):
    PLAYER = "player"
    SERVER = "server"
    STUDIO = "studio"


def maker_of(created: GameCreated) -> Maker:
    lobby = created.table.lobby if created.table else None
    if lobby is None:
        return Maker.SERVER if created.duplicate else Maker.PLAYER
    if lobby.host is not None:
        return Maker.PLAYER
    return Maker.SERVER if lobby.starts_at else Maker.STUDIO


def maker_seat(created: GameCreated, game: Game) -> Seat | None:
    """Where the player who made the table sits now. They were its only person at first."""
    people = [person for person, _ in created.occupants if person]
    return game.seat_of(people[0]) if people and maker_of(created) is Maker.PLAYER else None
