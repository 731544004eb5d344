"""What the launcher tells the person watching."""

import sys
from contextlib import suppress


def say(news: str) -> None:
    # A closed terminal or pipe must not stop the supervision, nor the clean-up.
    with suppress(OSError):
        print(news, file=sys.stderr, flush=True)
