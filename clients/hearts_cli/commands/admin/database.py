"""The commands of `hearts admin` that work on the database itself."""

import json
import os
from collections.abc import Callable, Coroutine
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import typer

from hearts_cli.errors import CommandError
from hearts_cli.options import AsJson, Data

T = TypeVar("T")


def migrate(data: Data = None, as_json: AsJson = False) -> None:
    """Bring the database's schema up to date."""
    from hearts_runtime import migrations

    applied = _on_the_database(data, migrations.migrate)
    if as_json:
        print(json.dumps({"applied": applied}))
    else:
        print(f"Applied {', '.join(applied)}." if applied else "The schema is up to date.")


def rebuild(data: Data = None, as_json: AsJson = False) -> None:
    """Recompute all of scoring from the events, while the system runs."""
    from hearts_scoring.rebuild import rebuild

    rebuilt = _with_progress(data, rebuild)
    if as_json:
        print(json.dumps(rebuilt._asdict() | {"unreadable": [game._asdict() for game in rebuilt.unreadable]}))
        return
    for game in rebuilt.unreadable:
        print(f"game {game.game_id}: {game.fault}")
    left_out = f", of which {rebuilt.unreadable_count:,} could not be read" if rebuilt.unreadable else ""
    print(f"Rebuilt scoring from {_counted(rebuilt.games, 'finished game')}{left_out}.")


def verify(data: Data = None, as_json: AsJson = False) -> None:
    """ReplayPage every game through the rules, and check scoring against them. Exits with 1 on a fault."""
    from hearts_scoring.verify import verify

    verdict = _with_progress(data, verify)
    if as_json:
        faults = [fault._asdict() for fault in verdict.faults]
        print(json.dumps({"ok": not faults} | asdict(verdict) | {"faults": faults}))
    else:
        for fault in verdict.faults:
            print(fault)
        if unlisted := verdict.fault_count - len(verdict.faults):
            print(f"... and {unlisted:,} more.")
        games, events = _counted(verdict.games, "game"), _counted(verdict.events, "event")
        scored = _counted(verdict.checkpoint, "finished game")
        found = _counted(verdict.fault_count, "fault") if verdict.faults else "no faults"
        print(f"Checked {games}, {events} and the scoring of {scored}: {found}.")
    if verdict.faults:
        raise typer.Exit(1)


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def _with_progress(
    data: Path | None, work: Callable[[str, Callable[[str, int, int], None]], Coroutine[Any, Any, T]]
) -> T:
    from hearts_cli.display.progress import progress_bar
    from hearts_runtime import migrations

    async def on_a_current_schema(url: str) -> T:
        await migrations.migrate(url, apply=False)
        with progress_bar() as progress:
            return await work(url, progress)

    return _on_the_database(data, on_a_current_schema)


def _on_the_database(data: Path | None, work: Callable[[str], Coroutine[Any, Any, T]]) -> T:
    import asyncio

    import psycopg

    from hearts_launcher.errors import LaunchError
    from hearts_runtime.settings import StartupError

    try:
        return asyncio.run(work(_database_url(data)))
    except (LaunchError, StartupError) as error:
        raise CommandError(str(error)) from None
    except psycopg.Error as error:
        cause = str(error).strip().partition("\n")[0]
        raise CommandError(f"The database stopped the work: {cause}.") from None


def _database_url(data: Path | None) -> str:
    """A folder named with --data comes first, then HEARTS_DATABASE_URL, then the default folder."""
    from hearts_launcher.folder import DataFolder
    from hearts_launcher.running import RunningSystem
    from hearts_runtime.settings import DatabaseSettings, from_environment

    if data is None and os.environ.get("HEARTS_DATABASE_URL"):
        return from_environment(DatabaseSettings).database_url.get_secret_value()
    return RunningSystem.find(DataFolder(data)).database_url
