"""A sentence in English and Turkish, for the code that has not moved to the catalogue yet."""

from __future__ import annotations

from typing import NamedTuple

from hearts_locales.languages import Language


class Words(NamedTuple):
    english: str
    turkish: str

    def say(self, language: Language, /, **details: object) -> str:
        text = self.turkish if language == "tr" else self.english
        return text.format(**details) if details else text

    def filled(self, **details: object) -> Words:
        return Words(*(self.say(language, **details) for language in Language))
