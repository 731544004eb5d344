"""What can be wrong with a catalogue."""

import re
from collections.abc import Iterator
from string import Formatter

import polib

from hearts_locales.catalogue import plural_rule_of
from tools.messages.extract import SourceMessage
from tools.messages.update import entries_by_key, plural_count


def problems(catalogue: polib.POFile, messages: list[SourceMessage]) -> Iterator[str]:
    if not has_a_plural_rule(catalogue):
        yield "the Plural-Forms header is missing or wrong"
        return
    entries = entries_by_key(catalogue)
    for message in messages:
        if problem := _problem(entries.pop(message.key, None), message, plural_count(catalogue)):
            yield f"{problem}: {message.forms[0]!r}"
    for entry in (*entries.values(), *catalogue.obsolete_entries()):
        yield f"unused: {entry.msgid!r}"


def has_a_plural_rule(catalogue: polib.POFile) -> bool:
    try:
        forms, rule = range(plural_count(catalogue)), plural_rule_of(catalogue)
    except ValueError:
        return False
    return all(rule(count) in forms for count in range(200))


def _problem(entry: polib.POEntry | None, message: SourceMessage, plural_forms: int) -> str | None:
    is_plural = len(message.forms) > 1
    if entry is None or entry.msgid_plural != (message.forms[1] if is_plural else ""):
        return "missing"
    translations = (
        [entry.msgstr_plural.get(form, "") for form in range(plural_forms)] if is_plural else [entry.msgstr]
    )
    if not all(translations):
        return "untranslated"
    if entry.fuzzy:
        return "fuzzy"
    if not _placeholders_agree([*message.forms, *translations], is_plural):
        return "placeholders differ"
    # The page is sent only the messages that are listed as its own.
    if {package for package, _ in entry.occurrences} != message.packages:
        return "listed under the wrong packages"
    return None


def _placeholders_agree(texts: list[str], is_plural: bool) -> bool:
    """A plural's form may leave the count out, as in "a point"."""
    optional = {"count"} if is_plural else set()
    try:
        first, *others = (_placeholders(text) - optional for text in texts)
    except ValueError:  # a stray brace
        return False
    return all(other == first for other in others)


def _placeholders(text: str) -> set[str]:
    """{suit.one} counts as {suit}: each language picks the form of a detail that its grammar needs."""
    return {re.split(r"[.\[]", name)[0] for _, name, _, _ in Formatter().parse(text) if name is not None}
