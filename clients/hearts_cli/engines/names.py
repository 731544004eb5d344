"""How a command line names who plays."""

import shlex
from collections.abc import Sequence
from typing import Annotated

import typer

PREFIX = "cmd:"
RANDOM = "random"
HINTS = "hints"
DEFAULT_TIMEOUT = 30.0

Timeout = Annotated[
    float,
    typer.Option(min=0.001, max=86400, metavar="SECONDS", help="How long a cmd: engine may take to answer."),
]


def checked(typed: str, words: Sequence[str]) -> str:
    """One of the words, or an outside command."""
    if typed.lower() in words:
        return typed.lower()
    try:
        if command_in(typed):
            return typed
    except ValueError as error:
        raise typer.BadParameter(f"the command cannot be read ({error}).") from None
    raise typer.BadParameter(f"it must be {', '.join(words)} or {PREFIX}COMMAND.")


def command_in(name: str) -> list[str]:
    """Split as a shell would, but run without one. Empty if the name is not a command."""
    return shlex.split(name.removeprefix(PREFIX)) if name.startswith(PREFIX) else []
