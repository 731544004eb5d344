"""A shared table until its cards are dealt."""

import asyncio
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from hearts.v1.game_pb2 import ANSWER_AWAITED, PHASE_LOBBY
from hearts.v1.update_pb2 import SEAT_CHANGE_JOINED, SEAT_CHANGE_MOVED, Update
from hearts_cli.play.display import lobby_page, presence, prompts
from hearts_cli.play.display.scene import Scene
from hearts_cli.play.display.screen import Screen
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.phrases import Phrases
from hearts_cli.play.race import race
from hearts_cli.play.seat import PlayerQuit, free_the_seat, notice_a_lost_seat
from hearts_cli.play.table_commands import TableCommands
from hearts_cli.play.typed_words import HELP, LEAVE, QUIT, START, folded
from hearts_client import Game, RefusedError
from hearts_engine.game.seating import LAST_CALL
from hearts_locales import Message

_NOT_A_COMMAND = Message("Type help to see what you can type here.")


class Lobby:
    """`keyboard` is None for a bot, and `enough` is how many people a host starts with, unasked."""

    def __init__(
        self,
        game: Game,
        scene: Scene,
        screen: Screen,
        keyboard: Keyboard | None,
        phrases: Phrases,
        enough: int,
    ) -> None:
        self._game, self._scene, self._screen, self._keyboard = game, scene, screen, keyboard
        self._phrases, self._wanted = phrases, enough
        self._commands, self._news = TableCommands(game, scene, screen, phrases), presence.SeatNews(scene)
        self._answers: list[Text] = []
        self._is_starting = False

    async def run(self, console: Console, server: str) -> None:
        """Raises PlayerQuit if the player goes, and then frees the seat. `console` gets the invitation."""
        try:
            for part in lobby_page.welcome(self._scene, server):
                console.print(part, crop=False)
            await self._wait()
        except (PlayerQuit, asyncio.CancelledError):
            if not self._scene.only_watching:
                await free_the_seat(self._game)
            raise
        finally:
            self._screen.end_alert()

    @property
    def _enough(self) -> int:
        """A bot does not start a rematch without those who have yet to answer."""
        awaited = sum(each.answer == ANSWER_AWAITED for each in self._game.view.lobby.invitees)
        if self._keyboard is None and awaited:
            return min(len(self._scene.people_present) + awaited, lobby_page.FULL)
        return self._wanted

    async def _wait(self) -> None:
        view = self._game.view
        if self._scene.only_watching and not self._screen.is_live:
            self._screen.print(presence.watching(self._scene))
        self._say_how_it_starts()
        while view.phase == PHASE_LOBBY:
            self._draw()
            updates, lines = await race(self._next_update(), self._typed_line())
            for update in updates:
                await (self._take_in(update) if update else self._start())
            for line in lines:
                await self._obey(line)

    async def _take_in(self, update: Update) -> None:
        """A move is taken in whole, so that nothing is drawn or typed while people are between seats."""
        standing = 0
        while True:
            await self._show(update)
            if update.seat_changed.change == SEAT_CHANGE_MOVED:
                standing += -1 if update.seat_changed.occupant.player_id else 1
            if not standing:
                return
            update = await anext(self._game.updates())

    async def _show(self, update: Update) -> None:
        scene, screen = self._scene, self._screen
        if update.HasField("phrase_said"):
            screen.print(*self._phrases.heard(scene, update.phrase_said))
        elif update.HasField("seat_changed"):
            host_id = self._news.host_id
            screen.print(*self._news.of(update.seat_changed))
            if update.seat_changed.change == SEAT_CHANGE_JOINED and scene.is_host and scene.has_keyboard:
                screen.alert(
                    presence.SAT_DOWN.say(scene.language, name=scene.names[update.seat_changed.seat])
                )
            if self._news.host_id != host_id:
                self._say_how_it_starts()
                if scene.is_host:
                    screen.print(*presence.invitation(scene))
        await notice_a_lost_seat(update, self._game, scene, screen, scene.has_keyboard)

    async def _obey(self, line: str | None) -> None:
        scene, word = self._scene, folded(line or "")
        if line is None or word in (*QUIT, *LEAVE):
            raise PlayerQuit
        if word in ("", *START):
            await self._start()
        elif word in HELP:
            self._screen.print(prompts.help_page(scene))
        elif (remark := await self._commands.obey(line)) is None:
            self._screen.print(Text(_NOT_A_COMMAND.say(scene.language), "yellow"))
        elif remark:
            self._screen.print(remark)

    async def _start(self) -> None:
        if not self._scene.may_start:
            return
        try:
            await self._game.start()
            self._is_starting = True
        except RefusedError as refusal:
            if refusal.reason != "NOT_HOST":
                raise
            if self._scene.is_host:  # the table has just passed to another
                await self._game.wait_for_update()

    async def _next_update(self) -> Update | None:
        """None if enough people have come, and it is time to start."""
        people, patience = len(self._scene.people_present), None
        if self._scene.is_host and people >= self._enough and not self._is_starting:
            # The last to come is still sending their share of the shuffle.
            patience = LAST_CALL.total_seconds() if people > 1 else 0
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                return await anext(self._game.updates())
        return None

    async def _typed_line(self) -> str | None:
        keyboard = self._keyboard
        # On a pipe the lines are moves, unless one is needed to start the game.
        is_needed = self._scene.is_host and self._enough == lobby_page.FULL and not self._is_starting
        if keyboard is None or not (keyboard.by_key or is_needed):
            return await asyncio.Future()
        return await keyboard.line(self._draw)

    def _say_how_it_starts(self) -> None:
        if not self._screen.is_live:
            self._screen.print(
                lobby_page.how_it_starts(self._scene, self._enough, self._keyboard is not None)
            )

    def _draw(self) -> None:
        scene = self._scene
        if self._screen.is_live:
            typed = self._keyboard.typed if self._keyboard else None
            lobby = scene.view.lobby
            ticks = lobby.HasField("start_time") or (
                lobby.HasField("anyone_start_time") and not scene.is_host
            )
            self._screen.draw(lobby_page.SeatList(scene, self._enough, typed), ticks=ticks)
        elif (
            answers := [*presence.answers(scene.view.lobby, scene.own_id, scene.language)]
        ) != self._answers:
            self._answers = answers
            self._screen.print(*answers)
