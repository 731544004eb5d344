"""The progress of a long job, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

LINE_SECONDS = 5


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal. Elsewhere a line for each stage, and another every few seconds."""
    if not sys.stderr.isatty():
        yield _Lines().show
        return
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total or None
        )


class _Lines:
    def __init__(self) -> None:
        self._stage, self._due = "", 0.0

    def show(self, stage: str, done: int, total: int) -> None:
        if stage != self._stage or time.monotonic() >= self._due:
            self._stage, self._due = stage, time.monotonic() + LINE_SECONDS
            print(f"{stage}: {done:,} of {total:,}" if total else stage, file=sys.stderr)
