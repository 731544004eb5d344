"""`hearts arena`."""

import json
import os
import secrets
from pathlib import Path
from typing import Annotated

import typer

from hearts_arena.names import PLAIN_NAMES
from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_TIMEOUT, AsJson, Lang, Timeout, player_name
from hearts_cli.rule_options import RuleOptions, with_rule_options
from hearts_engine.game.players import Style
from hearts_locales import Message

DEFAULT_PAIRS = 200
_SIDE_HELP = Message("{names} or 'cmd:COMMAND ARGS'. A level may have a style, as in medium:pip: {styles}.")
_NEEDS_GAMES = Message("--deals and --target-score set the length of a game, so they need --games.")
_PAIRS_OR_GAMES = Message("give --pairs or --games, not both.")


def _side(typed: str) -> str:
    return player_name(typed, PLAIN_NAMES)


@command_help(
    Message("Measure one bot against another: two seats each, and every deal again with the sides swapped.")
)
@with_rule_options
def arena(
    a: Annotated[
        str,
        typer.Argument(
            metavar="A",
            callback=_side,
            help=translatable(_SIDE_HELP.filled(names=", ".join(PLAIN_NAMES), styles=", ".join(Style))),
        ),
    ],
    b: Annotated[
        str, typer.Argument(metavar="B", callback=_side, help=translatable(Message("The other side.")))
    ],
    *,
    pairs: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            show_default=str(DEFAULT_PAIRS),
            help=translatable(Message("Play N deals, each twice.")),
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help=translatable(Message("Play N whole games instead, made even."))
        ),
    ] = None,
    alone: Annotated[
        bool, typer.Option("--alone", help=translatable(Message("Seat one A against three Bs.")))
    ] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help=translatable(Message("Repeat a match.")))
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            show_default=translatable(Message("all cores", context="a default in --help")),
            help=translatable(Message("Pairs played at once.")),
        ),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help=translatable(Message("Save the game records.")))
    ] = None,
    house_rules: RuleOptions,
    timeout: Timeout = DEFAULT_TIMEOUT,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    from hearts_arena.match import Match
    from hearts_cli.display.console import plain_console
    from hearts_cli.reports.arena import run
    from hearts_cli.reports.arena_page import arena_page

    if pairs and games:
        raise typer.BadParameter(_PAIRS_OR_GAMES.say(language))
    if not games and (house_rules.deals or house_rules.target_score):
        raise typer.BadParameter(_NEEDS_GAMES.say(language))
    count = (games + 1) // 2 if games else pairs or DEFAULT_PAIRS
    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match((a, b), count, bool(games), seed, timeout, alone, house_rules.chosen(language))
    result = run(match, jobs or _cores(), records, language)
    if as_json:
        print(json.dumps(result.as_json()))
    else:
        plain_console().print(arena_page(result, language))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
