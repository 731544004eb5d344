"""The options that several commands share."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from hearts_arena.names import BOTS, PLAIN_NAMES, command_in
from hearts_cli.account.alias import ALIAS
from hearts_cli.display.text import plain
from hearts_cli.help import translatable
from hearts_cli.language import LANGUAGE_FLAG, chosen_language
from hearts_cli.usage_errors import NOT_A_CHOICE
from hearts_engine.game.players import Style
from hearts_locales import (
    Language,
    Message,
    Text,
    available_languages,
    find_language,
)

DEFAULT_PORT = 50051
DEFAULT_SERVER = f"127.0.0.1:{DEFAULT_PORT}"
DEFAULT_TIMEOUT = 30.0
HINTS = "hints"
"""With `--auto`, plays whatever the hints advise."""


def language_option(typed: str) -> Language:
    if (language := find_language(typed)) is None:
        raise not_a_choice(typed, available_languages())
    return language


def not_a_choice(typed: str, choices: Iterable[str]) -> typer.BadParameter:
    return _refusal(NOT_A_CHOICE.filled(value=repr(typed), choices=", ".join(map(repr, choices))))


def server_address(typed: str) -> str:
    """Forgives a pasted URL and a missing port."""
    found = re.fullmatch(
        r"(?:(http|grpc|tls|https|grpcs)://)?([\w.-]+|\[[\w:.%]+])(?::([0-9]{1,5}))?/?", typed.strip()
    )
    if not found or not 0 < (port := int(found[3] or (443 if found[1] == "https" else DEFAULT_PORT))) < 65536:
        raise _refusal(Message("it must look like HOST:PORT or tls://HOST:PORT."))
    return f"{'tls://' if found[1] in ('tls', 'https', 'grpcs') else ''}{found[2]}:{port}"


def web_address(typed: str) -> str:
    found = re.fullmatch(r"(https?://(?:[\w.-]+|\[[\w:.]+])(?::([0-9]{1,5}))?)/?", typed.strip(), re.ASCII)
    if not found or not 0 < int(found[2] or 80) < 65536:
        raise _refusal(Message("it must look like https://HOST or http://HOST:PORT."))
    return found[1]


def player_name(typed: str, words: Sequence[str]) -> str:
    """Accepts one of the words, a level with a style, or the command of an outside engine."""
    if (name := typed.strip().lower()) in (*words, *BOTS):
        return name
    level, _, style = typed.partition(":")
    if level.lower() in BOTS:
        raise not_a_choice(style, (each.value for each in Style))
    try:
        if command_in(typed):
            return typed
    except ValueError as error:
        raise _refusal(Message("the command cannot be read ({cause}).").filled(cause=error)) from None
    raise _refusal(Message("it must be {names} or cmd:COMMAND.").filled(names=", ".join(words)))


def _autopilot(typed: str | None) -> str | None:
    return None if typed is None else player_name(typed, [*PLAIN_NAMES, HINTS])


def typed_text(typed: str | None) -> str | None:
    """Bytes that the terminal's encoding cannot read could not be sent."""
    try:
        (typed or "").encode()
    except UnicodeEncodeError:
        raise _refusal(Message("it is not text in this terminal's encoding.")) from None
    return typed


def _take_alias(typed: str | None) -> str | None:
    """An empty one is most likely a script's unset variable, and must not mean the user."""
    if typed_text(typed) is not None:
        if not (alias := typed_id(typed or "")):
            raise _refusal(Message("it is empty. Give a name."))
        ALIAS.set(alias)
    return typed


def typed_id(typed: str) -> str:
    """Forgives the spaces and invisible marks that come with a pasted id."""
    return plain(typed).strip()


def typed_league(context: typer.Context, parameter: typer.CallbackParam, typed: str | None) -> str | None:
    """An empty one is most likely a script's unset variable, and must not mean the player's only league."""
    source = context.get_parameter_source(parameter.name or "")
    league = typed and typed_id(typed)
    if not league and source and source.name == "COMMANDLINE":
        raise _refusal(Message("it is empty. Give a league's name, code or link."))
    return league


def _refusal(reason: Text) -> typer.BadParameter:
    return typer.BadParameter(reason.say(chosen_language()))


Server = Annotated[
    str,
    typer.Option(
        envvar="HEARTS_SERVER",
        callback=server_address,
        metavar="HOST:PORT",
        help=translatable(Message("The server; tls://HOST:PORT encrypts.")),
    ),
]
Date = Annotated[
    str,
    typer.Option(
        metavar="YYYY-MM-DD",
        show_default=translatable(Message("today", context="a default in --help")),
        help=translatable(Message("The day of the daily deal.")),
    ),
]
Season = Annotated[
    str,
    typer.Option(
        metavar="YYYY-QN",
        callback=typed_id,
        show_default=False,
        help=translatable(Message("A season, such as 2026-Q4, or 'current'.")),
    ),
]
Limit = Annotated[
    int, typer.Option(min=1, max=100, metavar="N", help=translatable(Message("Lines on a page.")))
]
Page = Annotated[int, typer.Option(min=1, metavar="N", help=translatable(Message("Which page.")))]
Lang = Annotated[
    Language,
    typer.Option(
        LANGUAGE_FLAG,
        default_factory=chosen_language,
        parser=language_option,
        metavar=f"<{'|'.join(available_languages())}>",
        show_default=translatable(Message("the locale's", context="a default in --help")),
        help=translatable(Message("The language.")),
    ),
]

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help=translatable(
            Message("The data folder of `hearts up`. By default HEARTS_DATA, or one per user.")
        ),
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help=translatable(Message("Answer in JSON.")))]
GameId = Annotated[
    str, typer.Argument(metavar="GAME_ID", callback=typed_id, help=translatable(Message("The game.")))
]
At = Annotated[
    int | None,
    typer.Option(
        min=0, metavar="N", help=translatable(Message("Show the position after N cards of the game."))
    ),
]
Legal = Annotated[
    bool, typer.Option("--legal", help=translatable(Message("Add the legal cards at each play.")))
]
Teach = Annotated[
    bool | None,
    typer.Option(
        "--teach/--no-teach",
        show_default=False,
        help=translatable(Message("Show Hops's move and why at every turn. The game is then practice.")),
    ),
]
Step = Annotated[
    bool,
    typer.Option("--step", help=translatable(Message("Go a trick at a time, from where the lines part."))),
]
Name = Annotated[
    str | None,
    typer.Option(metavar="TEXT", callback=typed_text, help=translatable(Message("Your name, from now on."))),
]
Alias = Annotated[
    str | None,
    typer.Option(
        "--as",
        metavar="NAME",
        callback=_take_alias,
        help=translatable(
            Message("Be a separate player of this name, such as your program, with its own seat and games.")
        ),
    ),
]
AUTO_HELP = Message("Let {names} or 'cmd:COMMAND ARGS' play your seat.")
Auto = Annotated[
    str | None,
    typer.Option(
        callback=_autopilot,
        metavar="WHO",
        help=translatable(AUTO_HELP.filled(names=", ".join([*PLAIN_NAMES, HINTS]))),
    ),
]
Timeout = Annotated[
    float,
    typer.Option(
        min=0.001,
        max=86400,
        metavar="SECONDS",
        help=translatable(Message("How long a cmd: engine may take to answer.")),
    ),
]
