"""A language's translations, read from its .po file when they are first needed."""

import gettext
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import polib

from hearts_locales.languages import CATALOGUES, Language

PluralRule: TypeAlias = Callable[[int], int]
"""Which of a plural's forms goes with a count."""


@dataclass(frozen=True)
class Catalogue:
    """Both mappings are keyed by `key_of`. What they lack is said in English."""

    texts: Mapping[str, str]
    plurals: Mapping[str, tuple[str, ...]]
    plural_rule: PluralRule
    users: Mapping[str, frozenset[str]]
    """The packages whose source holds each message."""


ENGLISH = Catalogue({}, {}, lambda count: int(count != 1), {})


def key_of(english: str, context: str | None) -> str:
    """Joined as gettext joins them."""
    return f"{context}\x04{english}" if context else english


def plural_rule_of(file: polib.POFile) -> PluralRule:
    """From a header such as "nplurals=2; plural=(n != 1);"."""
    expression = file.metadata["Plural-Forms"].partition("plural=")[2]
    return gettext.c2py(expression.rstrip("; "))


@cache
def catalogue_of(language: Language) -> Catalogue:
    if language == Language.ENGLISH:
        return ENGLISH
    file = polib.pofile((CATALOGUES / f"{language}.po").read_text(encoding="utf-8"))
    texts, plurals, users = {}, {}, {}
    for entry in file.translated_entries():
        key = key_of(entry.msgid, entry.msgctxt)
        users[key] = frozenset(package for package, _ in entry.occurrences)
        if entry.msgid_plural:
            plurals[key] = tuple(form for _, form in sorted(entry.msgstr_plural.items()))
        else:
            texts[key] = entry.msgstr
    return Catalogue(texts, plurals, plural_rule_of(file), users)
