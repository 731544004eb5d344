"""The page of `hearts arena`."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts_arena.result import Estimate, Result
from hearts_cli.display.text import plain


def arena_page(result: Result) -> RenderableType:
    match = result.match
    size = (
        f"{2 * result.pairs} games" if match.whole_games else f"{result.pairs} pair{'s' * (result.pairs > 1)}"
    )
    lines = [f"A saves {_with_error(result.saved, '.2f')} points a deal"]
    if match.whole_games:
        lines.append(f"A wins {_with_error(result.won, '.1%')} of the games")
    return Group(
        *(Text(f"{letter}: {plain(name)}") for letter, name in zip("AB", match.sides, strict=True)),
        Text(f"{size}, {result.deals} deals, --seed {match.seed}\n"),
        _table(result),
        Text("\n" + "\n".join(lines), "bold"),
    )


def _with_error(estimate: Estimate, form: str) -> str:
    error = "" if estimate.standard_error is None else f" ± {estimate.standard_error:{form}}"
    return f"{estimate.mean:{form}}{error}"


def _table(result: Result) -> Table:
    rows = {
        "Points a deal": "{0.points_per_deal:.2f}",
        **({"Wins": "{0.wins}"} if result.match.whole_games else {}),
        "Moons": "{0.moons}",
        "CPU ms a decision": "{0.cpu_ms_mean:.3f}",
        "  with a choice": "{0.cpu_ms_unforced:.3f}",
        "  at worst": "{0.cpu_ms_worst:.3f}",
    }
    table = Table("", box=box.SIMPLE, show_edge=False, pad_edge=False)
    for letter in "AB":
        table.add_column(letter, justify="right")
    for title, form in rows.items():
        table.add_row(title, *map(form.format, result.sides))
    return table
