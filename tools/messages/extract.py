"""Finds the messages in the Python and JavaScript source."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from babel.messages.extract import extract_javascript, extract_python

from hearts_locales.catalogue import key_of

# The calls that mark a message, each with its number of English forms. A context may follow the forms.
_MARKERS = {".py": {"Message": 1, "Plural": 2}, ".js": {"msg": 1, "plural": 2}}
_BUNDLE = "sdk.js"
"""Other projects' code is in it, under shortened names."""
_NOTE = "Translators:"


class SourceError(Exception):
    """The source marks a message in a way that no catalogue can hold."""


@dataclass
class SourceMessage:
    forms: tuple[str, ...]
    """The English: one text, or a plural's two."""
    context: str | None
    packages: set[str] = field(default_factory=set)
    notes: set[str] = field(default_factory=set)

    @property
    def key(self) -> str:
        return key_of(self.forms[0], self.context)


def packages_in(repository: Path) -> list[Path]:
    found = [*repository.glob("[!.]*/hearts_*"), *repository.glob("clients/*/hearts_*")]
    return sorted(path for path in found if (path / "__init__.py").exists())


def extract(packages: Iterable[Path]) -> list[SourceMessage]:
    """Sorted by package and text, so that moving code about does not change a catalogue."""
    by_key: dict[str, SourceMessage] = {}
    for package in packages:
        for path in sorted(path for path in package.rglob("*") if _is_source(path)):
            for found in _messages_in(path):
                message = by_key.setdefault(found.key, found)
                if message.forms != found.forms:
                    raise SourceError(f"{path}: {found.forms[0]!r} has other forms elsewhere; add a context.")
                message.packages.add(package.name)
                message.notes |= found.notes
    return sorted(by_key.values(), key=lambda message: (min(message.packages), message.key))


def _is_source(path: Path) -> bool:
    return path.suffix in _MARKERS and path.name != _BUNDLE


def _messages_in(path: Path) -> Iterator[SourceMessage]:
    markers = _MARKERS[path.suffix]
    source, keywords = BytesIO(path.read_bytes()), dict.fromkeys(markers)
    if path.suffix == ".py":
        calls = extract_python(source, keywords, [_NOTE], {})
    else:
        calls = extract_javascript(source, keywords, [_NOTE], {"jsx": False, "parse_template_string": True})
    for line, marker, arguments, comments in calls:
        texts = [text for text in ([arguments] if isinstance(arguments, str) else arguments or ()) if text]
        count = markers[str(marker)]
        if len(texts) not in (count, count + 1):
            place = f"{path}:{line}" if line else path
            raise SourceError(f"{place}: the arguments of {marker}() must be literal strings.")
        notes = {" ".join(comments).removeprefix(_NOTE).strip()} if comments else set()
        yield SourceMessage(tuple(texts[:count]), texts[count] if texts[count:] else None, notes=notes)
