"""One `Session`, for any number of seats, whatever carries it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from hearts_bench.errors import BenchError
from hearts_locales import Message

_ENDED = Message("The server ended a session.")
_REFUSED = Message("The server refused a command: {reason}")


class Listener(Protocol):
    """A seat, which is told the same things whether they came as protobuf or as JSON."""

    def on_answer(self) -> None: ...

    def on_snapshot(self, update: int, seats_to_pass: int) -> None: ...

    def on_update(self, number: int, mover: int | None = None, card: str = "") -> None:
        """A pass has a mover but no card."""

    def on_turn(self, phase: int, turn: int, legal_cards: Sequence[str]) -> None:
        """Follows a snapshot, or the last update of a message."""


class Session(ABC):
    def __init__(self) -> None:
        self._listeners: list[Listener] = []

    def listen(self, listener: Listener) -> int:
        """Returns the tag for this seat's watch. The seat's moves are sent with the negative of that tag."""
        self._listeners.append(listener)
        return len(self._listeners)

    @abstractmethod
    async def run(self) -> None:
        """Until it is cancelled. A run has no retries, since they would hide a fault."""

    @abstractmethod
    def watch(self, tag: int, token: str, game_id: str) -> None: ...

    @abstractmethod
    def unwatch(self, tag: int, token: str) -> None: ...

    @abstractmethod
    def move(self, tag: int, token: str, request_id: str, game_id: str, turn: int, cards: list[str]) -> None:
        """Plays one card, or passes three."""


def ended() -> BenchError:
    return BenchError(_ENDED, "UNAVAILABLE")


def refused(reason: str) -> BenchError:
    return BenchError(_REFUSED.filled(reason=reason), "REFUSED")
