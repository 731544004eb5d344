"""What the launcher tells the person watching."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from hearts_locales import Language, Text

_LANGUAGE = ContextVar("language", default=Language.ENGLISH)


@contextmanager
def reporting_in(language: Language) -> Iterator[None]:
    before = _LANGUAGE.set(language)
    try:
        yield
    finally:
        _LANGUAGE.reset(before)


def report(text: Text) -> None:
    # A closed terminal or pipe must not stop the supervision, nor the clean-up.
    with suppress(OSError):
        print(text.say(_LANGUAGE.get()), file=sys.stderr, flush=True)
