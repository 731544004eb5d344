"""Where a game is shown: a story that scrolls and, on a terminal, a table under it that is redrawn."""

import asyncio
import errno
from contextlib import AbstractContextManager, nullcontext

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.text import Text

from hearts_locales import Language, Words

TICK_SECONDS = 0.5

_RECONNECTING = Words("Reconnecting… your game is safe.", "Yeniden bağlanılıyor… oyunun güvende.")
_RECONNECTED = Words("Connected again.", "Bağlantı yeniden kuruldu.")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit on the spot, which asyncio reports with a traceback."""
        self.quiet = True
        raise BrokenPipeError(errno.EPIPE, "the reader has gone")


def plain_console(*, stderr: bool = False, quiet: bool = False) -> Console:
    """One that takes no name for markup."""
    return _Console(stderr=stderr, quiet=quiet, markup=False, emoji=False, highlight=False)


def waiting(text: str) -> AbstractContextManager[object]:
    """A spinner on standard error, if that is a terminal."""
    console = plain_console(stderr=True)
    return console.status(Text(text, "dim"), spinner="line") if console.is_interactive else nullcontext()


class Screen:
    def __init__(self, console: Console, language: Language, is_live: bool, pace: float) -> None:
        self.console, self.language, self.is_live, self.pace = console, language, is_live, pace
        self._live = Live(console=console, auto_refresh=False, transient=True)
        self._staged: tuple[RenderableType, ...] = ()
        self._in_outage = False
        self._tick: asyncio.TimerHandle | None = None

    def __enter__(self) -> None:
        if self.is_live:
            self._live.start()

    def __exit__(self, *_: object) -> None:
        self._stop_ticking()
        self._live.update(Group())
        self._live.stop()

    def tell(self, *parts: RenderableType) -> None:
        """Adds to the story."""
        if parts and not self.console.quiet:
            self.console.print(Group(*parts))

    def stage(self, *parts: RenderableType, ticks: bool = False) -> None:
        """Replaces what stands under the story. With `ticks` it has a clock, and is redrawn as that runs."""
        self._staged = parts
        self._stop_ticking()
        self._redraw(ticks)

    def _redraw(self, ticks: bool = False) -> None:
        notice = [self._notice(_RECONNECTING)] if self._in_outage else []
        self._live.update(Group(*self._staged, *notice), refresh=True)
        if ticks:
            self._tick = asyncio.get_running_loop().call_later(TICK_SECONDS, self._redraw, True)

    def _stop_ticking(self) -> None:
        if self._tick:
            self._tick.cancel()

    def show_outage(self, in_outage: bool) -> None:
        self._in_outage = in_outage
        if self._live.is_started:
            self._redraw()
        else:
            self.tell(self._notice(_RECONNECTING if in_outage else _RECONNECTED))

    def _notice(self, words: Words) -> Text:
        return Text(words.say(self.language), "dim italic")
