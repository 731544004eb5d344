"""`hearts play`."""

import json
from typing import Annotated

import typer

from hearts_cli.engines.names import DEFAULT_TIMEOUT, HINTS, Timeout, checked
from hearts_cli.options import Lang, Server
from hearts_cli.status import AsJson
from hearts_cli.up import DEFAULT_SERVER
from hearts_engine.players import Level

_AUTOPILOTS = [*Level, HINTS]


def _autopilot(typed: str | None) -> str | None:
    return None if typed is None else checked(typed, _AUTOPILOTS)


def play(
    *,
    level: Annotated[
        Level, typer.Option(case_sensitive=False, help="How well the bots play.")
    ] = Level.MEDIUM,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with your last unfinished game.")] = False,
    teach: Annotated[
        bool,
        typer.Option("--teach", help="Show Hops's move and why at every turn. The game is then practice."),
    ] = False,
    auto: Annotated[
        str | None,
        typer.Option(
            callback=_autopilot,
            metavar="WHO",
            help=f"Let {', '.join(_AUTOPILOTS)} or 'cmd:COMMAND ARGS' play your seat.",
        ),
    ] = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Your name, from now on.")] = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    """Play a game against three bots."""
    import asyncio

    from hearts_cli.visit import Visit

    visit = Visit(server, language, auto, teach, as_json)
    try:
        visit.play(None if resume else level, name, timeout)
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
    if as_json:
        print(json.dumps(visit.summary()))
