"""What can happen in a game. A game is nothing but the list of these."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import TypeAlias

from hearts_engine.advice import Advice
from hearts_engine.game.daily import Daily
from hearts_engine.game.players import PERSON, Author, Level, Mode, Occupant
from hearts_engine.game.shared_table import SharedTable
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seats import BySeat, PassDirection, Seat
from hearts_engine.play.shuffle import Shuffle


@dataclass(frozen=True, slots=True)
class GameCreated:
    rules: Rules = STANDARD
    mode: Mode = Mode.BOTS
    occupants: BySeat[Occupant] = (Occupant(),) * 4
    hints_allowed: bool = False
    daily: Daily | None = None
    table: SharedTable | None = None


@dataclass(frozen=True, slots=True)
class PlayerJoined:
    seat: Seat
    player_id: str
    starts_at: datetime | None = None
    """Set if this was the last person that the table waited for."""


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    seat: Seat
    stand_in: Level | None = None
    """The bot that keeps the seat. Without one, as in the lobby, the seat is free."""


@dataclass(frozen=True, slots=True)
class PlayerReturned:
    seat: Seat


@dataclass(frozen=True, slots=True)
class GameStarted:
    rated: bool
    clocked: bool


@dataclass(frozen=True, slots=True)
class AlreadySo:
    """A seat asked for what was already so. It is kept so that the request, if repeated, does nothing."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class ClockExtended:
    pass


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
class HintGiven:
    seat: Seat
    turn: int
    advice: Advice
    author: Author


@dataclass(frozen=True, slots=True)
class DealEnded:
    points: BySeat[int]


class Ending(Enum):
    FINISHED = auto()
    ABANDONED = auto()
    ABORTED = auto()


@dataclass(frozen=True, slots=True)
class GameEnded:
    winner: Seat | None
    ending: Ending = Ending.FINISHED


SeatingEvent: TypeAlias = PlayerJoined | PlayerLeft | PlayerReturned | GameStarted
DealEvent: TypeAlias = DealStarted | CardsPassed | PassesExchanged | CardPlayed | HintGiven | DealEnded
Event: TypeAlias = (
    GameCreated
    | SeatingEvent
    | AlreadySo
    | ClockExtended
    | SeedCommitted
    | EntropyAdded
    | DealEvent
    | GameEnded
)
