"""Tournaments, their results and their lines, fetched from the server and shown."""

import json
from dataclasses import dataclass

from rich.console import Group, RenderableType

from hearts.v1.tournament_service_pb2 import Tournament
from hearts_cli.account.sign_in import signed_in
from hearts_cli.display import next_steps
from hearts_cli.display.console import plain_console, waiting
from hearts_cli.errors import CommandError
from hearts_cli.reports.daily.standing_page import WAITING_FOR_PAR
from hearts_cli.reports.leagues.lookup import own_league
from hearts_cli.reports.lines.comparison import Comparison, Line
from hearts_cli.reports.lines.rivals import game_of, means_par
from hearts_cli.reports.lines.showing import show
from hearts_cli.reports.operator.columns import MORE
from hearts_cli.reports.tournaments import steps, terms
from hearts_cli.reports.tournaments.figures import Results, Standings
from hearts_cli.reports.tournaments.results_page import NO_PAR, NO_RESULTS, NOBODY_PLAYED, results_page
from hearts_cli.reports.tournaments.standings_page import standings_page
from hearts_client import Client
from hearts_locales import Language, Message

SCORING_PATIENCE = 30.0

_NONE_IN_THE_LEAGUE = Message("That league has no tournaments yet.")
_KEPT_MOVING = Message("The standings kept changing while they were read, so some entrants may be missing.")
_MAKE_ONE = Message("To open one for your friends:")


@dataclass
class TournamentReporter:
    server: str
    language: Language
    as_json: bool

    def show_terms(self, tournament: Tournament) -> None:
        offered = steps.to_play(tournament) | steps.to_see_the_standings(tournament)
        self._show(terms.tournament_as_json(tournament), terms.terms_page(tournament, self.language), offered)

    async def terms(self, code: str) -> None:
        async with signed_in(self.server, self.language) as client:
            tournament = await client.tournament(code)
        self.show_terms(tournament)

    async def listing(self, league: str | None, weekly: bool, limit: int | None) -> None:
        language = self.language
        async with signed_in(self.server, language) as client:
            league_id = "" if league is None else (await own_league(client, league, language)).league_id
            found = [] if weekly or league_id else [await client.tournament("weekly")]
            async for tournament in client.tournaments(league_id=league_id, weekly=weekly):
                if not found or tournament.tournament_id != found[0].tournament_id:
                    found.append(tournament)
                if limit and len(found) > limit:
                    break
        shown = found[:limit]
        has_more = len(shown) < len(found)
        page = Group(terms.list_page(shown, language), *[MORE.say(language)] * has_more)
        create = ["tournament", "create", *(["--league", league] if league else [])]
        self._show(
            {"tournaments": list(map(terms.tournament_as_json, shown)), "more": has_more},
            page if shown else _NONE_IN_THE_LEAGUE.say(language),
            next(filter(None, map(steps.to_play, shown)), {}) | {_MAKE_ONE: create},
        )

    async def standings(self, code: str, limit: int | None) -> None:
        async with signed_in(self.server, self.language) as client:
            tournament = await client.tournament(code)
            with waiting(WAITING_FOR_PAR.say(self.language)):
                standings = await Standings.of(client, tournament, limit, SCORING_PATIENCE)
        if not standings.is_complete:
            plain_console(stderr=True).print(_KEPT_MOVING.say(self.language), style="yellow")
        offered = steps.to_play(tournament) | steps.to_see_the_results(tournament)
        self._show(standings.as_json(), standings_page(standings, self.language), offered)

    async def results(self, code: str, deal: int, limit: int | None) -> None:
        async with signed_in(self.server, self.language) as client:
            results = await self._results(client, code, deal, limit)
        offered = steps.to_compare(results.tournament, deal) if results.lines else {}
        self._show(results.as_json(), results_page(results, self.language), offered)

    async def compare(self, code: str, deal: int, rival: str, by_step: bool) -> None:
        async with signed_in(self.server, self.language) as client:
            results = await self._results(client, code, deal, 1 if means_par(rival) else None)
            comparison = await self._comparison(client, results, rival)
        await show(comparison, self.language, by_step=by_step, as_json=self.as_json)

    async def _results(self, client: Client, code: str, deal: int, limit: int | None) -> Results:
        tournament = await client.tournament(code)
        with waiting(WAITING_FOR_PAR.say(self.language)):
            return await Results.of(client, tournament, deal, limit, SCORING_PATIENCE)

    async def _comparison(self, client: Client, results: Results, rival: str) -> Comparison:
        """The player's line beside the rival's. One of those alone goes beside par, or else the best does."""
        own, language = results.own, self.language
        if results.is_unplayed:
            raise CommandError(NOBODY_PLAYED.say(language), "NO_FINISHED_DEAL")
        game_ids = [own.game_id] if own and own.HasField("points") else []
        if not means_par(rival):
            game_ids.append(game_of(rival, results.lines, language))
        if not (game_ids := game_ids or [best.game_id for best in results.lines[:1]]):
            raise CommandError(NO_RESULTS.say(language), "NO_FINISHED_DEAL")
        lines = [await Line.of(client, game_id, language) for game_id in dict.fromkeys(game_ids)]
        if len(lines) == 1:
            if results.has_no_par:
                raise CommandError(NO_PAR.say(language), "NO_SUCH_LINE")
            lines.append(await Line.of_par(client, results.figures.par.game_id, language))
        return Comparison(*lines)

    def _show(self, described: dict[str, object], page: RenderableType, offered: steps.Steps) -> None:
        if self.as_json:
            print(json.dumps(described))
            return
        console = plain_console()
        console.print(page, crop=False)
        next_steps.offer(console, offered, self.server, self.language)
