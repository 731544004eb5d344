"""All that the players asked and were told."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hearts.v1.game_pb2 import GameView
from hearts.v1.update_pb2 import Update

SPECTATOR = -1


class Choice(NamedTuple):
    """A move, or a hint's advice."""

    turn: int
    seat: int
    cards: frozenset[str]

    def __str__(self) -> str:
        return f"{' '.join(sorted(self.cards))} by seat {self.seat} at turn {self.turn}"


class Acknowledged(NamedTuple):
    move: Choice
    update_number: int


@dataclass
class Sitting:
    """One player or spectator in one game."""

    first_view: GameView
    last_view: GameView
    """As the SDK keeps it from the updates."""
    shown: list[Update] = field(default_factory=list)
    sent: list[Choice] = field(default_factory=list)
    acknowledged: list[Acknowledged] = field(default_factory=list)
    refused: list[Choice] = field(default_factory=list)
    hints: list[Choice] = field(default_factory=list)

    @property
    def game_id(self) -> str:
        return self.first_view.game_id

    @property
    def seat(self) -> int:
        return self.first_view.seat if self.first_view.HasField("seat") else SPECTATOR


class Glimpse(NamedTuple):
    """When a move was made, by the server's stamp, and when it reached a person. They share a clock."""

    made_at: float
    shown_at: float


@dataclass
class Journal:
    sittings: list[Sitting] = field(default_factory=list)
    reviews: int = 0
    errors: list[str] = field(default_factory=list)
    """What the SDK raised, apart from the refusals that players asked for."""
