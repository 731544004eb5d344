"""A match from its first pair to its last, with its progress shown and its records saved."""

import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from hearts_arena.errors import ArenaError
from hearts_arena.match import Match, Pair
from hearts_arena.result import Result
from hearts_arena.workers import played_pairs
from hearts_cli.display.console import plain_console
from hearts_cli.errors import CommandError
from hearts_cli.reports.arena_page import arena_page
from hearts_cli.reports.record_file import RecordFile
from hearts_locales import Language, Message

_GAMES = Message("games", context="after a progress bar")
_PAIRS = Message("pairs", context="after a progress bar")
_STOPPED = Message("The match stopped early. Until then:")


def run(match: Match, jobs: int, records: Path | None, language: Language) -> Result:
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, signal.default_int_handler)
    file = RecordFile(records, language) if records else None
    console = plain_console(stderr=True)
    pairs: list[Pair] = []
    try:
        with _progress(match, language) as progress, closing(played_pairs(match, jobs)) as played:
            for pair in played:
                if file:
                    file.add(pair.records)
                pair.records.clear()
                pairs.append(pair)
                progress.advance(progress.task_ids[0], 2 if match.whole_games else 1)
    except (KeyboardInterrupt, ArenaError, CommandError):
        if pairs:  # they may have taken an hour
            console.print(_STOPPED.say(language), arena_page(Result(match, pairs), language), "")
        raise
    return Result(match, pairs)


@contextmanager
def _progress(match: Match, language: Language) -> Iterator[Progress]:
    console = plain_console(stderr=True)
    unit, total = (_GAMES, 2 * match.pairs) if match.whole_games else (_PAIRS, match.pairs)
    columns = (
        TextColumn(f"--seed {match.seed}"),
        BarColumn(30),
        MofNCompleteColumn(),
        TextColumn(unit.say(language)),
    )
    progress = Progress(
        *columns,
        TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=2,
        disable=not console.is_interactive,
    )
    progress.add_task("", total=total)
    with progress:
        yield progress
