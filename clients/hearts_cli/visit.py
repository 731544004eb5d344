"""One run of `hearts play`, from signing in to saying goodbye."""

import asyncio
import secrets
import signal
from contextlib import ExitStack

from hearts.v1.game_pb2 import MODE_DAILY, GameView
from hearts.v1.scoring_service_pb2 import GetDailyResponse
from hearts_cli.attempts import Attempt, Standing, figures_for
from hearts_cli.choosers import Autopilot, Chooser, Person, Teacher
from hearts_cli.display import daily, offers
from hearts_cli.display.scene import teacher_at
from hearts_cli.display.screen import Screen, plain_console, waiting
from hearts_cli.engines.names import HINTS
from hearts_cli.engines.players import Player, player_named, prepare
from hearts_cli.engines.process import EngineError
from hearts_cli.guest import signed_in
from hearts_cli.keyboard import Keyboard
from hearts_cli.sitting import Sitting
from hearts_cli.wish import Wish
from hearts_client import Client, Game, UnavailableError
from hearts_engine.language import Language, Words

PATIENCE = 180.0
PAR_PATIENCE = 120.0
AUTOPILOT_PACE = 0.08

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
        self._figures = GetDailyResponse()

    def play(self, wish: Wish, name: str | None, timeout: float) -> None:
        # The engine is closed before the loop, which would otherwise wait for a thread that it holds up.
        with asyncio.Runner() as runner, ExitStack() as stack:
            runner.run(self._play(wish, name, self._own_player(timeout, stack)))

    def _own_player(self, timeout: float, stack: ExitStack) -> Player | None:
        if self._auto is None or self._auto == HINTS:
            return None
        with waiting(_PREPARING.say(self._language)):
            prepare(self._auto)
        return player_named(self._auto, secrets.randbits(63), timeout, stack)

    async def _play(self, wish: Wish, name: str | None, player: Player | None) -> None:
        _treat_termination_as_ctrl_c()
        async with signed_in(
            self._server, self._language, patience=PATIENCE, name=name, on_outage=self._screen.show_outage
        ) as client:
            game = await wish.game(client, self._language)
            self._view = game.view
            try:
                await (self._play_daily(client, game, player) if self._standing else self._sit(game, player))
            except (asyncio.CancelledError, UnavailableError, EngineError):
                self._say_goodbye()
                raise
            self._say_goodbye()

    async def _sit(self, game: Game, player: Player | None) -> None:
        # At a daily a person is asked before the first hint, so the attempt may yet count.
        is_asked = self._standing is not None and self._auto is None
        with self._keyboard, self._screen:
            sitting = Sitting(game, self._chooser(game, player), self._screen, self._keyboard)
            par = self._standing.par if self._standing else None
            await sitting.run(teaching=self._teacher.at_every_turn and not is_asked, par=par)

    async def _play_daily(self, client: Client, game: Game, player: Player | None) -> None:
        self._figures = await figures_for(client, game.view)
        await self._sit(game, player)
        if attempt := Attempt.seen_in(game.view):
            with waiting(daily.WAITING_FOR_PAR.say(self._language)):
                self._figures = await figures_for(client, game.view, PAR_PATIENCE)
            hops = teacher_at(game.view, self._language)
            page = daily.standing_page(Standing(self._figures, attempt), hops, self._language)
            self._screen.console.print(page, crop=False)

    @property
    def _standing(self) -> Standing | None:
        """Only a daily has one."""
        return Standing(self._figures, Attempt.seen_in(self._view)) if self._view.mode == MODE_DAILY else None

    def summary(self) -> dict[str, object]:
        view, standing = self._view, self._standing
        return {
            "game_id": view.game_id,
            "seat": view.seat,
            "totals": list(view.totals),
            "winner": view.outcome.winner if view.outcome.HasField("winner") else None,
            "assisted": view.assisted or self._teacher.has_advised,
            "finished": view.HasField("outcome"),
            "deals": [{"points": list(score.points)} for score in view.scores],
            **({"practice": view.daily.practice} | standing.as_json() if standing else {}),
        }

    def _chooser(self, game: Game, player: Player | None) -> Chooser:
        if self._auto:
            return Autopilot(game, self._screen, self._teacher, player)
        return Person(game, self._screen, self._keyboard, self._teacher)

    def _say_goodbye(self) -> None:
        offers.make(self._screen.console, self._next_steps(), self._server, self._language)

    def _next_steps(self) -> dict[Words, list[str]]:
        view, standing = self._view, self._standing
        if not view.HasField("outcome"):
            options = ["--daily"] * bool(standing) + ["--teach"] * self._teacher.at_every_turn
            return {offers.RESUME: ["play", "--resume", *options]}
        if not view.scores:
            return {}
        if standing is None:
            return {offers.REVIEW: ["review", view.game_id], offers.REPLAY: ["replay", view.game_id]}
        day = ["--date", view.daily.day.date]
        if standing.par is None or standing.counted is None:
            return {offers.SEE_THE_RESULT: ["daily", *day]}
        compare = offers.COMPARE.filled(name=teacher_at(view, self._language))
        return {
            compare: ["daily", "--compare", *(["--game", view.game_id] if view.daily.practice else day)],
            offers.REVIEW: ["review", view.game_id],
            offers.SEE_THE_RANKS: ["leaderboard", "--daily", *day],
        }


def _treat_termination_as_ctrl_c() -> None:
    """So that the terminal gets its cursor and its echo back, and an outside engine is ended."""
    if task := asyncio.current_task():
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
