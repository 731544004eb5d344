"""The commands of `hearts`, and the one place where their failures become a sentence."""

import sys

import typer

from hearts_cli import admin, serve, status, up
from hearts_cli.failure import CommandError

app = typer.Typer(name="hearts", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (up.up, status.status, serve.serve):
    app.command()(command)
app.add_typer(admin.admin)


def main() -> None:
    try:
        app()
    except CommandError as error:
        sys.exit(str(error))
