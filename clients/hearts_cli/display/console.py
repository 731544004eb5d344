"""The Rich console that every command prints to."""

import errno
from contextlib import AbstractContextManager, nullcontext

from rich.console import Console
from rich.text import Text


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit on the spot, which asyncio reports with a traceback."""
        self.quiet = True
        raise BrokenPipeError(errno.EPIPE, "the reader has gone")


def plain_console(*, stderr: bool = False, quiet: bool = False) -> Console:
    """Markup is off, so that a player's name is shown as it was typed."""
    return _Console(stderr=stderr, quiet=quiet, markup=False, emoji=False, highlight=False)


def waiting(text: str) -> AbstractContextManager[object]:
    """A spinner on standard error, if that is a terminal."""
    console = plain_console(stderr=True)
    return console.status(Text(text, "dim"), spinner="line") if console.is_interactive else nullcontext()
