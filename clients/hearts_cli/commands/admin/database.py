"""The commands of `hearts admin` that work on the database itself."""

import json
import os
from collections.abc import Callable, Coroutine
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from hearts_cli.errors import CommandError
from hearts_cli.help import command_help, translatable
from hearts_cli.options import AsJson, Data, Lang
from hearts_locales import Language, Message, Text

T = TypeVar("T")
A_CENTURY = 36_500

_APPLIED = Message("Applied {migrations}.")
_UP_TO_DATE = Message("The schema is up to date.")
_DATABASE_FAILED = Message("The database stopped the work: {cause}.")


@command_help(Message("Bring the database's schema up to date."))
def migrate(data: Data = None, *, language: Lang, as_json: AsJson = False) -> None:
    from hearts_runtime import migrations

    applied = _on_the_database(data, language, migrations.migrate)
    if as_json:
        print(json.dumps({"applied": applied}))
    else:
        print((_APPLIED if applied else _UP_TO_DATE).say(language, migrations=", ".join(applied)))


@command_help(Message("Recompute all of scoring from the events, while the system runs."))
def rebuild(data: Data = None, *, language: Lang, as_json: AsJson = False) -> None:
    from hearts_cli.reports.operator import admin_page
    from hearts_scoring.rebuild import rebuild

    rebuilt = _with_progress(data, language, rebuild)
    if as_json:
        print(json.dumps(rebuilt._asdict() | {"unreadable": [game._asdict() for game in rebuilt.unreadable]}))
        return
    print(*admin_page.rebuild_lines(rebuilt, language), sep="\n")


@command_help(
    Message(
        "Replay every game through the rules, and check every table against them. Exits with 1 on a fault."
    )
)
def verify(data: Data = None, *, language: Lang, as_json: AsJson = False) -> None:
    from hearts_cli.reports.operator import admin_page
    from hearts_verify import verify

    verdict = _with_progress(data, language, verify)
    if as_json:
        faults = [fault.in_english() for fault in verdict.faults]
        print(json.dumps({"ok": not faults} | vars(verdict) | {"faults": faults}))
    else:
        print(*admin_page.verdict_lines(verdict, language), sep="\n")
    if verdict.faults:
        raise typer.Exit(1)


@command_help(Message("Pack finished games into far less space, while the system runs. No event is lost."))
def compact(
    older_than: Annotated[
        int,
        typer.Option(
            min=0,
            max=A_CENTURY,
            metavar="DAYS",
            help=translatable(Message("Those that ended at least this long ago. 0 means all.")),
        ),
    ],
    data: Data = None,
    *,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    from hearts_cli.reports.operator import admin_page
    from hearts_scoring.packing import compact

    age = timedelta(days=older_than)
    compacted = _with_progress(data, language, lambda url, progress: compact(url, age, progress))
    if as_json:
        print(json.dumps(compacted._asdict()))
    else:
        print(*admin_page.compacted_lines(compacted, language), sep="\n")


def _with_progress(
    data: Path | None,
    language: Language,
    work: Callable[[str, Callable[[Text, int, int], None]], Coroutine[Any, Any, T]],
) -> T:
    from hearts_cli.display.progress import progress_bar
    from hearts_runtime import migrations

    async def on_a_current_schema(url: str) -> T:
        await migrations.migrate(url, apply=False)
        with progress_bar(language) as progress:
            return await work(url, progress)

    return _on_the_database(data, language, on_a_current_schema)


def _on_the_database(
    data: Path | None, language: Language, work: Callable[[str], Coroutine[Any, Any, T]]
) -> T:
    import asyncio

    import psycopg

    try:
        return asyncio.run(work(_database_url(data)))
    except psycopg.Error as error:
        cause = str(error).strip().partition("\n")[0]
        raise CommandError(_DATABASE_FAILED.say(language, cause=cause)) from None


def _database_url(data: Path | None) -> str:
    """A folder named with --data comes first, then HEARTS_DATABASE_URL, then the default folder."""
    from hearts_launcher.folder import DataFolder
    from hearts_launcher.running import RunningSystem
    from hearts_runtime.settings import DatabaseSettings, from_environment

    if data is None and os.environ.get("HEARTS_DATABASE_URL"):
        return from_environment(DatabaseSettings).database_url.get_secret_value()
    return RunningSystem.find(DataFolder(data)).database_url
