"""Lookup tables of several dimensions, laid end to end in one array of weights."""

import math
from typing import TypeAlias

from hearts_ai.hard.compiler import inline

Table: TypeAlias = tuple[int, ...]
"""Its first row, and the sizes of five dimensions."""


class Layout:
    def __init__(self) -> None:
        self.rows = 0

    def table(self, *sizes: int) -> Table:
        first, self.rows = self.rows, self.rows + math.prod(sizes)
        return (first, *sizes, 1, 1, 1, 1)[:6]


@inline
def row(table: Table, a: int, b: int = 0, c: int = 0, d: int = 0, e: int = 0) -> int:
    """An index past the end of its dimension counts as the last: "that many or more"."""
    place = min(a, table[1] - 1)
    place = place * table[2] + min(b, table[2] - 1)
    place = place * table[3] + min(c, table[3] - 1)
    place = place * table[4] + min(d, table[4] - 1)
    return table[0] + place * table[5] + min(e, table[5] - 1)
