"""`hearts tournament play`."""

from typing import Annotated

import typer

from hearts_arena.names import PLAIN_NAMES
from hearts_cli.commands.tournament.arguments import Code
from hearts_cli.help import command_help, translatable
from hearts_cli.language import chosen_language
from hearts_cli.options import (
    AUTO_HELP,
    DEFAULT_SERVER,
    DEFAULT_TIMEOUT,
    HINTS,
    Alias,
    AsJson,
    Lang,
    Name,
    Server,
    Timeout,
    player_name,
)
from hearts_locales import Message

_NO_HINTS = Message("a tournament has no hints.")


def _program(typed: str | None) -> str | None:
    if typed is not None and typed.lower() == HINTS:
        raise typer.BadParameter(_NO_HINTS.say(chosen_language()))
    return None if typed is None else player_name(typed, PLAIN_NAMES)


@command_help(
    Message(
        "Play a tournament's deals, or go on where you stopped.\n\n"
        "You have one attempt. With --auto a program makes it for you, and is marked as one. "
        "The weekly does not rank programs."
    )
)
def play(
    code: Code,
    *,
    auto: Annotated[
        str | None,
        typer.Option(
            callback=_program,
            metavar="WHO",
            help=translatable(AUTO_HELP.filled(names=", ".join(PLAIN_NAMES))),
        ),
    ] = None,
    alias: Alias = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    name: Name = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    from hearts_cli.play.tournament_session import TournamentSession

    TournamentSession(code, server, language, auto=auto, as_json=as_json).play(name, timeout)
