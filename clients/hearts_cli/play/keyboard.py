"""What the player types, read without stopping the event loop."""

import asyncio
import codecs
import locale
import os
import re
import select
import signal
import termios
import tty
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

from hearts_cli.display.suspension import undone_while_suspended
from hearts_cli.display.text import plain

STDIN = 0
LONGEST_LINE = 200

_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-9;]*[@-~]|O.)")
_BACKSPACE, _DELETE, _CTRL_D, _CTRL_U, _CTRL_W, _ESCAPE = "\b\x7f\x04\x15\x17\x1b"


class Keyboard:
    """On a terminal it takes each key itself, so that the table can be redrawn around a half-typed line."""

    def __init__(self, by_key: bool) -> None:
        self.by_key = by_key and os.isatty(STDIN)
        self.typed = ""
        self._unread = ""
        self._decoder = codecs.getincrementaldecoder(_encoding())(errors="replace")
        self._restore = ExitStack()

    def __enter__(self) -> None:
        if self.by_key:
            before = termios.tcgetattr(STDIN)
            self._restore.callback(termios.tcsetattr, STDIN, termios.TCSAFLUSH, before)
            tty.setcbreak(STDIN, termios.TCSANOW)
            ours = termios.tcgetattr(STDIN)  # kept, since after `bg` the terminal's settings are the shell's
            self._restore.enter_context(undone_while_suspended(partial(_set_back, before, ours)))
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGCONT, _set, ours)  # a shell undoes them at any stop
            self._restore.callback(loop.remove_signal_handler, signal.SIGCONT)

    def __exit__(self, *_: object) -> None:
        with suppress(termios.error):  # the terminal may be gone
            self._restore.close()

    @property
    def is_ahead(self) -> bool:
        """Whether the player has typed on without waiting for the table."""
        return self.by_key and bool(self._unread or _is_readable())

    def discard(self) -> None:
        """Forgets what was typed ahead at a terminal. On a pipe every line is meant."""
        if self.by_key:
            self.typed = self._unread = ""
            with suppress(termios.error):
                termios.tcflush(STDIN, termios.TCIFLUSH)

    async def line(self, echo: Callable[[], None]) -> str | None:
        """None at the end of the input. `echo` is called whenever `typed` may have changed."""
        while True:
            while self._unread:
                key, self._unread = self._unread[0], self._unread[1:]
                if key == _CTRL_D and not self.typed:
                    return None
                if key == "\n":
                    return self._entered()
                self.typed = _edited(self.typed, key)
            echo()
            if not (keys := await _read()):
                return self._entered() or None
            self._unread = _ESCAPE_SEQUENCE.sub("", self._decoder.decode(keys))

    def _entered(self) -> str:
        line, self.typed = self.typed, ""
        return line


@contextmanager
def _set_back(before: list[Any], ours: list[Any]) -> Iterator[None]:
    _set(before)
    yield
    _set(ours)


def _set(settings: list[Any]) -> None:
    with suppress(termios.error):
        termios.tcsetattr(STDIN, termios.TCSANOW, settings)


def _edited(line: str, key: str) -> str:
    if key in (_BACKSPACE, _DELETE):
        return line[:-1]
    if key == _CTRL_W:
        return re.sub(r"\S*\s*$", "", line, count=1)
    if key in (_CTRL_U, _ESCAPE):
        return ""
    return (line + plain(" " if key.isspace() else key))[:LONGEST_LINE]


async def _read() -> bytes:
    # Files are always readable, which is as well: the event loop cannot wait for one.
    if not _is_readable():
        loop, readable = asyncio.get_running_loop(), asyncio.Event()
        loop.add_reader(STDIN, readable.set)
        try:
            await readable.wait()
        finally:
            loop.remove_reader(STDIN)
    try:
        return os.read(STDIN, 4096)
    except OSError:
        return b""


def _is_readable() -> bool:
    return bool(select.select([STDIN], [], [], 0)[0])


def _encoding() -> str:
    """What a terminal that claims ASCII sends beyond it is nearly always UTF-8."""
    encoding = codecs.lookup(locale.getpreferredencoding()).name
    return "utf-8" if encoding == "ascii" else encoding
