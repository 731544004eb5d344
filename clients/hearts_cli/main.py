"""The commands of `hearts`, and the one place where their failures become a sentence."""

import atexit
import gc
import json
import os
import sys
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from hearts_arena.errors import ArenaError
from hearts_bench.errors import BenchError
from hearts_cli import streams, usage_errors
from hearts_cli.commands import (
    admin,
    arena,
    bench,
    daily,
    engine,
    erase,
    export,
    games,
    leaderboard,
    league,
    link,
    login,
    logout,
    mistakes,
    name,
    notifications,
    play,
    profile,
    replay,
    report,
    review,
    rules,
    serve,
    stats,
    status,
    tournament,
    try_again,
    up,
)
from hearts_cli.display.text import plain, spell_what_cannot_be_encoded
from hearts_cli.errors import CommandError
from hearts_cli.help import command_help, translatable, translate_help
from hearts_cli.language import chosen_language
from hearts_cli.options import Alias, Lang
from hearts_locales import Language, Message, TranslatableError
from hearts_runtime.secret_files import read_secret_files
from hearts_runtime.unknown_settings import refuse_unknown_settings

INTERRUPTED = 130

_UNEXPECTED = Message("Something went wrong ({fault}); HEARTS_DEBUG=1 shows where.")

app = typer.Typer(name="hearts", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (
    up.up,
    play.play,
    rules.rules,
    games.games,
    daily.daily,
    replay.replay,
    review.review,
    try_again.try_again,
    mistakes.mistakes,
    export.export,
    stats.stats,
    leaderboard.leaderboard,
    notifications.notifications,
    login.login,
    logout.logout,
    link.link,
    profile.profile,
    name.name,
    report.report,
    erase.erase,
    engine.engine,
    arena.arena,
    status.status,
    serve.serve,
    bench.bench,
):
    app.command()(command)
app.add_typer(tournament.app)
app.add_typer(league.app)
app.add_typer(admin.app)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"hearts {version('hearts-backend')}")
        raise typer.Exit


@app.callback()
@command_help(
    Message("Play and review Hearts, and run the backend. Start with `hearts up`, then `hearts play`.")
)
def hearts(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help=translatable(Message("Show the version.")),
        ),
    ] = False,
    *,
    alias: Alias = None,
    language: Lang,
) -> None:
    """Runs before each command, and holds the options that come before its name."""
    refuse_unknown_settings()


def main() -> None:
    atexit.register(gc.freeze)  # or a fifth of a short command's time goes on a last search for garbage
    streams.stand_in_for_closed_streams()
    spell_what_cannot_be_encoded()
    read_secret_files()
    language, as_json = chosen_language(), "--json" in sys.argv
    try:
        sys.exit(_run(language))
    except BrokenPipeError:
        sys.exit(1)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(INTERRUPTED)
    except typer.TyperException as error:
        if as_json:
            _fail(
                "USAGE", usage_errors.translated(error.format_message(), language), as_json, error.exit_code
            )
        usage_errors.show_in_a_panel(error, language)
        sys.exit(error.exit_code)
    except CommandError as error:
        _fail(error.code, str(error), as_json)
    except (ArenaError, BenchError) as error:
        _fail(error.code, error.say(language), as_json)
    except TranslatableError as error:  # from the launcher, or about a setting
        _fail("FAILED", error.say(language), as_json)
    except Exception as error:
        if os.environ.get("HEARTS_DEBUG"):
            raise
        if isinstance(error, OSError) and (known := streams.explained(error, language)):
            _fail(known.code, str(known), as_json)
        _fail("INTERNAL", _UNEXPECTED.say(language, fault=f"{type(error).__name__}: {error}"), as_json)
    finally:
        streams.drop_unwritten_output()


def _run(language: Language) -> int | None:
    """Returns the exit status. Typer is told to raise its errors, which it would show only in English."""
    command = typer.main.get_group(app)
    translate_help(command, language)
    try:
        exit_status: int | None = command.main(standalone_mode=False)
    except ExceptionGroup as faults:
        fault: Exception = faults
        while isinstance(fault, ExceptionGroup):  # a task's failure is reported like any other
            fault = fault.exceptions[0]
        raise fault from faults
    sys.stdout.flush()
    return exit_status


def _fail(code: str, message: str, as_json: bool, exit_status: int = 1) -> NoReturn:
    with suppress(OSError):
        print(*map(plain, message.splitlines()), sep="\n", file=sys.stderr)
        if as_json:
            print(json.dumps({"error": {"code": code, "message": message}}), flush=True)
    sys.exit(exit_status)
