"""`hearts arena`."""

import json
import os
import secrets
from pathlib import Path
from typing import Annotated

import typer

from hearts_arena.names import RANDOM
from hearts_cli.options import DEFAULT_TIMEOUT, AsJson, Timeout, player_name
from hearts_engine.game.players import Level

DEFAULT_PAIRS = 200
_SIDES = [RANDOM, *Level]


def _side(typed: str) -> str:
    return player_name(typed, _SIDES)


def arena(
    a: Annotated[
        str, typer.Argument(metavar="A", callback=_side, help=f"{', '.join(_SIDES)} or 'cmd:COMMAND ARGS'.")
    ],
    b: Annotated[str, typer.Argument(metavar="B", callback=_side, help="The other side.")],
    *,
    pairs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", show_default=str(DEFAULT_PAIRS), help="Play N deals, each twice."),
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Play N games to 100 instead, made even.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat a match.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", show_default="all cores", help="Pairs played at once.")
    ] = None,
    records: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game records.")] = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Measure one bot against another: two seats each, and every deal again with the sides swapped."""
    from hearts_arena.match import Match
    from hearts_cli.display.console import plain_console
    from hearts_cli.reports.arena import run
    from hearts_cli.reports.arena_page import arena_page

    if pairs and games:
        raise typer.BadParameter("give --pairs or --games, not both.")
    count = (games + 1) // 2 if games else pairs or DEFAULT_PAIRS
    match = Match((a, b), count, bool(games), secrets.randbelow(10**9) if seed is None else seed, timeout)
    result = run(match, jobs or _cores(), records)
    if as_json:
        print(json.dumps(result.as_json()))
    else:
        plain_console().print(arena_page(result))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
