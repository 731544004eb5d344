"""`hearts replay`."""

import typer

from hearts_cli.help import command_help
from hearts_cli.options import DEFAULT_SERVER, AsJson, At, Lang, Legal, Server
from hearts_cli.reports.games.source import Source, file_named, game_id_in
from hearts_locales import Message


@command_help(Message("Show a game trick by trick. A file needs no server."))
def replay(
    source: Source,
    *,
    at: At = None,
    legal: Legal = False,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.reports.games.replayer import Replayer, fetch_as_player

    replayer = Replayer(language, at, legal, as_json)
    if game_id := game_id_in(source):
        is_shown = replayer.replay_game(asyncio.run(fetch_as_player(server, game_id, language)))
    else:
        is_shown = replayer.replay_file(file_named(source, language))
    if not is_shown:
        raise typer.Exit(1)
