"""`hearts admin`."""

import typer

from hearts_cli.commands.admin import backups, database, games, log, players
from hearts_cli.help import command_help
from hearts_cli.options import Lang
from hearts_locales import Message

app = typer.Typer(name="admin", no_args_is_help=True)
for command in (
    database.migrate,
    database.rebuild,
    database.verify,
    database.compact,
    backups.backup,
    backups.restore,
    games.games,
    games.events,
    games.replay,
    games.export,
    games.abort,
    games.void,
    games.seat,
    players.players,
    players.rename,
    players.ban,
    players.unban,
    players.erase,
    log.log,
):
    app.command()(command)


@app.callback()
@command_help(Message("Look after the store, its games and its players."))
def admin(language: Lang) -> None:
    """Lets `--lang` stand before the subcommand too."""
