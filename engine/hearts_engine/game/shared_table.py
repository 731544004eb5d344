"""What a game has only when people share it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from hearts_engine.game.players import Level
from hearts_engine.play.seats import BySeat, Seat


class Lobby(NamedTuple):
    host: Seat | None = None
    invite_code: str = ""
    expires_at: datetime | None = None
    """When the code stops working, and a table that has not started is closed."""
    starts_at: datetime | None = None
    """When the game starts by itself."""
    awaited: tuple[str, ...] = ()
    """The people of a rematch. With all of them seated, it needs no host to start it."""
    complete: bool = False
    """Whether all whom it waited for have come. It stays so if one leaves again."""


class SharedTable(NamedTuple):
    level: Level
    """Of the bots that fill the free seats."""
    turn_time: timedelta | None
    lobby: Lobby | None
    """None once the game has started."""
    rated: bool = False
    clocked: bool = False
    leavers: tuple[Seat, ...] = ()
    """The seats that a bot keeps for their people, in the order that those left."""
    misses: BySeat[int] = (0, 0, 0, 0)
    """How many turns in a row each seat has let run out."""
    covered: BySeat[int] = (0, 0, 0, 0)
    """How many moves bots have made for each person."""
