"""Which languages there are, and which of them a reader wants."""

from __future__ import annotations

import os
import re
from functools import cache
from pathlib import Path
from typing import ClassVar

CATALOGUES = Path(__file__).parent


class Language(str):
    """A language's tag, such as "tr" or "pt-BR". Its catalogue's file has the same name."""

    __slots__ = ()

    ENGLISH: ClassVar[Language]
    """The language of the source, which needs no catalogue."""


Language.ENGLISH = Language("en")


@cache
def available_languages() -> tuple[Language, ...]:
    """English first, then one language for each catalogue."""
    return (Language.ENGLISH, *sorted(Language(path.stem) for path in CATALOGUES.glob("*.po")))


def find_language(wanted: str) -> Language | None:
    """The closest match for a tag such as "tr-TR" or a locale such as "tr_TR.UTF-8"."""
    tag = re.split(r"[.@:]", wanted)[0].replace("_", "-").lower()
    by_tag = {language.lower(): language for language in available_languages()}
    return by_tag.get(tag) or by_tag.get(tag.partition("-")[0])


def language_of_the_locale() -> Language:
    """Reads the variables in gettext's order, so the locale need not be installed."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return find_language(next(filter(None, settings), "")) or Language.ENGLISH
