"""One `Session`, for any number of seats, whatever carries it."""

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


class Session(Protocol):
    async def run(self) -> None:
        """Until it is cancelled. A run has no retries, since they would hide a fault."""

    def watch(self, seat: Listener, token: str, game_id: str) -> None: ...

    def unwatch(self, seat: Listener, token: str) -> None: ...

    def move(
        self, seat: Listener, token: str, request_id: str, game_id: str, turn: int, cards: list[str]
    ) -> None:
        """Plays one card, or passes three."""


def ended() -> BenchError:
    return BenchError(_ENDED, "UNAVAILABLE")


def refused(reason: str) -> BenchError:
    return BenchError(_REFUSED.filled(reason=reason), "REFUSED")
