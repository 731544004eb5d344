"""The progress of a long job, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from hearts_cli.display.formats import Number
from hearts_locales import Language, Message

LINE_SECONDS = 5

_STARTING = Message("Starting", context="a stage of a long job")
_COUNTED = Message("{stage}: {done:,} of {total:,}")
# The scoring service names its stages in English.
_STAGES = {
    stage.english: stage
    for stage in (
        Message("Replaying streams"),
        Message("Scoring games"),
        Message("Waiting for a long reader, such as a dump"),
        Message("Waiting for another rebuild"),
    )
}


@contextmanager
def progress_bar(language: Language) -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal. Elsewhere a line for each stage, and another every few seconds."""
    if not sys.stderr.isatty():
        yield _Lines(language).show
        return
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(_STARTING.say(language), total=None)
        yield lambda stage, done, total: bar.update(
            task, description=_name_of(stage, language), completed=done, total=total or None
        )


class _Lines:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._stage, self._due = "", 0.0

    def show(self, stage: str, done: int, total: int) -> None:
        if stage != self._stage or time.monotonic() >= self._due:
            self._stage, self._due = stage, time.monotonic() + LINE_SECONDS
            language, name = self._language, _name_of(stage, self._language)
            counted = _COUNTED.say(
                language, stage=name, done=Number(done, language), total=Number(total, language)
            )
            print(counted if total else name, file=sys.stderr)


def _name_of(stage: str, language: Language) -> str:
    return _STAGES[stage].say(language) if stage in _STAGES else stage
