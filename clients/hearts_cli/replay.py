"""`hearts replay`."""

import json
from typing import Annotated

import typer

from hearts_cli import replays
from hearts_cli.options import Lang, Server
from hearts_cli.sources import Source, file_named, game_id_in
from hearts_cli.status import AsJson
from hearts_cli.up import DEFAULT_SERVER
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
        _fetched(game_id, server, language) if game_id else (file_named(source, language), replays.Origin())
    )
    any_bad = False
    for number, read in enumerate(read_records(data), 1):
        game = read if at is None or isinstance(read, RecordError) else replays.up_to(read, at)
        any_bad |= isinstance(game, RecordError)
        if as_json:
            print(json.dumps(replays.as_json(game, origin, language, legal=legal, position=at is not None)))
        else:
            from hearts_cli.display.replay import Replay

            Replay(origin, language, legal, position=at is not None).show(game, number)
    if any_bad:
        raise typer.Exit(1)


def _fetched(game_id: str, server: str, language: Language) -> tuple[bytes, replays.Origin]:
    import asyncio

    from hearts_cli.stored_games import fetch

    return asyncio.run(fetch(game_id, server, language))
