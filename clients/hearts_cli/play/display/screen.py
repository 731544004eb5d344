"""Where a game is shown: lines that scroll and, on a terminal, a table under them that is redrawn."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.text import Text

from hearts_cli.display.suspension import undone_while_suspended
from hearts_locales import Language, Message

TICK_SECONDS = 0.5

# A terminal without a stack of titles ignores the saving and the restoring, and is left with a plain one.
_BELL, _SAVE_TITLE, _RESTORE_TITLE = "\a", "\x1b[22;2t", "\x1b]2;hearts\x1b\\\x1b[23;2t"

_RECONNECTING = Message("Reconnecting… your game is safe.")
_RECONNECTED = Message("Connected again.")


class Screen:
    def __init__(self, console: Console, language: Language, is_live: bool, pace: float, rings: bool) -> None:
        self.console, self.language, self.is_live, self.pace = console, language, is_live, pace
        self._live = Live(console=console, auto_refresh=False, transient=True)
        self._drawn: tuple[RenderableType, ...] = ()
        self._rings, self._is_alerting = rings, False
        self._in_outage = False
        self._ticks = False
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
        self.end_alert()
        self._stop_ticking()
        self._drawn, self._ticks = (), False
        self._live.update(Group())
        self._live.stop()

    def print(self, *parts: RenderableType) -> None:
        """Adds to the lines that scroll."""
        if parts and not self.console.quiet:
            self.console.print(Group(*parts))

    def alert(self, title: str) -> None:
        """Rings the bell and takes the window's title, for a player who is looking elsewhere."""
        self.end_alert()
        if self.is_live:
            self._is_alerting = True
            self._send(f"{_SAVE_TITLE}\x1b]2;♥ {title}\x1b\\{_BELL * self._rings}")

    def end_alert(self) -> None:
        if self._is_alerting:
            self._is_alerting = False
            self._send(_RESTORE_TITLE)

    def _send(self, codes: str) -> None:
        with suppress(OSError):  # the terminal may be gone
            self.console.file.write(codes)
            self.console.file.flush()

    def draw(self, *parts: RenderableType, ticks: bool = False) -> None:
        """Replaces the table. With `ticks` it shows a clock, and is redrawn as that runs."""
        self._drawn, self._ticks = parts, ticks
        self._redraw()

    def _redraw(self) -> None:
        self._stop_ticking()
        notice = [self._notice(_RECONNECTING)] if self._in_outage else []
        self._live.update(Group(*self._drawn, *notice), refresh=True)
        if self._ticks and not self._in_outage:
            self._tick = asyncio.get_running_loop().call_later(TICK_SECONDS, self._redraw)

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
