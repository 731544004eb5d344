"""What a person can type at a table besides a move, on their turn or off it."""

import asyncio

from rich.text import Text

from hearts_cli.play.display import goodbye, prompts, shared_table
from hearts_cli.play.display.scene import Scene
from hearts_cli.play.display.screen import Screen
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.seat import PlayerQuit, leave, take_seat_back
from hearts_cli.play.table_commands import TableCommands
from hearts_cli.play.typed_words import HELP, LEAVE, QUIT, SCORE, folded
from hearts_client import Game

SETTLING_SECONDS = 0.1


class TypedCommands:
    def __init__(
        self, game: Game, scene: Scene, screen: Screen, keyboard: Keyboard, table: TableCommands
    ) -> None:
        self._game, self._scene, self._screen, self._keyboard = game, scene, screen, keyboard
        self._table = table
        self._is_warned = False

    async def obey(self, line: str | None) -> Text | None:
        """Gives a remark, perhaps an empty one, or None if the line is not a command. Raises PlayerQuit."""
        scene, word = self._scene, folded(line or "")
        was_warned, self._is_warned = self._is_warned, False
        if line is None or word in QUIT or (word in LEAVE and scene.only_watching):
            raise PlayerQuit
        if (remark := await self._table.obey(line)) is not None:
            return remark
        if word in HELP or word in SCORE:
            self._screen.print(prompts.help_page(scene) if word in HELP else scene.score_sheet())
            return Text()
        if word not in LEAVE:
            return None
        if not (was_warned or self._game.kept_by_bot):
            self._is_warned = True
            return goodbye.leave_warning(scene)
        await leave(self._game)
        raise PlayerQuit

    async def read_off_turn(self) -> str | None:
        """A line typed while the table waits for others. Between bots' moves it is left for the next turn."""
        scene, screen, keyboard = self._scene, self._screen, self._keyboard
        is_idle = self._game.kept_by_bot or (scene.only_watching and keyboard.by_key)
        if not is_idle:
            await asyncio.sleep(SETTLING_SECONDS)  # an update may be on its way that brings the turn
            if not (keyboard.by_key and scene.people_awaited):
                await asyncio.Future()

        def echo() -> None:
            if screen.is_live and keyboard.by_key:
                screen.draw(
                    *shared_table.between_turns(scene, self._game, keyboard.typed), ticks=scene.has_clock
                )

        return await keyboard.line(echo)

    async def obey_off_turn(self, line: str | None) -> None:
        if (remark := await self.obey(line)) is not None:
            self._screen.print(*[remark] * bool(remark))
        elif self._game.kept_by_bot and not self._scene.only_watching:
            await take_seat_back(self._game)
        elif folded(line or ""):
            self._screen.print(shared_table.not_now(self._scene))
