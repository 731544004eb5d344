"""`hearts admin backup` and `hearts admin restore`."""

import json
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from hearts_cli.errors import CommandError
from hearts_cli.help import command_help, translatable
from hearts_cli.options import AsJson, Data, Lang
from hearts_locales import Language, Message

File = Annotated[Path, typer.Argument(metavar="FILE", help=translatable(Message("The backup.")))]

_DATABASE_FAILED = Message("The database stopped the work: {cause}.")
_CANNOT_USE = Message("Cannot use {path}: {cause}.")


@command_help(
    Message("Write the database, the keys and the list of erasures to one file, while the system runs.")
)
def backup(file: File, data: Data = None, *, language: Lang, as_json: AsJson = False) -> None:
    from hearts_cli.reports.operator import backup_page
    from hearts_launcher.backups.backup import back_up

    with _working_on(file, language):
        manifest = back_up(file, data, _named_database())
    if as_json:
        print(json.dumps(backup_page.backup_json(file, manifest)))
    else:
        print(*backup_page.backup_lines(file, manifest, language), sep="\n")


@command_help(Message("Restore a backup into a new or stopped data folder. Erasures and bans stay in force."))
def restore(
    file: File,
    data: Data = None,
    lists: Annotated[
        list[Path] | None,
        typer.Option(
            "--list",
            metavar="FILE",
            help=translatable(Message("A further list of erasures and bans to apply. It can be repeated.")),
        ),
    ] = None,
    *,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    from hearts_cli.reports.operator import backup_page
    from hearts_launcher.backups.restore import restore
    from hearts_table.moderation.erasure_list import apply_lists

    with _working_on(file, language):
        restored = restore(file, data, _named_database(), lists or [], apply_lists)
    if as_json:
        print(json.dumps(backup_page.restore_json(file, restored, language)))
    else:
        print(*backup_page.restore_lines(file, restored, language), sep="\n")


def _named_database() -> str | None:
    from hearts_runtime.settings import DatabaseSettings, from_environment

    if os.environ.get("HEARTS_DATABASE_URL"):
        return from_environment(DatabaseSettings).database_url.get_secret_value()
    return None


@contextmanager
def _working_on(file: Path, language: Language) -> Iterator[None]:
    import psycopg

    from hearts_launcher.progress import reporting_in

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no draft is left behind
    try:
        with reporting_in(language):
            yield
    except psycopg.Error as error:
        cause = str(error).strip().partition("\n")[0]
        raise CommandError(_DATABASE_FAILED.say(language, cause=cause)) from None
    except OSError as error:
        raise CommandError(
            _CANNOT_USE.say(language, path=error.filename or file, cause=error.strerror)
        ) from None
