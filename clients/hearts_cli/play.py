"""`hearts play`."""

import json
from typing import Annotated

import typer

from hearts_cli.engines.names import DEFAULT_TIMEOUT, HINTS, Timeout, checked
from hearts_cli.options import Date, Lang, Server
from hearts_cli.status import AsJson
from hearts_cli.up import DEFAULT_SERVER
from hearts_engine.language import Words
from hearts_engine.players import Level

_AUTOPILOTS = [*Level, HINTS]
_ALWAYS_HARD = Words(
    "the daily deal is the same for everyone, and its bots are always Hard.",
    "günlük dağıtım herkese aynıdır ve botları hep Zor oynar.",
)


def _autopilot(typed: str | None) -> str | None:
    return None if typed is None else checked(typed, _AUTOPILOTS)


def play(
    *,
    level: Annotated[
        Level | None,
        typer.Option(case_sensitive=False, show_default="medium", help="How well the bots play."),
    ] = None,
    daily: Annotated[
        bool, typer.Option("--daily", help="Play the day's deal, the same for everyone, against par.")
    ] = False,
    date: Date = "",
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
    """Play a game against three bots, or the daily deal."""
    import asyncio

    from hearts_cli.visit import Visit
    from hearts_cli.wish import Wish

    wish = Wish(level or Level.MEDIUM, daily or bool(date), date, resume)
    if wish.daily and level:
        raise typer.BadParameter(_ALWAYS_HARD.say(language), param_hint="--level")
    visit = Visit(server, language, auto, teach, as_json)
    try:
        visit.play(wish, name, timeout)
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
    if as_json:
        print(json.dumps(visit.summary()))
