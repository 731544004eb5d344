"""The score sheet, and the words that a game and its replay share."""

from collections.abc import Sequence
from typing import NamedTuple

from rich import box
from rich.table import Column, Table
from rich.text import Text

from hearts.v1.game_pb2 import LEVEL_EASY, LEVEL_HARD, LEVEL_MEDIUM, DealScore
from hearts_engine.play.seats import PassDirection, Seat
from hearts_locales import Language, Message

LEVELS = {
    LEVEL_EASY: Message("Easy"),
    LEVEL_MEDIUM: Message("Medium"),
    LEVEL_HARD: Message("Hard"),
}
DIRECTIONS = {
    PassDirection.LEFT: Message("pass left"),
    PassDirection.RIGHT: Message("pass right"),
    PassDirection.ACROSS: Message("pass across"),
    PassDirection.NONE: Message("no pass"),
}
DEAL = Message("Deal {number}")
RECORD = Message("Record {number}")
SEAT = Message("Seat {number}")
POINTS = Message("Points:")
TAKES = Message("{name} takes it")
SHOOTS = Message("{name} shot the moon!")
WINS = Message("{name} wins with {points}.")


def verdict(sentence: str, points: int) -> Text:
    return Text.assemble((f"→ {sentence}", "" if points else "dim"), (f" +{points}" if points else "", "red"))


class Row(NamedTuple):
    """One deal on the score sheet."""

    points: Sequence[int]
    moon_seat: Seat | None


def moon_seat(score: DealScore) -> Seat | None:
    return score.moon_seat if score.HasField("moon_seat") else None


def score_sheet(
    names: Sequence[str],
    rows: Sequence[Row],
    totals: Sequence[int],
    language: Language,
    under_way: Sequence[int] = (),
) -> Table:
    """The lowest total stands out, a moon has a star, and a deal under way is not yet added in."""
    sheet = Table(
        Column(Message("Deal").say(language), Message("Total").say(language), no_wrap=True),
        box=box.SIMPLE,
        show_edge=False,
        show_footer=True,
        collapse_padding=True,
    )
    for name, total in zip(names, totals, strict=True):
        footer = Text(str(total), "green" if total == min(totals) else "")
        sheet.add_column(Text(name), footer, justify="right", min_width=4, overflow="fold")
    for number, row in enumerate(rows, 1):
        cells = (
            f"★ {points}" if seat == row.moon_seat else str(points) for seat, points in enumerate(row.points)
        )
        sheet.add_row(str(number), *cells)
    if under_way:
        sheet.add_row(f"{len(rows) + 1}…", *(f"({points})" for points in under_way), style="dim")
    return sheet
