"""What only some games have: a day, or a table that people share."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from hearts_engine.game.players import Level
from hearts_engine.play.seats import BySeat, Seat

DAILY_SEAT = 0
"""The player's seat in an attempt, and so the one whose points in the par game are the par."""


class Daily(NamedTuple):
    """Names the day that a game belongs to. The rules never look at it: to them it is a game of one deal."""

    date: date
    cutoff: datetime
    """An attempt must end by then to count, and from then on all the day's games are open."""
    practice: bool = False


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
    rematch_of: str = ""
    """The id of the game that this one follows."""


class Arrival(NamedTuple):
    """A person took a seat, or took it back from a bot."""

    turn: int
    seat: Seat


class SharedTable(NamedTuple):
    level: Level
    """Of the bots that fill the free seats."""
    turn_time: timedelta | None
    lobby: Lobby | None
    """None once the game has started."""
    by_invitation: bool = False
    """Whether its people came with an invite code. Known once the game has started."""
    rated: bool = False
    clocked: bool = False
    away: tuple[Seat, ...] = ()
    """The seats that a bot keeps for their people, in the order that those left."""
    misses: BySeat[int] = (0, 0, 0, 0)
    """How many turns in a row each seat has let run out."""
    bot_moves: BySeat[int] = (0, 0, 0, 0)
    """How many moves bots have made for each person."""
    arrivals: tuple[Arrival, ...] = ()
    """Those of the last turn that had any."""
    label: str = ""
    """The studio's own id for a game that it seated."""
    declared_rated: bool | None = None
    """What that studio said, if anything."""
