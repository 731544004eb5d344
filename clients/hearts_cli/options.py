"""What the players' commands share: their options, and how they fail."""

import os
from typing import Annotated

import typer

from hearts_cli.failure import CommandError
from hearts_engine.language import Language


def language_of_the_locale() -> Language:
    """Read from the variables, in gettext's order, so the locale need not be installed."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    is_turkish = next(filter(None, settings), "").lower().startswith("tr")
    return Language.TURKISH if is_turkish else Language.ENGLISH


Server = Annotated[str, typer.Option(envvar="HEARTS_SERVER", metavar="HOST:PORT", help="The server.")]
Lang = Annotated[
    Language,
    typer.Option(
        "--lang",
        default_factory=language_of_the_locale,
        case_sensitive=False,
        show_default="the locale's",
        help="The language.",
    ),
]


class CodedError(CommandError):
    """A failure with a code of its own in `--json`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
