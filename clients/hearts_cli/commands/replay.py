"""`hearts replay`."""

import json
from typing import Annotated

import typer

from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server
from hearts_cli.reports.games.replay import Origin, replay_as_json, up_to
from hearts_cli.reports.games.source import Source, file_named, game_id_in
from hearts_locales import Language


def replay(
    source: Source,
    *,
    at: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Show the position after N cards of the game.")
    ] = None,
    legal: Annotated[bool, typer.Option("--legal", help="Add the legal cards at each play.")] = False,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    """Show a game trick by trick. A file needs no server."""
    from hearts_engine.record import RecordError, read_records

    game_id = game_id_in(source)
    data, origin = (
        _fetched(game_id, server, language) if game_id else (file_named(source, language), Origin())
    )
    any_bad = False
    for number, read in enumerate(read_records(data), 1):
        game = read if at is None or isinstance(read, RecordError) else up_to(read, at)
        any_bad |= isinstance(game, RecordError)
        if as_json:
            print(json.dumps(replay_as_json(game, origin, language, legal=legal, position=at is not None)))
        else:
            from hearts_cli.reports.games.replay_page import ReplayPage

            ReplayPage(origin, language, legal, position=at is not None).show(game, number)
    if any_bad:
        raise typer.Exit(1)


def _fetched(game_id: str, server: str, language: Language) -> tuple[bytes, Origin]:
    import asyncio

    from hearts_cli.reports.games.stored_game import fetch

    return asyncio.run(fetch(game_id, server, language))
