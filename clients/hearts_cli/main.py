"""The commands of `hearts`, and the one place where their failures become a sentence."""

import json
import os
import sys
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from hearts_arena.errors import ArenaError
from hearts_bench.errors import BenchError
from hearts_cli.commands import (
    admin,
    arena,
    bench,
    daily,
    engine,
    erase,
    export,
    leaderboard,
    name,
    play,
    replay,
    review,
    serve,
    stats,
    status,
    up,
)
from hearts_cli.display.text import plain, spell_what_cannot_be_encoded
from hearts_cli.errors import CommandError
from hearts_runtime.secret_files import read_secret_files

INTERRUPTED = 130

app = typer.Typer(name="hearts", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (
    up.up,
    play.play,
    daily.daily,
    replay.replay,
    review.review,
    export.export,
    stats.stats,
    leaderboard.leaderboard,
    name.name,
    erase.erase,
    engine.engine,
    arena.arena,
    status.status,
    serve.serve,
    bench.bench,
):
    app.command()(command)
app.add_typer(admin.app)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"hearts {version('hearts-backend')}")
        raise typer.Exit


@app.callback()
def hearts(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Play and review Hearts, and run the backend. Start with `hearts up`, then `hearts play`."""


def main() -> None:
    spell_what_cannot_be_encoded()
    read_secret_files()
    as_json = "--json" in sys.argv
    try:
        try:
            # Left to itself Typer shows a mistyped option in a panel, which a program cannot read.
            sys.exit(app(standalone_mode=not as_json))
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more on exit
        sys.exit(1)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(INTERRUPTED)
    except typer.TyperException as error:
        _fail("USAGE", error.format_message(), as_json, error.exit_code)
    except (CommandError, ArenaError, BenchError) as error:
        _fail(error.code, str(error), as_json)
    except Exception as error:
        if os.environ.get("HEARTS_DEBUG"):
            raise
        fault = f"{type(error).__name__}: {error}"
        _fail("INTERNAL", f"Something went wrong ({fault}); HEARTS_DEBUG=1 shows where.", as_json)


def _fail(code: str, message: str, as_json: bool, exit_status: int = 1) -> NoReturn:
    with suppress(OSError):
        print(*map(plain, message.splitlines()), sep="\n", file=sys.stderr)
        if as_json:
            print(json.dumps({"error": {"code": code, "message": message}}), flush=True)
    sys.exit(exit_status)
