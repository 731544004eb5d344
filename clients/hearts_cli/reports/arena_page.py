"""The page of `hearts arena`."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts_arena.habits import Habit
from hearts_arena.result import Estimate, Result
from hearts_cli.display.formats import Number
from hearts_cli.display.house_rules import house_rules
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
    (Message("  share of the deals"), "moon_share", ".1%"),
    (Message("CPU ms a decision"), "cpu_ms_mean", ".3f"),
    (Message("  with a choice"), "cpu_ms_unforced", ".3f"),
    (Message("  at worst"), "cpu_ms_worst", ".3f"),
)
_HABITS = {
    Habit.KEEPS_THE_QUEEN: Message("Keeps the Q♠ when passing"),
    Habit.HUNTS_THE_QUEEN: Message("Leads spades to find the Q♠"),
    Habit.LEADS_HIGH: Message("Leads a ten or higher"),
    Habit.OVERTAKES: Message("Beats the best card so far"),
    Habit.FOLLOWS_LOWEST: Message("Follows with its lowest card"),
}
_ALONE = Message("A has one seat, and B has three.")


def arena_page(result: Result, language: Language) -> RenderableType:
    match = result.match
    size = _GAMES.filled(count=2 * result.pairs) if match.whole_games else _PAIRS.filled(count=result.pairs)
    lines = [_SAVES.say(language, points=_with_error(result.saved, ".2f", language))]
    if match.whole_games:
        lines.append(_WINS.say(language, share=_with_error(result.won, ".1%", language)))
    terms = (_ALONE.say(language) if match.alone else "", house_rules(match.rules, language))
    return Group(
        *(Text(f"{letter}: {plain(name)}") for letter, name in zip("AB", match.sides, strict=True)),
        *(Text(line) for line in terms if line),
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
    for habit, title in _HABITS.items():
        shares = (side.habits[habit] for side in result.sides)
        cells = ("" if share is None else format(Number(share, language), ".0%") for share in shares)
        table.add_row(title.say(language), *cells)
    return table
