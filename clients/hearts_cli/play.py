"""`hearts play`."""

import json
from typing import Annotated

import typer

from hearts_cli.options import Lang, Server
from hearts_cli.status import AsJson
from hearts_cli.up import DEFAULT_SERVER
from hearts_engine.players import Level


def play(
    *,
    level: Annotated[
        Level, typer.Option(case_sensitive=False, help="How well the bots play.")
    ] = Level.MEDIUM,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with your last unfinished game.")] = False,
    auto: Annotated[
        Level | None, typer.Option(case_sensitive=False, help="Let a bot play your seat.")
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Your name, from now on.")] = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    """Play a game against three bots."""
    import asyncio

    from hearts_cli.visit import Visit

    visit = Visit(server, language, auto, as_json)
    try:
        asyncio.run(visit.play(None if resume else level, name))
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
    if as_json:
        print(json.dumps(visit.summary()))
