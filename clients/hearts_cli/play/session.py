"""One run of `hearts play`, from signing in to saying goodbye."""

import asyncio
import secrets
import signal
from contextlib import ExitStack, suppress
from datetime import UTC, date, datetime

from rich.text import Text

from hearts.v1.game_pb2 import ENDING_FINISHED, MODE_DAILY, PHASE_DEALING, PHASE_LOBBY, GameView
from hearts.v1.scoring_service_pb2 import GetDailyResponse
from hearts_arena.errors import EngineError
from hearts_arena.players import Player, player_named, prepare
from hearts_cli.account.shown_deals import ShownDeals
from hearts_cli.account.sign_in import signed_in
from hearts_cli.display import next_steps
from hearts_cli.display.console import plain_console, waiting
from hearts_cli.display.text import json_name
from hearts_cli.errors import CommandError
from hearts_cli.options import HINTS
from hearts_cli.play.choosers import Autopilot, Chooser, Hints, Person
from hearts_cli.play.display import goodbye, lobby_page, prompts
from hearts_cli.play.display.scene import Scene
from hearts_cli.play.display.screen import Screen
from hearts_cli.play.game_choice import GameChoice
from hearts_cli.play.game_loop import GameLoop
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.lobby import Lobby, free_the_seat
from hearts_cli.play.typed_commands import PlayerQuit, TypedCommands
from hearts_cli.play.typed_words import YES, folded
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.daily.attempts import Attempt, Standing, figures_for
from hearts_client import Client, Game, UnavailableError
from hearts_locales import Language, Message
from hearts_wire.enums import ENDINGS

PATIENCE = 180.0
PAR_PATIENCE = 120.0
AUTOPILOT_PACE = 0.08

_PREPARING = Message("Your bot is getting ready…")
_NO_HINTS = Message("This table allows no hints, which --teach and --auto hints need.")
_AGAIN = Message("A rematch? Type yes, or Enter to stop ›")


