"""One run of `hearts tournament play`: each deal that is left, its result, and then the standings."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import TypeVar

from rich.text import Text

from hearts.v1.game_pb2 import ENDING_FINISHED, GameView
from hearts.v1.scoring_service_pb2 import ListDealResultsResponse, ListStandingsResponse
from hearts.v1.tournament_service_pb2 import Tournament
from hearts_arena.errors import EngineError
from hearts_arena.players import Player
from hearts_cli.account.shown_deals import note_if_public, was_shown_to_another
from hearts_cli.display import next_steps
from hearts_cli.display.console import plain_console, waiting
from hearts_cli.display.endings import was_ended_by_closing
from hearts_cli.play.display import prompts, tournament_terms
from hearts_cli.play.phrases import Phrases
from hearts_cli.play.seat import PlayerQuit
from hearts_cli.play.table_session import TableSession
from hearts_cli.play.typed_words import QUIT, YES, folded
from hearts_cli.reports.daily.standing_page import WAITING_FOR_PAR
from hearts_cli.reports.tournaments import steps, terms
from hearts_cli.reports.tournaments.figures import Results, Standings, standing_as_json
from hearts_cli.reports.tournaments.results_page import LATE, after_a_deal
from hearts_cli.reports.tournaments.standings_page import standings_page
from hearts_client import Client, UnavailableError
from hearts_locales import Language, Message

Figures = TypeVar("Figures", Results, Standings)

DEAL_PATIENCE, LAST_PATIENCE = 10.0, 60.0
"""How long to wait for scoring: between deals, and at the end, when a script may read the standings next."""
LAST_ANSWER_SECONDS = 5.0
LINES_SHOWN = 8

_NEXT = Message("Enter for deal {number} of {deals}, or quit to stop for now ›")


class TournamentSession(TableSession):
    def __init__(
        self, code: str, server: str, language: Language, *, auto: str | None, as_json: bool
    ) -> None:
        super().__init__(server, language, auto=auto, teach=False, rings=False, as_json=as_json)
        self._code, self._tournament = code, Tournament()
        self._games: dict[int, GameView] = {}
        self._standings: Standings | None = None

    @property
    def _is_done(self) -> bool:
        return self._has_ended_every_deal or self._tournament.closed

    @property
    def _has_ended_every_deal(self) -> bool:
        return self._tournament.ended_deals == self._tournament.deal_count

    def _seed(self) -> int:
        """The same for everyone, so that a bot chooses alike whoever enters it, and on resuming."""
        return 0

    async def _play(self, name: str | None, player: Player | None) -> None:
        async with self._signed_in(name) as client:
            await self._read_progress(client)
            self._introduce(self._tournament)
            try:
                with suppress(PlayerQuit), self._keyboard, self._screen:
                    await self._play_deals(client, player)
                await self._show_standings(client)
            except (asyncio.CancelledError, UnavailableError, EngineError):
                self._say_goodbye()
                raise
            self._say_goodbye()

    async def _read_progress(self, client: Client) -> None:
        """From the server, since other devices play too. After the first time by id, as "weekly" moves on."""
        self._tournament = await client.tournament(self._tournament.tournament_id or self._code)
        for deal, game_id in enumerate(self._tournament.game_ids, 1):
            if not self._games.get(deal, GameView()).HasField("outcome"):
                self._games[deal] = await client.get_view(game_id)

    def _introduce(self, tournament: Tournament) -> None:
        if not steps.to_play(tournament):
            return  # the server is about to say why
        self._screen.print(*terms.introduction(tournament, self._language))
        if tournament.weekly and self._auto and self._screen.console.quiet:
            warning = tournament_terms.SPENDS_THE_WEEK.say(self._language)
            plain_console(stderr=True).print(Text(warning, "yellow"))

    async def _play_deals(self, client: Client, player: Player | None) -> None:
        """Raises PlayerQuit if the player stops before the last has ended."""
        while True:
            view = await self._play_a_deal(client, player)
            if not self._screen.console.quiet:
                await self._show_result(client, view)
            elif was_ended_by_closing(view):
                plain_console(stderr=True).print(Text(LATE.say(self._language), "yellow"))
            if self._is_done:
                return
            if self._keyboard.by_key:
                await self._ask_to_go_on()
            self._screen.print("")

    async def _play_a_deal(self, client: Client, player: Player | None) -> GameView:
        """To its end, or until the player gives it up or the tournament closes."""
        tournament = self._tournament
        seen = await was_shown_to_another(client, tournament, tournament.ended_deals + 1)
        game = await client.start_tournament_deal(tournament.tournament_id, seen=seen)
        self._scene.view = view = game.view
        await note_if_public(client, view)
        await self._read_progress(client)
        try:
            await self._game_loop(game, player, Phrases(client)).run(teaching=False, par=None)
        except PlayerQuit:
            if not view.HasField("outcome"):
                raise
        await self._read_progress(client)
        return view

    async def _show_result(self, client: Client, view: GameView) -> None:
        tournament, deal = self._tournament, view.tournament.deal
        self._screen.draw(Text(WAITING_FOR_PAR.say(self._language), "dim"))
        scored = await _scored(
            Results.of(client, tournament, deal, LINES_SHOWN, DEAL_PATIENCE), DEAL_PATIENCE
        )
        self._screen.draw()
        results = scored or Results(tournament, deal, ListDealResultsResponse(pending=True), [])
        self._screen.print(after_a_deal(results, _points(view), self._language, was_ended_by_closing(view)))

    async def _ask_to_go_on(self) -> None:
        keyboard, tournament = self._keyboard, self._tournament
        words = _NEXT.say(self._language, number=tournament.ended_deals + 1, deals=tournament.deal_count)
        keyboard.discard()
        while True:
            line = await keyboard.line(
                lambda: self._screen.draw("", prompts.typing(Text(words, "bold"), keyboard.typed))
            )
            if line is None or folded(line) in QUIT:
                raise PlayerQuit
            if folded(line) in {"", *YES}:
                return self._screen.draw()

    async def _show_standings(self, client: Client) -> None:
        tournament = self._tournament
        if not (self._is_done or self._as_json):
            return
        wait = LAST_PATIENCE if self._is_done else DEAL_PATIENCE
        with waiting(WAITING_FOR_PAR.say(self._language)):
            self._standings = await _scored(Standings.of(client, tournament, LINES_SHOWN, wait), wait)
        if self._is_done and self._standings:
            self._screen.print("", standings_page(self._standings, self._language))

    def _say_goodbye(self) -> None:
        tournament = self._tournament
        offered = steps.to_play(tournament)
        if tournament.ended_deals and self._standings is None:
            offered |= steps.to_see_the_standings(tournament)
        if finished := [deal for deal, view in self._games.items() if _points(view) is not None]:
            offered |= steps.to_compare(tournament, max(finished))
        next_steps.offer(self._screen.console, offered, self._server, self._language)

    def _summary(self) -> dict[str, object]:
        tournament = self._tournament
        standings = self._standings or Standings(tournament, ListStandingsResponse(), [])
        games = [self._games.get(deal + 1, GameView()) for deal in range(tournament.deal_count)]
        return {
            "code": tournament.code,
            "game_ids": [view.game_id or None for view in games],
            "points": list(map(_points, games)),
            "pars": standings.pars,
            "finished": self._has_ended_every_deal,
            "closed": tournament.closed,
            "own_standing": standings.own and standing_as_json(standings.own),
            "entrants": self._standings and standings.figures.total_size,
        }


def _points(view: GameView) -> int | None:
    return view.totals[view.seat] if view.outcome.ending == ENDING_FINISHED else None


async def _scored(figures: Awaitable[Figures], wait: float) -> Figures | None:
    """None while the scoring service is down, so that the deals can still be played."""
    with suppress(TimeoutError, UnavailableError):
        async with asyncio.timeout(wait + LAST_ANSWER_SECONDS):
            return await figures
    return None
