"""The Rich console that every command prints to."""

import errno
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress

from rich.console import Console
from rich.control import Control
from rich.text import Text

from hearts_cli.display.suspension import undone_while_suspended


class _Console(Console):
    _while_hidden: ExitStack | None = None

    def show_cursor(self, show: bool = True) -> bool:
        """Rich hides the cursor for everything that it redraws."""
        if self._while_hidden:
            self._while_hidden.close()
        if self.is_terminal and not show:
            self._while_hidden = ExitStack()
            self._while_hidden.enter_context(undone_while_suspended(self._cursor_shown))
        return super().show_cursor(show)

    @contextmanager
    def _cursor_shown(self) -> Iterator[None]:
        """Writes past Rich, whose own writing the signal may have interrupted."""
        terminal = self.file.fileno()
        with suppress(OSError):
            os.write(terminal, str(Control.show_cursor(True)).encode())
        yield
        with suppress(OSError):
            if os.tcgetpgrp(terminal) == os.getpgrp():  # after `bg` the cursor is the shell's
                os.write(terminal, str(Control.show_cursor(False)).encode())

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
