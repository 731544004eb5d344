"""A table of ranked players, in which the reader finds their own line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich import box
from rich.table import Table
from rich.text import Text

from hearts_cli.display.names import PROGRAM
from hearts_cli.display.text import plain
from hearts_locales import Language, Message

_RANK, _PLAYER = Message("Rank"), Message("Player")
_ERASED = Message("(anonymous)")
_YOU = Message("← you")


class Row(NamedTuple):
    rank: int
    player_id: str
    name: str
    figures: Sequence[str]
    by_program: bool = False


def ranks_table(titles: Sequence[Message], rows: Sequence[Row], own: Row | None, language: Language) -> Table:
    """`titles` are those of the figures."""
    table = Table(box=box.SIMPLE, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(_RANK.say(language), justify="right", no_wrap=True)
    table.add_column(_PLAYER.say(language), overflow="fold")
    for words in titles:
        table.add_column(words.say(language), justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    for row in _with_own_row(rows, own):
        if row is None:
            table.add_row("…", style="dim")
            continue
        is_own = own is not None and row.player_id == own.player_id
        name = Text(plain(row.name)) or Text(_ERASED.say(language), "dim")
        marks = " ".join(words.say(language) for words in [PROGRAM] * row.by_program + [_YOU] * is_own)
        table.add_row(str(row.rank), name, *row.figures, marks, style="bold green" if is_own else "")
    return table


def to_par(points: int, par: int | None) -> str:
    return "" if par is None else f"{points - par:+}" if points != par else "0"


def _with_own_row(rows: Sequence[Row], own: Row | None) -> Iterator[Row | None]:
    """If the player is not among the rows, theirs is added above or below them. None marks the gap."""
    if own is None or any(row.player_id == own.player_id for row in rows):
        yield from rows
    elif own.rank < rows[-1].rank:
        yield from (own, None, *rows)
    else:
        yield from (*rows, None, own)
