"""What only some games have: a tournament, a table that people share, or a deal that is played again."""

from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from hearts_engine.game.players import Level
from hearts_engine.play.board import NO_POINTS
from hearts_engine.play.cards import Card
from hearts_engine.play.seats import BySeat, Seat

ENTRANT_SEAT = 0
"""The player's seat in a tournament's deal, and so the one whose points in the par game are the par."""


class TournamentKind(StrEnum):
    DAILY = "daily"
    WEEKLY = "weekly"
    PRIVATE = "private"


def public_tournament_id(kind: TournamentKind, opened_on: date) -> str:
    """A day's or a week's. Stored games rely on it, since a daily's events name only its date."""
    return f"00000000-0000-0000-000{int(kind is TournamentKind.WEEKLY)}-0000{opened_on:%Y%m%d}"


class Duplicate(NamedTuple):
    """Names the tournament's deal that a game plays. It is otherwise an ordinary game of one deal."""

    tournament_id: str
    kind: TournamentKind
    date: date
    """When the tournament opened: a daily's day, or a weekly one's Monday."""
    cutoff: datetime
    """A game must end by then to count, and from then on all the tournament's games are open."""
    deal: int = 1
    deal_count: int = 1
    practice: bool = False

    @property
    def is_daily(self) -> bool:
        return self.kind is TournamentKind.DAILY


def daily(day: date, cutoff: datetime, *, practice: bool = False) -> Duplicate:
    """A daily is a tournament of one deal."""
    kind = TournamentKind.DAILY
    return Duplicate(public_tournament_id(kind, day), kind, day, cutoff, practice=practice)


class Start(NamedTuple):
    """Where the score stood before a game's first deal. Only a game that takes up another has a past."""

    totals: BySeat[int] = NO_POINTS
    deals_played: int = 0


FROM_NOTHING = Start()


class Origin(NamedTuple):
    """The decision that a practice game tries again. The game is replayed without the one that it names."""

    game_id: str
    """Empty for a record."""
    deal: int
    """Its number in that game, from 1."""
    trick: int
    """From 1, or 0 for the pass."""
    seat: Seat
    cards: tuple[Card, ...]
    """What the seat chose the first time."""
    points: BySeat[int]
    """What the deal cost the first time."""
    start: Start


class Lobby(NamedTuple):
    host: Seat | None = None
    """The seat of whoever opened the table. `Hosting` says who has it now."""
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
    gone: frozenset[str] = frozenset()
    """The awaited people without a seat who are away, or have declined."""
    declined: frozenset[str] = frozenset()


class Hosting(NamedTuple):
    seat: Seat | None
    """None only once everyone has left."""
    owner: str | None
    """Whoever opened the table, or was left with it. They get it back if they have only been away."""
    invite_code: str
    expected: frozenset[str] = frozenset()
    """Those whom the game started without. They may take a bot's seat."""
    removed: frozenset[str] = frozenset()


class Arrival(NamedTuple):
    """A person took a seat, took it back from a bot, or came back after being away."""

    turn: int
    player_id: str


class Remark(NamedTuple):
    player_id: str
    at: datetime


class SharedTable(NamedTuple):
    level: Level
    """Of the bots that fill the free seats."""
    turn_time: timedelta | None
    lobby: Lobby | None
    """None once the game has started."""
    label: str = ""
    """The studio's own id for a game that it seated."""
    declared_rated: bool | None = None
    """What that studio said, if anything."""
    late_seats: bool = False
    """Whether people with the invite code may take bots' seats after the start."""

    # The rest follows from the game's later events.
    hosting: Hosting | None = None
    rated: bool = False
    clocked: bool = False
    clock_pauses: bool = False
    bot_seats: tuple[Seat, ...] = ()
    """The seats that are bots' own, in the order in which the bots sat down."""
    kept: tuple[Seat, ...] = ()
    """The seats that a bot keeps for their people, in the order that those left."""
    away_since: BySeat[datetime | None] = (None,) * 4
    joined_at_turn: BySeat[int] = (0, 0, 0, 0)
    misses: BySeat[int] = (0, 0, 0, 0)
    """How many turns in a row each seat has let run out."""
    bot_moves: BySeat[int] = (0, 0, 0, 0)
    """How many moves bots have made for each person."""
    waited_in_deal: BySeat[int] = (0, 0, 0, 0)
    """The last deal in which each seat got more time because its connection had dropped."""
    scored_at: datetime | None = None
    """When the last deal ended."""
    arrivals: tuple[Arrival, ...] = ()
    """Those of the last turn that had any."""
    remarks: tuple[Remark, ...] = ()