class PlaySession:
    def __init__(
        self,
        choice: GameChoice,
        server: str,
        language: Language,
        auto: str | None,
        teach: bool,
        as_json: bool,
    ) -> None:
        self._choice, self._server, self._language, self._auto = choice, server, language, auto
        self._hints = Hints(at_every_turn=teach or auto == HINTS)
        # With --json a person's table moves to standard error, and a bot needs none.
        console = plain_console(stderr=as_json, quiet=as_json and auto is not None)
        self._keyboard = Keyboard(by_key=console.is_interactive and auto is None)
        is_live = console.is_interactive and not console.quiet and (self._keyboard.by_key or auto is not None)
        self._screen = Screen(console, language, is_live, pace=AUTOPILOT_PACE if auto else 1.0)
        self._has_a_person = self._keyboard.by_key and not as_json and choice.watch is None
        self._scene = Scene(
            GameView(), language, only_watching=choice.watch is not None, by_program=auto is not None
        )
        self._figures = GetDailyResponse()
        self._has_seen_the_end = False

    def play(self, name: str | None, timeout: float) -> None:
        # The engine is closed before the loop, which would otherwise wait for a thread that it holds up.
        with asyncio.Runner() as runner, ExitStack() as stack:
            runner.run(self._play(name, self._own_player(timeout, stack)))

    def _own_player(self, timeout: float, stack: ExitStack) -> Player | None:
        if self._auto is None or self._auto == HINTS:
            return None
        with waiting(_PREPARING.say(self._language)):
            prepare(self._auto)
        return player_named(self._auto, secrets.randbits(63), timeout, stack)

    async def _play(self, name: str | None, player: Player | None) -> None:
        _treat_termination_as_ctrl_c()
        async with signed_in(
            self._server,
            self._language,
            patience=PATIENCE,
            name=name,
            on_outage=self._screen.show_outage,
            by_program=self._auto is not None,
        ) as client:
            self._scene.skew = await client.server_time() - datetime.now(UTC)
            game = await self._choice.game(client, self._language, self._has_a_person)
            self._scene.view = game.view
            if game.view.HasField("daily"):
                await self._note_the_deal(client, game.view.daily.day.date)
            try:
                await (
                    self._play_daily(client, game, player)
                    if self._standing
                    else self._play_games(game, player)
                )
            except (asyncio.CancelledError, UnavailableError, EngineError):
                self._say_goodbye()
                raise
            self._say_goodbye()

    async def _note_the_deal(self, client: Client, day: str) -> None:
        shown = await ShownDeals.of(client)
        self._scene.was_shown_to_another = day in shown.to_others()
        shown.add(date.fromisoformat(day), today=self._scene.now.date())

    async def _play_games(self, game: Game, player: Player | None) -> None:
        is_rematch = self._choice.rematch is not None
        with suppress(PlayerQuit), self._keyboard, self._screen:
            while True:
                self._has_seen_the_end = False
                await self._wait_for_the_deal(game, is_rematch)
                await self._play_out(game, player)
                self._has_seen_the_end = True
                if not await self._wants_a_rematch():
                    return
                game, is_rematch = await game.rematch(), True
                self._scene.view, self._hints.has_advised = game.view, False

    async def _wait_for_the_deal(self, game: Game, is_rematch: bool) -> None:
        if self._hints.at_every_turn and not game.view.hints_allowed:
            if game.view.phase == PHASE_LOBBY:
                await free_the_seat(game)
            raise CommandError(_NO_HINTS.say(self._language), "HINTS_NOT_ALLOWED")
        if game.view.phase != PHASE_LOBBY:
            return
        scene, screen = self._scene, self._screen
        enough = self._choice.players or (2 if self._auto else lobby_page.FULL)
        room = Lobby(game, scene, screen, None if self._auto else self._keyboard, enough)
        # Even with nothing else to show, a host must learn the code.
        console = plain_console(stderr=True) if screen.console.quiet and scene.is_host else screen.console
        await room.run(console, self._server, is_rematch)
        while game.view.phase == PHASE_DEALING:
            await anext(game.updates())

    async def _play_out(self, game: Game, player: Player | None) -> None:
        scene, screen, keyboard = self._scene, self._screen, self._keyboard
        commands = TypedCommands(game, scene, screen, keyboard)
        chooser: Chooser | None = None
        if self._auto:
            chooser = Autopilot(scene, screen, self._hints, player)
        elif not scene.only_watching:
            chooser = Person(game, scene, screen, keyboard, self._hints, commands)
        # At a daily a person is asked before the first hint, so the attempt may yet count.
        is_asked = self._standing is not None and self._auto is None
        await GameLoop(game, scene, chooser, None if self._auto else commands, screen, keyboard).run(
            teaching=self._hints.at_every_turn and not is_asked,
            par=self._standing.par if self._standing else None,
        )

    async def _wants_a_rematch(self) -> bool:
        scene, keyboard = self._scene, self._keyboard
        if not (self._has_a_person and scene.is_shared and scene.view.outcome.ending == ENDING_FINISHED):
            return False
        keyboard.discard()
        asked = Text(_AGAIN.say(self._language), "bold")
        answer = await keyboard.line(lambda: self._screen.draw("", prompts.typing(asked, keyboard.typed)))
        return folded(answer or "") in YES

    async def _play_daily(self, client: Client, game: Game, player: Player | None) -> None:
        self._figures = await figures_for(client, game.view)
        await self._play_games(game, player)
        if attempt := Attempt.seen_in(game.view):
            with waiting(standing_page.WAITING_FOR_PAR.say(self._language)):
                self._figures = await figures_for(client, game.view, PAR_PATIENCE)
            scene = self._scene
            page = standing_page.result_page(
                Standing(self._figures, attempt), scene.teacher, scene.now, self._language
            )
            self._screen.console.print(page, crop=False)

    @property
    def _standing(self) -> Standing | None:
        """How the attempt stands on its day. None unless this is a daily and the user is playing it."""
        view = self._scene.view
        if view.mode != MODE_DAILY or self._scene.only_watching:
            return None
        return Standing(self._figures, Attempt.seen_in(view))

    def summary(self) -> dict[str, object]:
        view, standing = self._scene.view, self._standing
        return {
            "game_id": view.game_id,
            "seat": view.seat if view.HasField("seat") else None,
            "totals": list(view.totals),
            "winner": view.outcome.winner if view.outcome.HasField("winner") else None,
            "assisted": self._scene.is_practice or self._hints.has_advised,
            "finished": view.HasField("outcome"),
            "ending": json_name(ENDINGS.members.get(view.outcome.ending)),
            "rated": view.rated,
            "deals": [{"points": list(score.points)} for score in view.scores],
            **({"practice": view.daily.practice} | standing.as_json() if standing else {}),
        }

    def _say_goodbye(self) -> None:
        scene, console = self._scene, self._screen.console
        self._screen.print(*goodbye.last_words(scene, self._has_seen_the_end))
        steps = goodbye.steps_to_offer(scene, self._standing, self._hints.at_every_turn)
        next_steps.offer(console, steps, self._server, self._language)


def _treat_termination_as_ctrl_c() -> None:
    """So that the terminal gets its cursor and its echo back, and an outside engine is ended."""
    if task := asyncio.current_task():
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
