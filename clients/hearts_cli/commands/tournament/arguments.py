"""What several commands of `hearts tournament` take."""

from typing import Annotated

import typer

from hearts_cli.help import translatable
from hearts_cli.options import typed_id
from hearts_cli.play.typed_words import folded, in_any_language
from hearts_locales import Message

MAX_DEALS = 32

_WEEKLY = Message("weekly", context="words to type")


def _code(typed: str) -> str:
    return "weekly" if folded(typed) in in_any_language(_WEEKLY) else typed_id(typed)


Code = Annotated[
    str,
    typer.Argument(
        metavar="CODE",
        callback=_code,
        help=translatable(Message("The tournament's code or link, or weekly for this week's public one.")),
    ),
]
Deal = Annotated[
    int,
    typer.Argument(
        min=1, max=MAX_DEALS, metavar="DEAL", help=translatable(Message("Which of its deals, by number."))
    ),
]
