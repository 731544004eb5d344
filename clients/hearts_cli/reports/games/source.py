"""Where a game to look back on comes from: its id, or a file of records. And which part of it."""

import sys
from pathlib import Path
from typing import Annotated
from uuid import UUID

import typer

from hearts_cli.errors import CommandError
from hearts_cli.help import translatable
from hearts_locales import Language, Message

Source = Annotated[
    str,
    typer.Argument(
        metavar="GAME_ID|FILE", help=translatable(Message("A game's id, a file of records, or - for stdin."))
    ),
]

Seat = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=3,
        metavar="N",
        show_default=translatable(Message("yours, or 0", context="a default in --help")),
        help=translatable(Message("Whose decisions.")),
    ),
]
Deal = Annotated[
    int | None, typer.Option(min=1, max=9999, metavar="N", help=translatable(Message("Only this deal.")))
]
Trick = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=13,
        metavar="N",
        help=translatable(Message("The decision in this trick of that deal; 0 is the pass.")),
    ),
]

_NEEDS_DEAL = Message("it needs --deal.")
_NEITHER = Message("{source} is neither a file nor a game's id.")
_UNREADABLE = Message("{source} cannot be read ({cause}).")


def refuse_a_trick_without_its_deal(deal: int | None, trick: int | None, language: Language) -> None:
    if trick is not None and deal is None:
        raise typer.BadParameter(_NEEDS_DEAL.say(language), param_hint="--trick")


def game_id_in(source: str) -> str | None:
    try:
        game_id = UUID(source.strip())
    except ValueError:
        return None
    return None if Path(source).exists() else str(game_id)


def file_named(source: str, language: Language) -> bytes:
    try:
        return sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
    except FileNotFoundError:
        raise CommandError(_NEITHER.say(language, source=source), "FILE_NOT_FOUND") from None
    except OSError as error:
        message = _UNREADABLE.say(language, source=source, cause=error.strerror)
        raise CommandError(message, "FILE_UNREADABLE") from None
