"""The web page's part of a catalogue, ready to be sent as JSON."""

from collections.abc import Collection
from typing import TypedDict

from hearts_locales.catalogue import catalogue_of
from hearts_locales.languages import Language


class PageCatalogue(TypedDict):
    language: str
    messages: dict[str, str]
    plurals: dict[str, tuple[str, ...]]
    pluralForms: list[int]
    """The form for each count below 200, so that the page need not evaluate the rule.

    A greater count has the form of 100 + count % 100.
    """


def page_catalogue(language: Language, pages: Collection[str]) -> PageCatalogue:
    """`pages` are the packages whose messages are wanted."""
    catalogue = catalogue_of(language)
    wanted = {key for key, packages in catalogue.users.items() if any(page in packages for page in pages)}
    return {
        "language": language,
        "messages": {key: text for key, text in catalogue.texts.items() if key in wanted},
        "plurals": {key: forms for key, forms in catalogue.plurals.items() if key in wanted},
        "pluralForms": [catalogue.plural_rule(count) for count in range(200)],
    }
