"""Which language the command speaks."""

import sys
from itertools import pairwise, takewhile

from hearts_locales import Language, find_language, language_of_the_locale

LANGUAGE_FLAG = "--lang"


def chosen_language() -> Language:
    """The last `--lang` on the line, wherever it stands, or else the locale's language.

    Help and usage errors come before Typer has read the whole line, so this looks at the line itself.
    """
    words: list[str] = []
    for argument in takewhile(lambda argument: argument != "--", sys.argv[1:]):
        words += argument.split("=", 1) if argument.startswith(f"{LANGUAGE_FLAG}=") else [argument]
    named = [find_language(value) for flag, value in pairwise(words) if flag == LANGUAGE_FLAG]
    return next(filter(None, reversed(named)), None) or language_of_the_locale()
