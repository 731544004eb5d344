"""What may be asked of a game."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from hearts_engine.advice import Advice
from hearts_engine.game.players import PERSON, Author
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.seats import BySeat, PassDirection, Seat
from hearts_engine.play.shuffle import Shuffle


@dataclass(frozen=True, slots=True)
class Join:
    player_id: str
    at: datetime
    seat: Seat | None = None
    """The seat to take if it is free."""


@dataclass(frozen=True, slots=True)
class Leave:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Return:
    seat: Seat


@dataclass(frozen=True, slots=True)
class StartGame:
    seat: Seat | None = None
    """Who asks, or None for the server."""


@dataclass(frozen=True, slots=True)
class AddEntropy:
    seat: Seat
    seed_hash: bytes
    entropy: bytes


@dataclass(frozen=True, slots=True)
class StartDeal:
    direction: PassDirection
    hands: BySeat[Cards]
    shuffle: Shuffle | None = None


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


@dataclass(frozen=True, slots=True)
class GiveHint:
    seat: Seat
    turn: int
    advice: Advice
    author: Author


Move: TypeAlias = PassCards | PlayCard
SeatingCommand: TypeAlias = Join | Leave | Return | StartGame
Command: TypeAlias = SeatingCommand | AddEntropy | StartDeal | Move | GiveHint


def move_of(seat: Seat, turn: int, cards: tuple[Card, ...], author: Author = PERSON) -> Move:
    """One card is played, and any other number passed."""
    return PlayCard(seat, turn, cards[0], author) if len(cards) == 1 else PassCards(seat, turn, cards, author)
