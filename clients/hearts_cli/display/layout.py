"""Shapes that fit a terminal of any width."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions
from rich.panel import Panel
from rich.segment import Segment
from rich.text import Text

WIDEST = 78


@dataclass
class Flow:
    """Pieces side by side, going on to an indented line when one does not fit."""

    pieces: Sequence[Text]
    indent: int = 4

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        line, *rest = self.pieces
        for piece in rest:
            if line.cell_len + 2 + piece.cell_len > options.max_width:
                yield line
                line = Text.assemble(" " * self.indent, piece)
            else:
                line = Text.assemble(line, "  ", piece)
        yield line


@dataclass
class Heading:
    title: str
    subtitle: str = ""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        line = Text.assemble(
            ("── ", "dim"), (self.title, "bold"), f" · {self.subtitle} " if self.subtitle else " "
        )
        yield line.append("─" * (min(options.max_width, WIDEST) - line.cell_len), "dim")


@dataclass
class Unbroken:
    """A line to copy, which only the terminal may wrap. Print it with `crop=False`."""

    text: str

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        yield Segment(f"{self.text}\n")


def banner(text: Text, colour: str) -> Panel:
    return Panel.fit(text, border_style=colour, padding=(0, 2))
