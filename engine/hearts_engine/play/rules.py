"""House rules."""

from dataclasses import dataclass

from hearts_engine.play.scoring import STANDARD_SCORING, Scoring
from hearts_engine.play.seats import BySeat, Seat

TARGET_SCORES = range(1, 1001)


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the standard game."""

    target_score: int = 100
    queen_breaks_hearts: bool = False
    points_on_first_trick: bool = False
    passing: bool = True

    def __post_init__(self) -> None:
        if type(self.target_score) is not int or self.target_score not in TARGET_SCORES:
            raise ValueError(f"target_score must be a whole number from 1 to {TARGET_SCORES[-1]}")
        for switch in ("queen_breaks_hearts", "points_on_first_trick", "passing"):
            if type(getattr(self, switch)) is not bool:
                raise ValueError(f"{switch} must be true or false")

    @property
    def scoring(self) -> Scoring:
        return STANDARD_SCORING

    def winner(self, totals: BySeat[int]) -> Seat | None:
        """Once someone reaches the target the lowest total wins, unless it is shared."""
        lowest = min(totals)
        if max(totals) < self.target_score or totals.count(lowest) > 1:
            return None
        return totals.index(lowest)


STANDARD = Rules()
