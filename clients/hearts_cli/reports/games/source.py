"""Where a game to look back on comes from: its id, or a file of records."""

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

_NEITHER = Message("{source} is neither a file nor a game's id.")
_UNREADABLE = Message("{source} cannot be read ({cause}).")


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
