"""What can happen in a game. A game is nothing but the list of these."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from hearts_engine.advice import Advice
from hearts_engine.game.players import PERSON, Author, Level, Mode, Occupant, Phrase
from hearts_engine.game.setup import Duplicate, Origin, SharedTable
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import STANDARD, Moon, Rules
from hearts_engine.play.seats import BySeat, PassDirection, Seat
from hearts_engine.play.shuffle import Shuffle


@dataclass(frozen=True, slots=True)
class GameCreated:
    rules: Rules = STANDARD
    mode: Mode = Mode.BOTS
    occupants: BySeat[Occupant] = (Occupant(),) * 4
    hints_allowed: bool = False
    duplicate: Duplicate | None = None
    table: SharedTable | None = None
    deal_count: int | None = None
    """The game ends after this many deals. By default the rules say when it ends."""
    lesson: bool = False
    origin: Origin | None = None
    """Set for practice. The moves up to its decision follow as ordinary events."""


@dataclass(frozen=True, slots=True)
class PlayerJoined:
    seat: Seat
    player_id: str
    starts_at: datetime | None = None
    """Set if this was the last person that the table waited for."""
    moved: bool = False
    """Whether the host has brought them from another seat."""
    by_program: bool = False


class Departure(Enum):
    LEFT = auto()
    """By choice, or by missing turns."""
    MOVED = auto()
    REMOVED = auto()
    ABSENT = auto()
    """They were away at the start, or the host would wait for them no longer."""


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    seat: Seat
    stand_in: Level | None = None
    """The bot that keeps the seat, for good after a removal. In the lobby there is none."""
    new_host: Seat | None = None
    """Set if the host left a table that has other people at it."""
    departure: Departure = Departure.LEFT


@dataclass(frozen=True, slots=True)
class PresenceChanged:
    seat: Seat
    away: bool


@dataclass(frozen=True, slots=True)
class HostChanged:
    seat: Seat


@dataclass(frozen=True, slots=True)
class InviteeChanged:
    """Someone whom a rematch awaits went away, came back or declined."""

    player_id: str
    gone: bool
    declined: bool = False
    starts_at: datetime | None = None
    """Set if theirs was the last answer that the table waited for."""


@dataclass(frozen=True, slots=True)
class PhraseSaid:
    seat: Seat
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class PlayerReturned:
    seat: Seat


@dataclass(frozen=True, slots=True)
class ProgramTookOver:
    """From now on a program chooses the moves of the person in this seat."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class GameStarted:
    rated: bool
    clocked: bool
    clock_pauses: bool = False
    """After each deal, and for the last person at the table. False only in format 1."""


@dataclass(frozen=True, slots=True)
class AlreadySo:
    """Changes nothing. Only format 1 has it, where a request could not leave a receipt without an event."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class ClockExtended:
    """The turn's clock began again."""

    dropped: tuple[Seat, ...] = ()
    """The seats whose connections had dropped. With none, it was for an outage."""


@dataclass(frozen=True, slots=True)
class SeedCommitted:
    seed: bytes


@dataclass(frozen=True, slots=True)
class EntropyAdded:
    seat: Seat
    entropy: bytes


@dataclass(frozen=True, slots=True)
class DealStarted:
    direction: PassDirection
    hands: BySeat[Cards]
    shuffle: Shuffle | None = None


@dataclass(frozen=True, slots=True)
class CardsPassed:
    seat: Seat
    cards: Cards
    author: Author = PERSON


@dataclass(frozen=True, slots=True)
class PassesExchanged:
    pass


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: Seat
    card: Card
    author: Author = PERSON


@dataclass(frozen=True, slots=True)
class MoonChosen:
    seat: Seat
    moon: Moon
    author: Author = PERSON


@dataclass(frozen=True, slots=True)
class HintGiven:
    seat: Seat
    turn: int
    advice: Advice
    author: Author


@dataclass(frozen=True, slots=True)
class DealEnded:
    points: BySeat[int]
    shooter: Seat | None = None
    """The seat that shot the moon."""


class Ending(Enum):
    FINISHED = auto()
    ABANDONED = auto()
    ABORTED = auto()


class Standings(NamedTuple):
    ranks: BySeat[int] = ()
    """From 1, and equals share one. Empty for a game that never started, or that an operator ended."""
    leavers: tuple[Seat, ...] = ()
    """The seats that count as having left, the first to go first."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    winner: Seat | None
    ending: Ending = Ending.FINISHED
    standings: Standings | None = None
    """None only in format 1."""


SeatEvent: TypeAlias = (
    PlayerJoined | PlayerLeft | PlayerReturned | PresenceChanged | HostChanged | ProgramTookOver
)
SeatingEvent: TypeAlias = SeatEvent | InviteeChanged | GameStarted
MoveEvent: TypeAlias = CardsPassed | CardPlayed | MoonChosen
DealEvent: TypeAlias = DealStarted | MoveEvent | PassesExchanged | HintGiven | DealEnded
Event: TypeAlias = (
    GameCreated
    | SeatingEvent
    | AlreadySo
    | ClockExtended
    | PhraseSaid
    | SeedCommitted
    | EntropyAdded
    | DealEvent
    | GameEnded
)

Decision: TypeAlias = list[Event] | Refusal
"""What comes of a command."""
