"""A match's pairs, summed up."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from hearts_arena.habits import Habit
from hearts_arena.match import Match, Pair, Score


@dataclass(frozen=True)
class Estimate:
    mean: float
    standard_error: float | None
    """None from a single pair."""

    @staticmethod
    def of(amounts: Sequence[float], counts: Sequence[int]) -> "Estimate":
        """The total amount over the total count. The error is over pairs, which are independent."""
        mean, pairs = sum(amounts) / sum(counts), len(counts)
        if pairs == 1:
            return Estimate(mean, None)
        squares = sum((amount - mean * count) ** 2 for amount, count in zip(amounts, counts, strict=True))
        return Estimate(mean, math.sqrt(squares * pairs / (pairs - 1)) / sum(counts))


@dataclass(frozen=True)
class Side:
    name: str
    points_per_deal: float
    moons: int
    moon_share: float
    wins: int
    decisions: int
    cpu_ms_mean: float
    cpu_ms_unforced: float
    cpu_ms_worst: float
    habits: dict[Habit, float | None]
    """The share of its chances in which it showed each. None if it had no chance."""

    @staticmethod
    def of(name: str, scores: Sequence[Score], deals: int, seats: int) -> "Side":
        decisions, unforced = sum(each.decisions for each in scores), sum(each.unforced for each in scores)
        moons = sum(each.moons for each in scores)
        return Side(
            name,
            points_per_deal=sum(each.points for each in scores) / seats / deals,
            moons=moons,
            moon_share=moons / deals,
            wins=sum(each.wins for each in scores),
            decisions=decisions,
            cpu_ms_mean=1000 * sum(each.cpu for each in scores) / decisions,
            cpu_ms_unforced=1000 * sum(each.unforced_cpu for each in scores) / unforced,
            cpu_ms_worst=1000 * max(each.worst_cpu for each in scores),
            habits=_shares(sum((each.habits for each in scores), Counter())),
        )


def _shares(counts: Counter[tuple[Habit, bool]]) -> dict[Habit, float | None]:
    chances = {habit: counts[habit, True] + counts[habit, False] for habit in Habit}
    return {habit: counts[habit, True] / count if count else None for habit, count in chances.items()}


class Result:
    def __init__(self, match: Match, pairs: Sequence[Pair]) -> None:
        self.match, self.pairs = match, len(pairs)
        deals = [pair.deals for pair in pairs]
        self.deals = sum(deals)
        a_seats, b_seats = match.seats
        saved = [b.points / b_seats - a.points / a_seats for a, b in (pair.scores for pair in pairs)]
        self.saved = Estimate.of(saved, deals)
        self.won = Estimate.of([pair.scores[0].wins for pair in pairs], [2] * len(pairs))
        self.sides = [
            Side.of(name, [pair.scores[side] for pair in pairs], self.deals, match.seats[side])
            for side, name in enumerate(match.sides)
        ]

    def as_json(self) -> dict[str, object]:
        a, b = map(asdict, self.sides)
        described: dict[str, object] = {
            "seed": self.match.seed,
            "rules": self.match.rules.written,
            "alone": self.match.alone,
            "pairs": self.pairs,
            "deals": self.deals,
            "points_saved": self.saved.mean,
            "standard_error": self.saved.standard_error,
            "a": a,
            "b": b,
        }
        if not self.match.whole_games:
            del a["wins"], b["wins"]
            return described
        return described | {
            "games": 2 * self.pairs,
            "win_share": self.won.mean,
            "win_share_standard_error": self.won.standard_error,
        }
