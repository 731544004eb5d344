"""After a shared game: the question to a person, with the others' answers, or a program's wait."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from rich.text import Text

from hearts.v1.game_pb2 import PHASE_LOBBY
from hearts_cli.play.display import presence, prompts
from hearts_cli.play.display.scene import Scene
from hearts_cli.play.display.screen import Screen
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.race import race
from hearts_cli.play.seat import free_the_seat
from hearts_cli.play.typed_words import YES, folded
from hearts_client import Game, HeartsError
from hearts_locales import Message

STAY_MINUTES = 10

_STAYING = Message("Waiting up to {minutes} minutes for someone to ask for a rematch. Ctrl-C stops.")
_AGAIN = Message("A rematch? Type yes, or Enter to stop ›")
_OFFERED = Message("A rematch?", context="a window's title")
_STARTED = Message("The rematch has started without you. If you join, you take over from a bot.")
_OFF = Message("Those who asked for a rematch have gone.")


async def is_asked_for(ended: Game, screen: Screen) -> bool:
    screen.draw()
    screen.print("", Text(_STAYING.say(screen.language, minutes=STAY_MINUTES), "dim"))
    with suppress(TimeoutError):
        async with asyncio.timeout(60 * STAY_MINUTES):
            while (await ended.wait_for_rematch()).view.HasField("outcome"):
                pass  # whoever asked has gone again
            return True
    return False


class RematchQuestion:
    def __init__(self, ended: Game, scene: Scene, screen: Screen, keyboard: Keyboard) -> None:
        self._ended, self._scene, self._screen, self._keyboard = ended, scene, screen, keyboard
        self._table: Game | None = None

    async def is_accepted(self) -> bool:
        """If not, those who have asked are told, so that they need not wait."""
        self._keyboard.discard()
        lines, _ = await race(self._keyboard.line(self._draw), self._follow_the_offers())
        self._screen.end_alert()
        self._screen.draw()
        is_accepted = folded(lines[0] or "") in YES
        if self._table and self._table.view.phase == PHASE_LOBBY and not is_accepted:
            await free_the_seat(self._table)
        return is_accepted

    async def _follow_the_offers(self) -> None:
        with suppress(HeartsError):  # the question stands without the others' answers
            while not (table := await self._ended.wait_for_rematch()).view.HasField("outcome"):
                self._table = table
                self._screen.alert(_OFFERED.say(self._scene.language))
                self._draw()
                async for _ in table.updates():
                    self._draw()
        await asyncio.Future()

    def _draw(self) -> None:
        asked = Text(_AGAIN.say(self._scene.language), "bold")
        self._screen.draw("", *self._standing(), prompts.typing(asked, self._keyboard.typed))

    def _standing(self) -> Iterator[Text]:
        if self._table is None:
            return
        view, language = self._table.view, self._scene.language
        if view.phase == PHASE_LOBBY:
            yield from presence.answers(view.lobby, self._scene.own_id, language)
        else:
            yield Text((_OFF if view.HasField("outcome") else _STARTED).say(language), "yellow")
