"""A match's pairs, summed up for programs and for people."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts_cli.match.pairs import Match, Pair, Score
from hearts_cli.text import plain


@dataclass(frozen=True)
class Estimate:
    mean: float
    standard_error: float | None
    """None from a single pair."""

    @staticmethod
    def of(amounts: Sequence[float], counts: Sequence[int]) -> "Estimate":
        """The amount for each thing counted. Only pairs are independent, and games differ in length."""
        mean, pairs = sum(amounts) / sum(counts), len(counts)
        if pairs == 1:
            return Estimate(mean, None)
        squares = sum((amount - mean * count) ** 2 for amount, count in zip(amounts, counts, strict=True))
        return Estimate(mean, math.sqrt(squares * pairs / (pairs - 1)) / sum(counts))

    def written(self, form: str) -> str:
        spread = "" if self.standard_error is None else f" ± {self.standard_error:{form}}"
        return f"{self.mean:{form}}{spread}"


@dataclass(frozen=True)
class Side:
    name: str
    points_per_deal: float
    moons: int
    wins: int
    decisions: int
    cpu_ms_mean: float
    cpu_ms_unforced: float
    cpu_ms_worst: float

    @staticmethod
    def of(name: str, scores: Sequence[Score], deals: int) -> "Side":
        decisions, unforced = sum(each.decisions for each in scores), sum(each.unforced for each in scores)
        return Side(
            name,
            points_per_deal=sum(each.points for each in scores) / 2 / deals,
            moons=sum(each.moons for each in scores),
            wins=sum(each.wins for each in scores),
            decisions=decisions,
            cpu_ms_mean=1000 * sum(each.cpu for each in scores) / decisions,
            cpu_ms_unforced=1000 * sum(each.unforced_cpu for each in scores) / unforced,
            cpu_ms_worst=1000 * max(each.worst_cpu for each in scores),
        )


class Result:
    def __init__(self, match: Match, pairs: Sequence[Pair]) -> None:
        self._match, self._pairs = match, len(pairs)
        deals = [pair.deals for pair in pairs]
        self._deals = sum(deals)
        self._saved = Estimate.of([(b.points - a.points) / 2 for a, b in (p.scores for p in pairs)], deals)
        self._won = Estimate.of([pair.scores[0].wins for pair in pairs], [2] * len(pairs))
        self._sides = [
            Side.of(name, [pair.scores[side] for pair in pairs], self._deals)
            for side, name in enumerate(match.sides)
        ]

    def as_json(self) -> dict[str, object]:
        a, b = map(asdict, self._sides)
        described: dict[str, object] = {
            "seed": self._match.seed,
            "pairs": self._pairs,
            "deals": self._deals,
            "points_saved": self._saved.mean,
            "standard_error": self._saved.standard_error,
            "a": a,
            "b": b,
        }
        if not self._match.whole_games:
            del a["wins"], b["wins"]
            return described
        return described | {
            "games": 2 * self._pairs,
            "win_share": self._won.mean,
            "win_share_standard_error": self._won.standard_error,
        }

    def __rich__(self) -> RenderableType:
        match = self._match
        size = (
            f"{2 * self._pairs} games"
            if match.whole_games
            else f"{self._pairs} pair{'s' * (self._pairs > 1)}"
        )
        lines = [f"A saves {self._saved.written('.2f')} points a deal"]
        if match.whole_games:
            lines.append(f"A wins {self._won.written('.1%')} of the games")
        return Group(
            *(Text(f"{letter}: {plain(name)}") for letter, name in zip("AB", match.sides, strict=True)),
            Text(f"{size}, {self._deals} deals, --seed {match.seed}\n"),
            self._table(),
            Text("\n" + "\n".join(lines), "bold"),
        )

    def _table(self) -> Table:
        rows = {
            "Points a deal": "{0.points_per_deal:.2f}",
            **({"Wins": "{0.wins}"} if self._match.whole_games else {}),
            "Moons": "{0.moons}",
            "CPU ms a decision": "{0.cpu_ms_mean:.3f}",
            "  with a choice": "{0.cpu_ms_unforced:.3f}",
            "  at worst": "{0.cpu_ms_worst:.3f}",
        }
        table = Table("", box=box.SIMPLE, show_edge=False, pad_edge=False)
        for letter in "AB":
            table.add_column(letter, justify="right")
        for title, form in rows.items():
            table.add_row(title, *map(form.format, self._sides))
        return table
