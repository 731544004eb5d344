"""`hearts replay`."""

from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server
from hearts_cli.reports.games.source import Source, file_named, game_id_in
from hearts_locales import Message


@command_help(Message("Show a game trick by trick. A file needs no server."))
def replay(
    source: Source,
    *,
    at: Annotated[
        int | None,
        typer.Option(
            min=0, metavar="N", help=translatable(Message("Show the position after N cards of the game."))
        ),
    ] = None,
    legal: Annotated[
        bool, typer.Option("--legal", help=translatable(Message("Add the legal cards at each play.")))
    ] = False,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    from hearts_cli.reports.games.replayer import Replayer

    replayer = Replayer(server, language, at, legal, as_json)
    game_id = game_id_in(source)
    if not (replayer.replay_game(game_id) if game_id else replayer.replay_file(file_named(source, language))):
        raise typer.Exit(1)
