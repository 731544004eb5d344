"""What can happen in a game. A game is nothing but the list of these."""

from dataclasses import dataclass
from typing import TypeAlias

from hearts_engine.advice import Advice
from hearts_engine.cards import Card, Cards
from hearts_engine.players import PERSON, Author, Mode, Occupant
from hearts_engine.rules import STANDARD, Rules
from hearts_engine.seats import BySeat, PassDirection, Seat


@dataclass(frozen=True, slots=True)
class GameCreated:
    rules: Rules = STANDARD
    mode: Mode = Mode.BOTS
    occupants: BySeat[Occupant] = (Occupant(),) * 4
    hints_allowed: bool = False


@dataclass(frozen=True, slots=True)
class DealStarted:
    direction: PassDirection
    hands: BySeat[Cards]
    seed: bytes = b""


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


@dataclass(frozen=True, slots=True)
class GameEnded:
    winner: Seat | None


Event: TypeAlias = (
    GameCreated | DealStarted | CardsPassed | PassesExchanged | CardPlayed | HintGiven | DealEnded | GameEnded
)
