"""What every command that plays needs: a screen, a keyboard, and a person or a program to choose moves."""

import asyncio
import json
import signal
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from datetime import UTC, datetime

from hearts.v1.game_pb2 import GameView
from hearts_arena.players import Player, player_named, prepare
from hearts_cli.account.sign_in import signed_in
from hearts_cli.display.console import plain_console, waiting
from hearts_cli.options import HINTS
from hearts_cli.play.choosers import Autopilot, Chooser, Hints, Person
from hearts_cli.play.display.scene import Scene
from hearts_cli.play.display.screen import Screen
from hearts_cli.play.game_loop import GameLoop
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.phrases import Phrases
from hearts_cli.play.table_commands import TableCommands
from hearts_cli.play.typed_commands import TypedCommands
from hearts_client import Client, Game
from hearts_locales import Language, Message

PATIENCE = 180.0
AUTOPILOT_PACE = 0.08

_PREPARING = Message("Your bot is getting ready…")


class TableSession(ABC):
    def __init__(
        self, server: str, language: Language, *, auto: str | None, teach: bool, rings: bool, as_json: bool
    ) -> None:
        self._server, self._language, self._auto, self._as_json = server, language, auto, as_json
        self._hints = Hints(at_every_turn=teach or auto == HINTS)
        # With --json a person's table moves to standard error, and a bot needs none.
        console = plain_console(stderr=as_json, quiet=as_json and auto is not None)
        self._keyboard = Keyboard(by_key=console.is_interactive and auto is None)
        is_live = console.is_interactive and not console.quiet and (self._keyboard.by_key or auto is not None)
        self._screen = Screen(console, language, is_live, pace=AUTOPILOT_PACE if auto else 1.0, rings=rings)
        self._has_a_person = self._keyboard.by_key and not as_json
        self._printed: dict[str, object] | None = None
        self._scene = Scene(
            GameView(), language, by_program=auto is not None, has_keyboard=self._keyboard.by_key
        )

    def play(self, name: str | None, timeout: float) -> None:
        # The engine is closed before the loop, which would otherwise wait for a thread that it holds up.
        with asyncio.Runner() as runner, ExitStack() as stack:
            try:
                runner.run(self._run(name, self._own_player(timeout, stack)))
            except asyncio.CancelledError:
                raise KeyboardInterrupt from None
        self._print_summary()

    def _print_summary(self) -> None:
        """With `--json`, one line for each game."""
        if self._as_json and (summary := self._summary()) != self._printed:
            print(json.dumps(summary), flush=True)
            self._printed = summary

    async def _run(self, name: str | None, player: Player | None) -> None:
        _treat_termination_as_ctrl_c()
        await self._play(name, player)

    @abstractmethod
    async def _play(self, name: str | None, player: Player | None) -> None: ...

    @abstractmethod
    def _summary(self) -> dict[str, object]:
        """What `--json` prints."""

    @abstractmethod
    def _seed(self) -> int:
        """For a built-in bot that plays the seat."""

    def _own_player(self, timeout: float, stack: ExitStack) -> Player | None:
        if self._auto is None or self._auto == HINTS:
            return None
        with waiting(_PREPARING.say(self._language)):
            prepare(self._auto)
        return player_named(self._auto, self._seed(), timeout, stack)

    @asynccontextmanager
    async def _signed_in(self, name: str | None) -> AsyncIterator[Client]:
        async with signed_in(
            self._server,
            self._language,
            patience=PATIENCE,
            name=name,
            on_outage=self._screen.show_outage,
            by_program=self._auto is not None,
        ) as client:
            self._scene.skew = await client.server_time() - datetime.now(UTC)
            yield client

    def _game_loop(self, game: Game, player: Player | None, phrases: Phrases) -> GameLoop:
        scene, screen, keyboard = self._scene, self._screen, self._keyboard
        commands = TypedCommands(game, scene, screen, keyboard, TableCommands(game, scene, screen, phrases))
        chooser: Chooser = (
            Autopilot(scene, screen, self._hints, player)
            if self._auto
            else Person(game, scene, screen, keyboard, self._hints, commands)
        )
        return GameLoop(game, scene, chooser, None if self._auto else commands, screen, keyboard, phrases)


def _treat_termination_as_ctrl_c() -> None:
    """So that the terminal gets its cursor and its echo back, and an outside engine is ended."""
    if task := asyncio.current_task():
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
