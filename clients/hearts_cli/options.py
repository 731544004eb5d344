"""The options that the players' commands share."""

import os
import re
from typing import Annotated

import typer

from hearts_cli.up import DEFAULT_PORT
from hearts_locales import Language


def language_of_the_locale() -> Language:
    """Read from the variables, in gettext's order, so the locale need not be installed."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    is_turkish = next(filter(None, settings), "").lower().startswith("tr")
    return Language.TURKISH if is_turkish else Language.ENGLISH


def server_address(typed: str) -> str:
    """Forgives a pasted URL and a missing port."""
    found = re.fullmatch(
        r"(?:(http|grpc|tls|https|grpcs)://)?([\w.-]+|\[[\w:.%]+])(?::([0-9]{1,5}))?/?", typed.strip()
    )
    if not found or not 0 < (port := int(found[3] or (443 if found[1] == "https" else DEFAULT_PORT))) < 65536:
        raise typer.BadParameter("it must look like HOST:PORT or tls://HOST:PORT.")
    return f"{'tls://' if found[1] in ('tls', 'https', 'grpcs') else ''}{found[2]}:{port}"


Server = Annotated[
    str,
    typer.Option(
        envvar="HEARTS_SERVER",
        callback=server_address,
        metavar="HOST:PORT",
        help="The server; tls://HOST:PORT encrypts.",
    ),
]
Date = Annotated[
    str, typer.Option(metavar="YYYY-MM-DD", show_default="today", help="The day of the daily deal.")
]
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
