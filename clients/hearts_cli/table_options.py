"""The options of whoever makes a table: a player, or an operator who seats players."""

from datetime import timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from hearts_cli.help import translatable
from hearts_engine.game.players import Level
from hearts_locales import Message

if TYPE_CHECKING:
    from hearts.v1.game_pb2 import TableOptions

SHARED_TABLES = translatable(Message("Playing together", context="in --help"))
HOUSE_RULES = translatable(Message("House rules", context="in --help"))

BotLevel = Annotated[
    Level | None,
    typer.Option(
        case_sensitive=False, show_default="medium", help=translatable(Message("How well the bots play."))
    ),
]
TurnTime = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=24 * 3600,
        metavar="SECONDS",
        show_default=translatable(Message("the server's", context="a default in --help")),
        help=translatable(Message("The time for a move; 0 is no clock.")),
        rich_help_panel=SHARED_TABLES,
    ),
]
NoClock = Annotated[
    bool,
    typer.Option(
        "--no-clock", help=translatable(Message("Let a move take any time.")), rich_help_panel=SHARED_TABLES
    ),
]
Hints = Annotated[
    bool,
    typer.Option(
        "--hints",
        help=translatable(Message("Allow hints; the game is not rated.")),
        rich_help_panel=SHARED_TABLES,
    ),
]
TargetScore = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=1000,
        metavar="N",
        show_default="100",
        help=translatable(Message("Play to this total.")),
        rich_help_panel=HOUSE_RULES,
    ),
]
QueenBreaksHearts = Annotated[
    bool,
    typer.Option(
        "--queen-breaks-hearts",
        help=translatable(Message("The Q♠ breaks hearts.")),
        rich_help_panel=HOUSE_RULES,
    ),
]
PointsOnFirstTrick = Annotated[
    bool,
    typer.Option(
        "--points-on-first-trick",
        help=translatable(Message("Allow points on the first trick.")),
        rich_help_panel=HOUSE_RULES,
    ),
]
NoPassing = Annotated[
    bool,
    typer.Option("--no-passing", help=translatable(Message("Pass no cards.")), rich_help_panel=HOUSE_RULES),
]


def table_options(
    *,
    level: Level | None,
    hints: bool,
    turn_time: int | None,
    target_score: int | None,
    queen_breaks_hearts: bool,
    points_on_first_trick: bool,
    no_passing: bool,
) -> "TableOptions":
    from hearts.v1.game_pb2 import Rules, TableOptions
    from hearts_wire.enums import LEVELS

    rules = Rules(
        target_score=target_score,
        queen_breaks_hearts=queen_breaks_hearts,
        points_on_first_trick=points_on_first_trick,
        passing=not no_passing,
    )
    options = TableOptions(rules=rules, level=LEVELS.numbers[level or Level.MEDIUM], hints_allowed=hints)
    if turn_time is not None:
        options.turn_time.FromTimedelta(timedelta(seconds=turn_time))
    return options
