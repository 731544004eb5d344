"""One run of `hearts play`, from signing in to saying goodbye."""

import asyncio
import secrets
import shlex
import signal
from contextlib import ExitStack

from rich.text import Text

from hearts.v1.game_pb2 import GameView
from hearts_cli.choosers import Autopilot, Chooser, Person, Teacher
from hearts_cli.display.screen import Screen, plain_console, waiting
from hearts_cli.engines.names import HINTS
from hearts_cli.engines.players import Player, player_named, prepare
from hearts_cli.engines.process import EngineError
from hearts_cli.failure import CommandError
from hearts_cli.guest import signed_in
from hearts_cli.keyboard import Keyboard
from hearts_cli.options import language_of_the_locale
from hearts_cli.sitting import Sitting
from hearts_cli.up import play_command
from hearts_client import Client, Game, UnavailableError
from hearts_engine.language import Language, Words
from hearts_engine.players import Level
from hearts_wire.enums import LEVELS

PATIENCE = 180.0
AUTOPILOT_PACE = 0.08

_NOTHING_TO_RESUME = Words(
    "You have no unfinished game; `hearts play` starts a new one.",
    "Yarım kalan oyunun yok; `hearts play` yeni bir oyun başlatır.",
)
_SAVED = Words("Your game is saved. To go on with it:", "Oyunun kayıtlı. Devam etmek için:")
_SEE_IT_AGAIN = Words("To see it again:", "Yeniden izlemek için:")
_REVIEW_IT = Words("To learn from your mistakes:", "Hatalarını görmek için:")
_PREPARING = Words("Your bot is getting ready…", "Botun hazırlanıyor…")


class Visit:
    def __init__(self, server: str, language: Language, auto: str | None, teach: bool, as_json: bool) -> None:
        self._server, self._language, self._auto = server, language, auto
        self._teacher = Teacher(at_every_turn=teach or auto == HINTS)
        # With --json a person's table moves to standard error, and a bot needs none.
        console = plain_console(stderr=as_json, quiet=as_json and auto is not None)
        self._keyboard = Keyboard(by_key=console.is_interactive and auto is None)
        is_live = console.is_interactive and not console.quiet and (self._keyboard.by_key or auto is not None)
        self._screen = Screen(console, language, is_live, pace=AUTOPILOT_PACE if auto else 1.0)
        self._view = GameView()

    def play(self, level: Level | None, name: str | None, timeout: float) -> None:
        """Without a level it resumes."""
        # The engine is closed before the loop, which would otherwise wait for a thread that it holds up.
        with asyncio.Runner() as runner, ExitStack() as stack:
            runner.run(self._play(level, name, self._own_player(timeout, stack)))

    def _own_player(self, timeout: float, stack: ExitStack) -> Player | None:
        if self._auto is None or self._auto == HINTS:
            return None
        with waiting(_PREPARING.say(self._language)):
            prepare(self._auto)
        return player_named(self._auto, secrets.randbits(63), timeout, stack)

    async def _play(self, level: Level | None, name: str | None, player: Player | None) -> None:
        _treat_termination_as_ctrl_c()
        async with signed_in(
            self._server, self._language, patience=PATIENCE, name=name, on_outage=self._screen.show_outage
        ) as client:
            game = await (client.create_game(LEVELS.numbers[level]) if level else self._resumed(client))
            self._view = game.view
            try:
                with self._keyboard, self._screen:
                    sitting = Sitting(game, self._chooser(game, player), self._screen, self._keyboard)
                    await sitting.run(teaching=self._teacher.at_every_turn)
            except (asyncio.CancelledError, UnavailableError, EngineError):
                self._say_goodbye()
                raise
            self._say_goodbye()

    def summary(self) -> dict[str, object]:
        view = self._view
        return {
            "game_id": view.game_id,
            "seat": view.seat,
            "totals": list(view.totals),
            "winner": view.outcome.winner if view.outcome.HasField("winner") else None,
            "assisted": view.assisted or self._teacher.has_advised,
            "finished": view.HasField("outcome"),
            "deals": [{"points": list(score.points)} for score in view.scores],
        }

    async def _resumed(self, client: Client) -> Game:
        unfinished = [game async for game in client.games(unfinished_only=True)]
        if not unfinished:
            raise CommandError(_NOTHING_TO_RESUME.say(self._language), "NOTHING_TO_RESUME")
        last_played = max(unfinished, key=lambda game: game.update_time.ToNanoseconds())
        return await client.open_game(last_played.game_id)

    def _chooser(self, game: Game, player: Player | None) -> Chooser:
        if self._auto:
            return Autopilot(game, self._screen, self._teacher, player)
        return Person(game, self._screen, self._keyboard, self._teacher)

    def _say_goodbye(self) -> None:
        program, _, *options = shlex.split(play_command(self._server))
        if self._language is not language_of_the_locale():
            options += ["--lang", self._language]
        if self._view.HasField("outcome"):
            game_id = self._view.game_id
            offers = {_REVIEW_IT: ["review", game_id], _SEE_IT_AGAIN: ["replay", game_id]}
        else:
            offers = {_SAVED: ["play", "--resume", *["--teach"] * self._teacher.at_every_turn]}
        self._screen.tell("")
        for words, command in offers.items():
            self._screen.tell(Text(words.say(self._language)))
            self._screen.console.print(f"  {shlex.join([program, *command, *options])}", soft_wrap=True)


def _treat_termination_as_ctrl_c() -> None:
    """So that the terminal gets its cursor and its echo back, and an outside engine is ended."""
    if task := asyncio.current_task():
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
