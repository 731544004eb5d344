"""The languages that players read."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple


class Language(StrEnum):
    ENGLISH = "en"
    TURKISH = "tr"


class Words(NamedTuple):
    """The same thing said in each language, so that neither can be forgotten."""

    english: str
    turkish: str

    def say(self, language: Language, **details: object) -> str:
        text = self.turkish if language is Language.TURKISH else self.english
        return text.format(**details) if details else text

    def filled(self, **details: object) -> Words:
        """For when the details are known before the language is."""
        return Words(*(self.say(language, **details) for language in Language))
