"""What each subcommand of `hearts league` asks of the server, and says."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.league_service_pb2 import League
from hearts.v1.scoring_service_pb2 import SERIES_LEAGUE
from hearts.v1.tournament_service_pb2 import Tournament
from hearts_cli.display.console import plain_console
from hearts_cli.display.next_steps import offer
from hearts_cli.display.text import quoted
from hearts_cli.errors import CommandError
from hearts_cli.reports.leaderboard import Leaderboard
from hearts_cli.reports.leaderboard_page import leaderboard_page
from hearts_cli.reports.leagues.league import is_owner, league_as_json, league_page, list_page, title
from hearts_cli.reports.leagues.lookup import NO_LEAGUE, any_league, other_member, own_league
from hearts_cli.reports.tournaments import terms
from hearts_client import Client
from hearts_locales import Language, Message

_FRIENDS_JOIN = Message("Your friends join with:")
_JOIN = Message("To join it:")
_OPEN_ONE = Message("To open a tournament for the league:")
_SEE_THE_TABLE = Message("To see the league's table:")
_OPEN_TOURNAMENTS = Message("Open tournaments")
_RENAMED = Message("The league is now called {league}.")
_REMOVED = Message("{name} is out of {league}. The old code no longer works, and the new one is {code}.")
_WOULD_END = Message(
    "You are the last member of {league}, so leaving ends it for good. Add --yes to go ahead."
)
_LEFT = Message("You have left {league}.")
_HANDED_OVER = Message("You have left {league}, and {name} owns it now.")
_ENDED = Message("You have left {league}, and it has ended.")


@dataclass(frozen=True)
class LeagueReporter:
    client: Client
    server: str
    language: Language
    as_json: bool

    async def create(self, name: str) -> None:
        league = await self.client.create_league(name)
        steps = {_FRIENDS_JOIN: ["league", "join", league.code], _OPEN_ONE: _opening(league)}
        self._answer(league_as_json(league), self._page(league), steps)

    async def join(self, code: str) -> None:
        await self._show(await self.client.join_league(code))

    async def show(self, typed: str) -> None:
        await self._show(await any_league(self.client, typed, self.language))

    async def list_own(self) -> None:
        leagues = await self.client.leagues()
        page = list_page(leagues, self._own_id, self.language) if leagues else NO_LEAGUE.say(self.language)
        self._answer({"leagues": [league_as_json(league) for league in leagues]}, page)

    async def table(self, typed: str, season: str, page: int, limit: int) -> None:
        league = await own_league(self.client, typed, self.language)
        board = await Leaderboard.of_a_season(
            self.client, SERIES_LEAGUE, season, page, limit, league.league_id
        )
        self._rank(league, board)

    async def daily(self, typed: str, date: str, page: int, limit: int) -> None:
        league = await own_league(self.client, typed, self.language)
        self._rank(league, await Leaderboard.of_a_day(self.client, date, page, limit, league.league_id))

    async def rename(self, typed: str, name: str) -> None:
        league = await own_league(self.client, typed, self.language)
        league = await self.client.rename_league(league.league_id, name)
        self._answer(league_as_json(league), self._sentence(_RENAMED, league))

    async def remove(self, typed: str, who: str) -> None:
        league = await own_league(self.client, typed, self.language)
        member = other_member(league, who, self._own_id, self.language)
        league = await self.client.remove_member(league.league_id, member.player_id)
        said = self._sentence(_REMOVED, league, member.display_name)
        self._answer(league_as_json(league) | {"removed_player_id": member.player_id}, said)

    async def leave(self, typed: str, *, may_end_it: bool) -> None:
        league = await own_league(self.client, typed, self.language)
        others = [member for member in league.members if member.player_id != self._own_id]
        if not (others or may_end_it):
            raise CommandError(self._sentence(_WOULD_END, league).plain, "NOT_CONFIRMED")
        await self.client.leave_league(league.league_id)
        if not others:
            said = self._sentence(_ENDED, league)
        else:
            words = _HANDED_OVER if is_owner(league, self._own_id) else _LEFT
            said = self._sentence(words, league, others[0].display_name)
        self._answer({"league_id": league.league_id, "ended": not others}, said)

    async def _show(self, league: League) -> None:
        page, tournaments = self._page(league), await self._open_tournaments(league)
        if tournaments:
            heading = Text(_OPEN_TOURNAMENTS.say(self.language), "bold")
            page = Group(page, "", heading, terms.list_page(tournaments, self.language))
        steps = {_OPEN_ONE: _opening(league), _SEE_THE_TABLE: ["league", "table", league.code]}
        self._answer(
            league_as_json(league)
            | {"tournaments": [terms.tournament_as_json(each) for each in tournaments]},
            page,
            steps if league.is_member else {_JOIN: ["league", "join", league.code]},
        )

    async def _open_tournaments(self, league: League) -> list[Tournament]:
        """The one that closes soonest first."""
        found: list[Tournament] = []
        if league.is_member:
            async for tournament in self.client.tournaments(league_id=league.league_id):
                if tournament.closed:  # they come by closing time, the latest first
                    break
                found.insert(0, tournament)
        return found

    def _rank(self, league: League, board: Leaderboard) -> None:
        page = leaderboard_page(board, self.language, title(league, self.language))
        self._answer({"league_id": league.league_id, **board.as_json()}, page)

    def _page(self, league: League) -> RenderableType:
        return league_page(league, self._own_id, self.language)

    def _sentence(self, words: Message, league: League, name: str = "") -> Text:
        called = quoted(title(league, self.language))
        return Text(words.say(self.language, league=called, name=quoted(name), code=league.code))

    def _answer(
        self,
        facts: Mapping[str, object],
        page: RenderableType,
        steps: Mapping[Message, Sequence[str]] | None = None,
    ) -> None:
        if self.as_json:
            print(json.dumps(facts))
            return
        console = plain_console()
        console.print(page, crop=False)
        offer(console, dict((steps or {}).items()), self.server, self.language)

    @property
    def _own_id(self) -> str:
        return self.client.player.player_id


def _opening(league: League) -> list[str]:
    return ["tournament", "create", "--league", league.code]
