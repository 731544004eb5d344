"""The page of `hearts arena`."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts_arena.result import Estimate, Result
from hearts_cli.display.formats import Number
from hearts_cli.display.text import plain
from hearts_locales import Language, Message, Plural

_GAMES = Plural("{count} game", "{count} games")
_PAIRS = Plural("{count} pair", "{count} pairs")
_SIZE = Message("{size}, {deals} deals, --seed {seed}")
_SAVES = Message("A saves {points} points a deal")
_WINS = Message("A wins {share} of the games")
_ROWS = (
    (Message("Points a deal"), "points_per_deal", ".2f"),
    (Message("Wins"), "wins", "d"),
    (Message("Moons"), "moons", "d"),
    (Message("CPU ms a decision"), "cpu_ms_mean", ".3f"),
    (Message("  with a choice"), "cpu_ms_unforced", ".3f"),
    (Message("  at worst"), "cpu_ms_worst", ".3f"),
)


def arena_page(result: Result, language: Language) -> RenderableType:
    match = result.match
    size = _GAMES.filled(count=2 * result.pairs) if match.whole_games else _PAIRS.filled(count=result.pairs)
    lines = [_SAVES.say(language, points=_with_error(result.saved, ".2f", language))]
    if match.whole_games:
        lines.append(_WINS.say(language, share=_with_error(result.won, ".1%", language)))
    return Group(
        *(Text(f"{letter}: {plain(name)}") for letter, name in zip("AB", match.sides, strict=True)),
        Text(_SIZE.say(language, size=size, deals=result.deals, seed=match.seed) + "\n"),
        _table(result, language),
        Text("\n" + "\n".join(lines), "bold"),
    )


def _with_error(estimate: Estimate, form: str, language: Language) -> str:
    figures = (estimate.mean, estimate.standard_error)
    return " ± ".join(format(Number(figure, language), form) for figure in figures if figure is not None)


def _table(result: Result, language: Language) -> Table:
    table = Table("", box=box.SIMPLE, show_edge=False, pad_edge=False)
    for letter in "AB":
        table.add_column(letter, justify="right")
    for title, field, form in _ROWS:
        if field != "wins" or result.match.whole_games:
            figures = (Number(getattr(side, field), language) for side in result.sides)
            table.add_row(title.say(language), *(format(figure, form) for figure in figures))
    return table
