"""Pieces of Markdown. A page is a sequence of blocks, such as headings, paragraphs and tables."""

from collections.abc import Iterable, Sequence


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join([_row(headings), "|---" * len(headings) + "|", *map(_row, rows)])


def code(text: object) -> str:
    return f"`{text}`"


def link_to_heading(heading: str, page: str = "") -> str:
    return f"[{code(heading)}]({page}#{heading.lower().replace(' ', '-')})"


def _row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in cells) + " |"
