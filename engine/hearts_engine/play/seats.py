"""The four seats, and where they pass."""

from __future__ import annotations

from enum import StrEnum
from typing import TypeAlias, TypeVar

Seat: TypeAlias = int
"""0 to 3, clockwise: the seat to the left is the next number."""

SEATS = range(4)

T = TypeVar("T")
BySeat: TypeAlias = tuple[T, ...]


def replacing(values: BySeat[T], seat: Seat, value: T) -> BySeat[T]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


def added(totals: BySeat[int], points: BySeat[int]) -> BySeat[int]:
    return tuple(totals[seat] + points[seat] for seat in SEATS)


class PassDirection(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    NONE = "none"

    @property
    def following(self) -> PassDirection:
        cycle = list(PassDirection)
        return cycle[(cycle.index(self) + 1) % len(cycle)]

    def receiver(self, giver: Seat) -> Seat:
        return (giver + _STEPS[self]) % 4

    def giver(self, receiver: Seat) -> Seat:
        return (receiver - _STEPS[self]) % 4


_STEPS = {PassDirection.LEFT: 1, PassDirection.RIGHT: 3, PassDirection.ACROSS: 2, PassDirection.NONE: 0}
