"""Brings a catalogue up to date with the source."""

import re

import polib
from babel import Locale
from babel.messages.plurals import get_plural

from hearts_locales.catalogue import key_of
from tools.messages.extract import SourceMessage

_NO_WRAPPING = 0


def new_catalogue(tag: str) -> polib.POFile:
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Language": tag,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(Locale.parse(tag, sep="-")).plural_forms,
    }
    return catalogue


def plural_count(catalogue: polib.POFile) -> int:
    """Raises ValueError if the header does not say."""
    if found := re.search(r"nplurals\s*=\s*(\d+)", catalogue.metadata.get("Plural-Forms", "")):
        return int(found[1])
    raise ValueError("no nplurals")


def entries_by_key(catalogue: polib.POFile) -> dict[str, polib.POEntry]:
    return {key_of(entry.msgid, entry.msgctxt): entry for entry in catalogue if not entry.obsolete}


def updated(catalogue: polib.POFile, messages: list[SourceMessage]) -> polib.POFile:
    """Keeps the translations, adds new messages untranslated, and drops those that nothing uses."""
    before = entries_by_key(catalogue)
    after = polib.POFile(wrapwidth=_NO_WRAPPING)
    after.header, after.metadata = catalogue.header, catalogue.metadata
    for message in messages:
        after.append(_entry(message, before.get(message.key, polib.POEntry()), plural_count(catalogue)))
    return after


def _entry(message: SourceMessage, old: polib.POEntry, plural_forms: int) -> polib.POEntry:
    entry = polib.POEntry(
        msgid=message.forms[0],
        msgctxt=message.context,
        occurrences=[(package, "") for package in sorted(message.packages)],
        comment="\n".join(sorted(message.notes)),
        tcomment=old.tcomment,
        flags=list(old.flags),
    )
    if len(message.forms) == 1:
        entry.msgstr = old.msgstr
        return entry
    entry.msgid_plural = message.forms[1]
    entry.msgstr_plural = {form: old.msgstr_plural.get(form, "") for form in range(plural_forms)}
    if old.msgid_plural not in ("", entry.msgid_plural) and not entry.fuzzy:
        entry.flags.append("fuzzy")
    return entry
