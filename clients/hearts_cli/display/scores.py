"""The score sheet, and the words that a game and its replay share."""

from collections.abc import Sequence

from rich import box
from rich.table import Column, Table
from rich.text import Text

from hearts.v1.game_pb2 import LEVEL_EASY, LEVEL_HARD, LEVEL_MEDIUM
from hearts_engine.play.board import ALL_POINTS
from hearts_engine.play.seats import SEATS, PassDirection
from hearts_locales import Language, Words

LEVELS = {
    LEVEL_EASY: Words("Easy", "Kolay"),
    LEVEL_MEDIUM: Words("Medium", "Orta"),
    LEVEL_HARD: Words("Hard", "Zor"),
}
DIRECTIONS = {
    PassDirection.LEFT: Words("pass left", "sola geçilir"),
    PassDirection.RIGHT: Words("pass right", "sağa geçilir"),
    PassDirection.ACROSS: Words("pass across", "karşıya geçilir"),
    PassDirection.NONE: Words("no pass", "kart geçilmez"),
}
DEAL = Words("Deal {number}", "{number}. dağıtım")
RECORD = Words("Record {number}", "{number}. kayıt")
SEAT = Words("Seat {number}", "Koltuk {number}")
POINTS = Words("Points:", "Puanlar:")
TAKES = Words("{name} takes it", "{name} aldı")
SHOOTS = Words("{name} shot the moon!", "{name} ayı vurdu!")
WINS = Words("{name} wins with {points}.", "{name} {points} puanla kazandı.")


def verdict(sentence: str, points: int) -> Text:
    return Text.assemble((f"→ {sentence}", "" if points else "dim"), (f" +{points}" if points else "", "red"))


def score_sheet(
    names: Sequence[str], deals: Sequence[Sequence[int]], language: Language, under_way: Sequence[int] = ()
) -> Table:
    """The lowest total stands out, a moon has a star, and a deal under way is not yet added in."""
    totals = [sum(points[seat] for points in deals) for seat in SEATS]
    sheet = Table(
        Column(Words("Deal", "Dağıtım").say(language), Words("Total", "Toplam").say(language), no_wrap=True),
        box=box.SIMPLE,
        show_edge=False,
        show_footer=True,
        collapse_padding=True,
    )
    for name, total in zip(names, totals, strict=True):
        footer = Text(str(total), "green" if total == min(totals) else "")
        sheet.add_column(Text(name), footer, justify="right", min_width=4, no_wrap=True)
    for number, points in enumerate(deals, 1):
        is_moon = sum(points) > ALL_POINTS
        sheet.add_row(str(number), *("★ 0" if is_moon and not each else str(each) for each in points))
    if under_way:
        sheet.add_row(f"{len(deals) + 1}…", *(f"({points})" for points in under_way), style="dim")
    return sheet
