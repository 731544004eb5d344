"""The web page's part of a catalogue, ready to be sent as JSON."""

from typing import TypedDict

from hearts_locales.catalogue import catalogue_of
from hearts_locales.languages import Language

_PAGE = "hearts_web"


class PageCatalogue(TypedDict):
    language: str
    messages: dict[str, str]
    plurals: dict[str, tuple[str, ...]]
    pluralForms: list[int]
    """The form for each count below 200, so that the page need not evaluate the rule.

    A greater count has the form of 100 + count % 100.
    """


def page_catalogue(language: Language) -> PageCatalogue:
    catalogue = catalogue_of(language)
    wanted = {key for key, packages in catalogue.users.items() if _PAGE in packages}
    return {
        "language": language,
        "messages": {key: text for key, text in catalogue.texts.items() if key in wanted},
        "plurals": {key: forms for key, forms in catalogue.plurals.items() if key in wanted},
        "pluralForms": [catalogue.plural_rule(count) for count in range(200)],
    }
