"""What is said to a person: written in English, and translated once the reader's language is known.

`make messages` collects every `Message(...)` and `Plural(...)`, so their arguments must be literal strings.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from hearts_locales.catalogue import ENGLISH, catalogue_of, key_of
from hearts_locales.languages import Language


class Text(Protocol):
    """Anything that can be said in any language, and needs no more details."""

    def say(self, language: Language, /) -> str: ...


class Message:
    """A text with {named} placeholders. A context tells apart two uses of the same English."""

    __slots__ = ("_key", "english")

    def __init__(self, english: str, context: str | None = None) -> None:
        self.english = english
        self._key = key_of(english, context)

    def template(self, language: Language) -> str:
        """The translation, with its placeholders still in it."""
        return catalogue_of(language).texts.get(self._key, self.english)

    def say(self, language: Language, /, **details: object) -> str:
        return _fill(self.template(language), language, details)

    def filled(self, **details: object) -> Text:
        """For when the details are known before the language is."""
        return _Filled(self, details)


class Plural:
    """A text whose form depends on {count}. Each language has its own number of forms."""

    __slots__ = ("_english", "_key")

    def __init__(self, one: str, many: str, context: str | None = None) -> None:
        self._english = (one, many)
        self._key = key_of(one, context)

    def template(self, language: Language, count: int) -> str:
        """The translation, with its placeholders still in it."""
        catalogue = catalogue_of(language)
        if forms := catalogue.plurals.get(self._key):
            return forms[catalogue.plural_rule(abs(count))]
        return self._english[ENGLISH.plural_rule(abs(count))]

    def say(self, language: Language, /, *, count: int, **details: object) -> str:
        return _fill(self.template(language, count), language, {"count": count, **details})

    def filled(self, *, count: int, **details: object) -> Text:
        """For when the details are known before the language is."""
        return _Filled(self, {"count": count, **details})


@dataclass(frozen=True, eq=False)
class _Filled:
    message: Message | Plural
    details: Mapping[str, Any]

    def say(self, language: Language, /) -> str:
        return self.message.say(language, **self.details)


def _fill(template: str, language: Language, details: Mapping[str, Any]) -> str:
    """A detail that is itself a `Text` is said in the same language."""
    return template.format_map(
        {name: detail.say(language) if hasattr(detail, "say") else detail for name, detail in details.items()}
    )


@dataclass(frozen=True)
class Verbatim:
    """Words that are not ours to translate, such as another program's error."""

    words: str

    def say(self, language: Language, /) -> str:
        return self.words


@dataclass(frozen=True)
class Joined:
    separator: str
    texts: Sequence[Text]

    def say(self, language: Language, /) -> str:
        return self.separator.join(text.say(language) for text in self.texts)


class TranslatableError(Exception):
    """An error for a person to read. It is a `Text`, and `str` gives it in English, for logs."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def say(self, language: Language, /) -> str:
        return self.text.say(language)

    def __str__(self) -> str:
        return self.say(Language.ENGLISH)


def language_name(language: Language) -> str:
    """What the language calls itself."""
    return Message("English", context="the name of this catalogue's own language").say(language)
