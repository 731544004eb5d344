"""What may be asked of a game."""

from dataclasses import dataclass
from typing import TypeAlias

from hearts_engine.cards import Card, Cards
from hearts_engine.players import PERSON, Author
from hearts_engine.seats import BySeat, PassDirection, Seat


@dataclass(frozen=True, slots=True)
class StartDeal:
    direction: PassDirection
    hands: BySeat[Cards]
    seed: bytes = b""


@dataclass(frozen=True, slots=True)
class PassCards:
    seat: Seat
    turn: int
    cards: tuple[Card, ...]
    author: Author = PERSON


@dataclass(frozen=True, slots=True)
class PlayCard:
    seat: Seat
    turn: int
    card: Card
    author: Author = PERSON


Move: TypeAlias = PassCards | PlayCard
Command: TypeAlias = StartDeal | Move
