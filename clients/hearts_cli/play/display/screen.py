"""Where a game is shown: lines that scroll and, on a terminal, a table under them that is redrawn."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.text import Text

from hearts_cli.display.suspension import undone_while_suspended
from hearts_locales import Language, Message

TICK_SECONDS = 0.5

_RECONNECTING = Message("Reconnecting… your game is safe.")
_RECONNECTED = Message("Connected again.")


class Screen:
    def __init__(self, console: Console, language: Language, is_live: bool, pace: float) -> None:
        self.console, self.language, self.is_live, self.pace = console, language, is_live, pace
        self._live = Live(console=console, auto_refresh=False, transient=True)
        self._drawn: tuple[RenderableType, ...] = ()
        self._in_outage = False
        self._tick: asyncio.TimerHandle | None = None
        self._on_exit = ExitStack()

    def __enter__(self) -> None:
        if self.is_live:
            self._live.start()
            self._on_exit.enter_context(undone_while_suspended(self._drawn_again))

    @contextmanager
    def _drawn_again(self) -> Iterator[None]:
        yield
        asyncio.get_running_loop().call_soon_threadsafe(self._redraw)

    def __exit__(self, *_: object) -> None:
        self._on_exit.close()
        self._stop_ticking()
        self._live.update(Group())
        self._live.stop()

    def print(self, *parts: RenderableType) -> None:
        """Adds to the lines that scroll."""
        if parts and not self.console.quiet:
            self.console.print(Group(*parts))

    def draw(self, *parts: RenderableType, ticks: bool = False) -> None:
        """Replaces the table. With `ticks` it shows a clock, and is redrawn as that runs."""
        self._drawn = parts
        self._stop_ticking()
        self._redraw(ticks)

    def _redraw(self, ticks: bool = False) -> None:
        notice = [self._notice(_RECONNECTING)] if self._in_outage else []
        self._live.update(Group(*self._drawn, *notice), refresh=True)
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
            self.print(self._notice(_RECONNECTING if in_outage else _RECONNECTED))

    def _notice(self, words: Message) -> Text:
        return Text(words.say(self.language), "dim italic")
