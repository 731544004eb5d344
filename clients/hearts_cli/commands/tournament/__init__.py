"""`hearts tournament`."""

import typer

from hearts_cli.commands.tournament import create, play, reports
from hearts_cli.help import command_help
from hearts_cli.options import Lang
from hearts_locales import Message

app = typer.Typer(name="tournament", no_args_is_help=True)
for command in (create.create, play.play, reports.standings, reports.results, reports.compare, reports.show):
    app.command()(command)
app.command("list")(reports.list_tournaments)


@app.callback()
@command_help(Message("Play the same deals as others, when you like, and compare the results."))
def tournament(language: Lang) -> None:
    """Lets `--lang` stand before the subcommand too."""
