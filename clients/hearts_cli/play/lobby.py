"""A shared table until its cards are dealt."""

import asyncio
from contextlib import suppress

from rich.console import Console

from hearts.v1.game_pb2 import PHASE_LOBBY
from hearts_cli.play.display import lobby_page
from hearts_cli.play.display.scene import Scene
from hearts_cli.play.display.screen import Screen
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.race import race
from hearts_cli.play.typed_commands import PlayerQuit, leave
from hearts_cli.play.typed_words import LEAVE, QUIT, START, folded
from hearts_client import Game, HeartsError
from hearts_engine.game.seating import LAST_CALL

LEAVING_SECONDS = 3.0


class Lobby:
    """`keyboard` is None for a bot, and `enough` is how many people a host starts with, unasked."""

    def __init__(
        self, game: Game, scene: Scene, screen: Screen, keyboard: Keyboard | None, enough: int
    ) -> None:
        self._game, self._scene, self._screen, self._keyboard = game, scene, screen, keyboard
        self._enough = enough
        self._is_starting = False

    async def run(self, console: Console, server: str, is_rematch: bool) -> None:
        """Raises PlayerQuit if the player goes, and then frees the seat. `console` gets the invitation."""
        try:
            for part in lobby_page.welcome(self._scene, server, is_rematch):
                console.print(part, crop=False)
            await self._wait()
        except (PlayerQuit, asyncio.CancelledError):
            if not self._scene.only_watching:
                await free_the_seat(self._game)
            raise

    async def _wait(self) -> None:
        view, scene = self._game.view, self._scene
        self._say_how_it_starts()
        while view.phase == PHASE_LOBBY:
            if not (scene.only_watching or view.HasField("seat")):  # given up from another device
                raise PlayerQuit
            names, was_host = scene.names, scene.is_host
            self._draw()
            updates, starts = await race(anext(self._game.updates(), None), self._time_to_start())
            if updates and updates[0] and updates[0].HasField("seat_changed"):
                self._screen.print(*lobby_page.movement(scene, updates[0].seat_changed.seat, names))
                if scene.is_host and not was_host:
                    self._screen.print(lobby_page.new_host(scene))
                    self._say_how_it_starts()
            if starts and scene.is_host:
                self._is_starting = True
                await self._game.start()

    async def _time_to_start(self) -> None:
        await race(self._enough_have_come(), self._enter_is_pressed())

    async def _enough_have_come(self) -> None:
        people = len(self._scene.people)
        if self._is_starting or not self._scene.is_host or people < self._enough:
            await asyncio.Future()
        if people > 1:  # the last to come is still sending their share of the shuffle
            await asyncio.sleep(LAST_CALL.total_seconds())

    async def _enter_is_pressed(self) -> None:
        keyboard = self._keyboard
        # On a pipe the lines are moves, unless one is needed to start the game.
        is_needed = self._scene.is_host and self._enough == lobby_page.FULL and not self._is_starting
        if keyboard is None or not (keyboard.by_key or is_needed):
            return await asyncio.Future()
        while True:
            line = await keyboard.line(self._draw)
            if line is None or folded(line) in (*QUIT, *LEAVE):
                raise PlayerQuit
            if self._scene.is_host and folded(line) in ("", *START):
                return None

    def _say_how_it_starts(self) -> None:
        if not self._screen.is_live:
            self._screen.print(
                lobby_page.how_it_starts(self._scene, self._enough, self._keyboard is not None)
            )

    def _draw(self) -> None:
        if self._screen.is_live:
            typed = self._keyboard.typed if self._keyboard else None
            self._screen.draw(
                lobby_page.SeatList(self._scene, self._enough, typed),
                ticks=self._game.view.lobby.HasField("start_time"),
            )


async def free_the_seat(game: Game) -> None:
    """Someone who wants to go is not held up by a server that is away."""
    with suppress(TimeoutError, HeartsError):
        async with asyncio.timeout(LEAVING_SECONDS):
            await leave(game)
