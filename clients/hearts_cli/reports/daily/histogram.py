"""A day's scores as a small histogram."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from rich.text import Text

from hearts.v1.scoring_service_pb2 import ScoreCount
from hearts_locales import Language, Message

MOST_ROWS = 9
BAND = 3
"""The scores that share a row, once there are more than MOST_ROWS of them."""
LONGEST_BAR = 20

_YOU, _PAR = Message("you"), Message("par")


def histogram(
    spread: Sequence[ScoreCount], own: int | None, par: int | None, language: Language
) -> Iterator[Text]:
    """A row for each score, or for each band if there are many. Par and `own` always have a row."""
    marks = {words: points for words, points in ((_YOU, own), (_PAR, par)) if points is not None}
    scores = {count.points for count in spread} | set(marks.values())
    band = 1 if len(scores) <= MOST_ROWS else BAND
    attempts = Counter[int]()
    for count in spread:
        attempts[count.points // band] += count.attempts
    most = max(attempts.values())
    longest = min(most, LONGEST_BAR)
    for row in sorted({points // band for points in scores}):
        label = str(row) if band == 1 else f"{row * band}-{(row + 1) * band - 1}"
        marked = [words for words, points in marks.items() if points // band == row]
        bar = "█" * ceil(attempts[row] * longest / most)
        line = Text.assemble(
            f"{label:>5}  ",
            (bar.ljust(longest), "green" if _YOU in marked else "blue"),
            f" {attempts[row]:{len(str(most))}}",
        )
        if marked:
            line.append(f"  ← {', '.join(words.say(language) for words in marked)}", "bold")
        yield line
