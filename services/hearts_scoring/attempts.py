"""Who is an entrant of a tournament, and which of their attempts count."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from hearts.v1.game_pb2 import Ending
from hearts_engine.game.setup import TournamentKind


class Attempt(NamedTuple):
    """A player's first game of a tournament's deal."""

    player_id: str
    tournament_id: str
    deal: int
    deal_count: int
    kind: TournamentKind
    date: date
    """When the tournament opened."""
    number: int
    game_id: str
    ending: Ending.ValueType
    points: int | None
    assisted: bool
    practice: bool
    late: bool
    by_program: bool
    voided: bool = False
    counted: bool = False

    @property
    def is_fair(self) -> bool:
        """Only a private tournament admits programs."""
        is_admitted = self.kind is TournamentKind.PRIVATE or not self.by_program
        return is_admitted and not self.assisted and not self.practice

    @property
    def is_an_entry(self) -> bool:
        """A tournament's closing ends a deal that is under way. A daily can be finished on any later day."""
        return not (self.late and self.kind is TournamentKind.DAILY)


def is_entrant(attempts: Sequence[Attempt]) -> bool:
    """Takes one player's attempts in one tournament."""
    entries = [attempt for attempt in attempts if attempt.is_an_entry]
    return bool(entries) and all(attempt.is_fair for attempt in entries)


def has_used_a_program(attempts: Sequence[Attempt]) -> bool:
    return any(attempt.by_program and attempt.is_an_entry for attempt in attempts)


def judged(attempts: Sequence[Attempt]) -> list[Attempt]:
    """The same attempts, each saying whether it counts."""
    entered = is_entrant(attempts)
    return [
        each._replace(counted=entered and each.points is not None and not each.late and not each.voided)
        for each in attempts
    ]
