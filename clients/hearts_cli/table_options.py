"""The options of whoever makes a table: a player, or an operator who seats players."""

from datetime import timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from hearts_cli.help import translatable
from hearts_engine.game.players import Level
from hearts_engine.play.rules import Rules
from hearts_locales import Message

if TYPE_CHECKING:
    from hearts.v1.game_pb2 import TableOptions

SHARED_TABLES = translatable(Message("Playing together", context="in --help"))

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


def table_options(*, rules: Rules, level: Level | None, hints: bool, turn_time: int | None) -> "TableOptions":
    from hearts.v1.game_pb2 import TableOptions
    from hearts_wire.enums import LEVELS
    from hearts_wire.rules import rules_message

    options = TableOptions(
        rules=rules_message(rules), level=LEVELS.numbers[level or Level.MEDIUM], hints_allowed=hints
    )
    if turn_time is not None:
        options.turn_time.FromTimedelta(timedelta(seconds=turn_time))
    return options
