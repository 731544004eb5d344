"""One run of `hearts play`, from signing in to saying goodbye."""

import asyncio
import shlex
import signal

from rich.text import Text

from hearts.v1.game_pb2 import GameView
from hearts_cli.choosers import Autopilot, Chooser, Person
from hearts_cli.display.screen import Screen, plain_console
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


class Visit:
    def __init__(self, server: str, language: Language, auto: Level | None, as_json: bool) -> None:
        self._server, self._language, self._auto = server, language, auto
        # With --json a person's table moves to standard error, and a bot needs none.
        console = plain_console(stderr=as_json, quiet=as_json and auto is not None)
        self._keyboard = Keyboard(by_key=console.is_interactive and auto is None)
        is_live = console.is_interactive and not console.quiet and (self._keyboard.by_key or auto is not None)
        self._screen = Screen(console, language, is_live, pace=AUTOPILOT_PACE if auto else 1.0)
        self._view = GameView()

    async def play(self, level: Level | None, name: str | None) -> None:
        """Without a level it resumes."""
        _treat_termination_as_ctrl_c()
        async with signed_in(
            self._server, self._language, patience=PATIENCE, name=name, on_outage=self._screen.show_outage
        ) as client:
            game = await (client.create_game(LEVELS.numbers[level]) if level else self._resumed(client))
            self._view = game.view
            try:
                with self._keyboard, self._screen:
                    await Sitting(game, self._chooser(game), self._screen, self._keyboard).run()
            except (asyncio.CancelledError, UnavailableError):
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
            "assisted": view.assisted,
            "finished": view.HasField("outcome"),
            "deals": [{"points": list(score.points)} for score in view.scores],
        }

    async def _resumed(self, client: Client) -> Game:
        unfinished = [game async for game in client.games(unfinished_only=True)]
        if not unfinished:
            raise CommandError(_NOTHING_TO_RESUME.say(self._language), "NOTHING_TO_RESUME")
        last_played = max(unfinished, key=lambda game: game.update_time.ToNanoseconds())
        return await client.open_game(last_played.game_id)

    def _chooser(self, game: Game) -> Chooser:
        return Autopilot(game, self._auto) if self._auto else Person(game, self._screen, self._keyboard)

    def _say_goodbye(self) -> None:
        program, _, *options = shlex.split(play_command(self._server))
        if self._language is not language_of_the_locale():
            options += ["--lang", self._language]
        if self._view.HasField("outcome"):
            words, command = _SEE_IT_AGAIN, ["replay", self._view.game_id]
        else:
            words, command = _SAVED, ["play", "--resume"]
        self._screen.tell(Text(f"\n{words.say(self._language)}"))
        self._screen.console.print(f"  {shlex.join([program, *command, *options])}", soft_wrap=True)


def _treat_termination_as_ctrl_c() -> None:
    """So that the terminal gets its cursor and its echo back."""
    if task := asyncio.current_task():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
