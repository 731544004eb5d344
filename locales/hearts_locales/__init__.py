"""Messages and their translations.

The source is written in English. Every other language is one gettext catalogue in this folder, such as tr.po.
A translation keeps the English placeholders. It may leave out a text detail by writing {name:.0}.
"""

from hearts_locales.languages import Language, available_languages, find_language, language_of_the_locale
from hearts_locales.messages import Joined, Message, Plural, Text, TranslatableError, Verbatim, language_name

__all__ = [
    "Joined",
    "Language",
    "Message",
    "Plural",
    "Text",
    "TranslatableError",
    "Verbatim",
    "available_languages",
    "find_language",
    "language_name",
    "language_of_the_locale",
]
