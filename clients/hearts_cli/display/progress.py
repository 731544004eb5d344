"""The progress of a long job, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from hearts_cli.display.console import plain_console
from hearts_cli.display.formats import Number
from hearts_locales import Language, Message, Text

LINE_SECONDS = 5

_STARTING = Message("Starting", context="a stage of a long job")
_COUNTED = Message("{stage}: {done:,} of {total:,}")


@contextmanager
def progress_bar(language: Language) -> Iterator[Callable[[Text, int, int], None]]:
    """A bar on a terminal. Elsewhere a line for each stage, and another every few seconds."""
    if not sys.stderr.isatty():
        yield _Lines(language).show
        return
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=plain_console(stderr=True), transient=True) as bar:
        task = bar.add_task(_STARTING.say(language), total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage.say(language), completed=done, total=total or None
        )


class _Lines:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._stage: Text | None = None
        self._due = 0.0

    def show(self, stage: Text, done: int, total: int) -> None:
        if stage != self._stage or time.monotonic() >= self._due:
            self._stage, self._due = stage, time.monotonic() + LINE_SECONDS
            language, name = self._language, stage.say(self._language)
            counted = _COUNTED.say(
                language, stage=name, done=Number(done, language), total=Number(total, language)
            )
            print(counted if total else name, file=sys.stderr)
