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
DEAL_OF = Message("Deal {number} of {deals}")
RECORD = Message("Record {number}")
SEAT = Message("Seat {number}")
POINTS = Message("Points:")
TAKES = Message("{name} takes it")
SHOOTS = Message("{name} shot the moon!")
YOU_SHOOT = Message("You shot the moon!")
TIE = Message("The game ends in a tie, at {points}.")
WINS = Message("{name} wins with {points}.")


def deal_title(number: int, deals: int | None, language: Language) -> str:
    return (DEAL_OF if deals else DEAL).say(language, number=number, deals=deals)


def gained(points: int) -> Text:
    """Goes after a name or a total. It is empty for no points."""
    return Text(f" {points:+}" if points else "", "red" if points > 0 else "green")


def verdict(sentence: str, points: int) -> Text:
    return Text.assemble((f"→ {sentence}", "" if points else "dim"), gained(points))


class Row(NamedTuple):
    """One deal on the score sheet."""

    points: Sequence[int]
    moon_seat: Seat | None

    @property
    def cells(self) -> list[str]:
        return [f"★ {each}" if seat == self.moon_seat else str(each) for seat, each in enumerate(self.points)]


def moon_seat(score: DealScore) -> Seat | None:
    return score.moon_seat if score.HasField("moon_seat") else None


def score_sheet(
    names: Sequence[str],
    rows: Sequence[Row],
    totals: Sequence[int],
    language: Language,
    under_way: Sequence[int] = (),
    before: Sequence[int] = (),
) -> Table:
    """The lowest total stands out, a moon has a star, and a deal under way is not yet added in.

    `before` has the totals that a deal which is tried again began with.
    """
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
    if any(before):
        sheet.add_row(Message("Before", context="on the score sheet").say(language), *map(str, before))
    for number, row in enumerate(rows, 1):
        sheet.add_row(str(number), *row.cells)
    if under_way:
        sheet.add_row(f"{len(rows) + 1}…", *(f"({points})" for points in under_way), style="dim")
    return sheet
