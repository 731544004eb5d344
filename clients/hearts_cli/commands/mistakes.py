"""`hearts mistakes`."""

import json
from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server
from hearts_locales import Message

MOST_GAMES = 10


@command_help(Message("Show the kinds of mistake that recur in your last games, with examples to try again."))
def mistakes(
    *,
    games: Annotated[
        int,
        typer.Option(
            min=1, max=MOST_GAMES, metavar="N", help=translatable(Message("How many games to look at."))
        ),
    ] = MOST_GAMES,
    in_full: Annotated[
        bool, typer.Option("--all", help=translatable(Message("Show every kind with all its examples.")))
    ] = False,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.display.console import plain_console
    from hearts_cli.reports.mistakes import fetch_mistakes, mistakes_as_json
    from hearts_cli.reports.mistakes_page import MistakesPage

    found = asyncio.run(fetch_mistakes(server, games, language))
    if as_json:
        print(json.dumps(mistakes_as_json(found)))
    else:
        plain_console().print(MistakesPage(found, in_full, server, language), crop=False)
