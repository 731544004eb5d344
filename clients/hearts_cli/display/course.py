"""A game's course as a chart: each seat's total after each deal."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from math import ceil, floor
from typing import TypeAlias

from rich.console import Console, ConsoleOptions, RenderableType
from rich.text import Text

from hearts_cli.display.layout import WIDEST, Flow, Heading
from hearts_engine.play.seats import SEATS, Seat
from hearts_locales import Language, Message

FEWEST_DEALS = 2
"""One deal makes no course."""
MOST_ROWS = 17
WIDEST_DEAL = 8
COLOURS = ("green", "yellow", "cyan", "magenta")
SHARED = "*"

Cell: TypeAlias = tuple[int, int]
"""A row, counted upwards from the one for no points, and a column."""

_TITLE = Message("Totals, deal by deal")
_SHARED = Message("two or more", context="in a chart's key")
_TARGET = Message("the target, {target}", context="in a chart's key")


@dataclass
class CourseChart:
    """Each seat has a letter of its own, so colour is never needed to follow it."""

    names: Sequence[str]
    course: Sequence[Sequence[int]]
    """For each deal, the totals after it."""
    target: int | None
    language: Language

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[RenderableType]:
        totals = [0, *(total for after in self.course for total in after)]
        step = _points_in_a_row(max(totals) - min(totals))
        rows = range(_row(max(totals), step), _row(min(totals), step) - 1, -1)
        margin = max(len(str(row * step)) for row in rows)
        columns = _columns(len(self.course), min(options.max_width, WIDEST) - margin - 2)
        width = columns[-1] + len(SEATS)
        target = self.target if self.target is not None and self.target <= max(totals) else None

        cells = {} if target is None else {(_row(target, step), at): Text("-", "dim") for at in range(width)}
        cells |= self._lines(columns, step) | self._marks(columns, step)
        yield Heading(_TITLE.say(self.language))
        for row in rows:
            axis = f"{row * step:>{margin}} ┤"
            line = Text.assemble((axis, "dim"), *(cells.get((row, at), " ") for at in range(width)))
            line.rstrip()
            yield line
        yield Text(f"{'':{margin}} └{'─' * (columns[-1] + 1)}", "dim")
        yield Text(f"{'':{margin}}  {_deal_numbers(columns)}", "dim")
        yield Flow(list(self._key(any(str(cell) == SHARED for cell in cells.values()), target)), indent=0)

    def _lines(self, columns: Sequence[int], step: int) -> dict[Cell, Text]:
        """Dots lead from one deal to the next, where the deals are far enough apart to need them."""
        dots = {}
        for (left, before), (right, after) in pairwise(zip(columns, [(0,) * 4, *self.course], strict=True)):
            for at in range(left, right) if right - left > 2 else ():
                for seat in SEATS:
                    total = before[seat] + (after[seat] - before[seat]) * (at - left) / (right - left)
                    dots[_row(total, step), at] = Text.assemble(("·", COLOURS[seat]))
        return dots

    def _marks(self, columns: Sequence[int], step: int) -> dict[Cell, Text]:
        """Of the deals that share a column, the last is shown. Close totals go side by side if they can."""
        seats_at = defaultdict[Cell, list[Seat]](list)
        for at, totals in dict(zip(columns[1:], self.course, strict=True)).items():
            for seat in sorted(SEATS, key=totals.__getitem__):
                seats_at[_row(totals[seat], step), at].append(seat)
        room = min(right - left for left, right in pairwise(columns))
        letters, marks = self._letters(), dict[Cell, Text]()
        for (row, at), seats in seats_at.items():
            if len(seats) == 1 or len(seats) < room or at == columns[-1]:
                marks |= {(row, at + place): letters[seat] for place, seat in enumerate(seats)}
            else:
                marks[row, at] = Text(SHARED)
        return marks

    def _letters(self) -> list[Text]:
        """The names' initials if any terminal can tell them apart, and otherwise the seats' numbers."""
        initials = [unicodedata.normalize("NFKD", name.upper())[:1] for name in self.names]
        are_clear = len({each for each in initials if each.isascii() and each.isalpha()}) == len(SEATS)
        return [
            Text.assemble((initials[seat] if are_clear else str(seat), f"bold {COLOURS[seat]}"))
            for seat in SEATS
        ]

    def _key(self, has_shared_marks: bool, target: int | None) -> Iterator[Text]:
        for letter, name, total in zip(self._letters(), self.names, self.course[-1], strict=True):
            yield Text.assemble(letter, f" = {name} ({total})")
        if has_shared_marks:
            yield Text.assemble((f"{SHARED} = {_SHARED.say(self.language)}", "dim"))
        if target is not None:
            yield Text.assemble((f"-- = {_TARGET.say(self.language, target=target)}", "dim"))


def course_chart(
    names: Sequence[str], course: Sequence[Sequence[int]], target: int | None, language: Language
) -> CourseChart | None:
    """None for a game that is too short to have a course."""
    return CourseChart(names, course, target, language) if len(course) >= FEWEST_DEALS else None


def _round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def _points_in_a_row(spread: int) -> int:
    return next(step for step in _round_numbers() if ceil(spread / step) < MOST_ROWS)


def _row(total: float, step: int) -> int:
    return floor(total / step + 0.5)


def _columns(deals: int, width: int) -> list[int]:
    """For the start and for each deal. After the last there is room for all four letters."""
    room = max(width - len(SEATS), 1)
    span = deals * min(room // deals, WIDEST_DEAL) if 2 * deals <= room else room
    return [ceil(deal * span / deals) for deal in range(deals + 1)]


def _deal_numbers(columns: Sequence[int]) -> str:
    """The last deal's, and as many of the others as fit, at round intervals."""
    last = len(columns) - 1
    every = next(step for step in _round_numbers() if step * columns[-1] // last > len(str(last)))
    line = ""
    for deal in range(every, last, every):
        if columns[deal] + len(str(deal)) < columns[-1]:
            line = line.ljust(columns[deal]) + str(deal)
    return line.ljust(columns[-1]) + str(last)
