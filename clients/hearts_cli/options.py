"""The options that the players' commands share."""

import re
from typing import Annotated

import typer

from hearts_cli.up import DEFAULT_PORT
from hearts_locales import Language, available_languages, find_language, language_of_the_locale


def language_option(typed: str) -> Language:
    if (language := find_language(typed)) is None:
        raise typer.BadParameter(f"{typed!r} is not one of {', '.join(map(repr, available_languages()))}.")
    return language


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
        parser=language_option,
        metavar="|".join(available_languages()),
        show_default="the locale's",
        help="The language.",
    ),
]
