"""`hearts admin`."""

import typer

from hearts_cli.commands.admin import database, games

app = typer.Typer(name="admin", help="Look after the store, its games and its players.", no_args_is_help=True)
for command in (
    database.migrate,
    database.rebuild,
    database.verify,
    games.games,
    games.events,
    games.abort,
    games.seat,
    games.erase,
):
    app.command()(command)
