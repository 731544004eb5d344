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


def run(match: Match, jobs: int, records: Path | None) -> Result:
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, signal.default_int_handler)
    _save(records, [], "w")
    console = plain_console(stderr=True)
    pairs: list[Pair] = []
    try:
        with _progress(match) as progress, closing(played_pairs(match, jobs)) as played:
            for pair in played:
                _save(records, pair.records, "a")
                pair.records.clear()
                pairs.append(pair)
                progress.advance(progress.task_ids[0], 2 if match.whole_games else 1)
    except (KeyboardInterrupt, ArenaError, CommandError):
        if pairs:  # they may have taken an hour
            console.print("The match stopped early. Until then:", arena_page(Result(match, pairs)), "")
        raise
    return Result(match, pairs)


@contextmanager
def _progress(match: Match) -> Iterator[Progress]:
    console = plain_console(stderr=True)
    unit, total = ("games", 2 * match.pairs) if match.whole_games else ("pairs", match.pairs)
    columns = (TextColumn(f"--seed {match.seed}"), BarColumn(30), MofNCompleteColumn(), TextColumn(unit))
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


def _save(path: Path | None, records: list[str], mode: str) -> None:
    if path is None:
        return
    try:
        with path.open(mode) as file:
            file.writelines(f"{record}\n" for record in records)
    except OSError as error:
        raise CommandError(f"{path} cannot be written ({error.strerror}).", "FILE_UNWRITABLE") from None
