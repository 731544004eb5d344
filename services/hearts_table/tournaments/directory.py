"""Finding weekly and private tournaments, and showing them to a caller. A daily is asked for by its date."""

import re
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import tournament_service_pb2 as api
from hearts_engine.game.setup import TournamentKind
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.leagues import own_league_id
from hearts_runtime.rpc.fields import TimePages, uuid_from
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.seasons import Season
from hearts_runtime.store.database import Database
from hearts_runtime.store.ids import NOT_A_GAME
from hearts_runtime.tournaments import Tournament, entries_of, read_tournaments
from hearts_table.accounts.limits import Limits
from hearts_table.accounts.players import Players
from hearts_table.lobby.invites import code_in
from hearts_table.tournaments.opening import Openings
from hearts_wire.enums import LEVELS
from hearts_wire.rules import rules_message
from hearts_wire.times import timestamp

_WEEK = re.compile(r"([0-9]{4})[- ]?W([0-9]{1,2})")
_PAGES = TimePages()
_OWN_LEAGUES = "SELECT league_id::text FROM hearts.league_members WHERE player_id = %s"
_ENTERED = "SELECT tournament_id FROM hearts.tournament_players WHERE player_id = %(player_id)s"
_OF_OWN_LEAGUES = """
    SELECT tournament_id FROM hearts.league_members JOIN hearts.tournaments USING (league_id)
    WHERE player_id = %(player_id)s
"""
_PAGE = """
    (cutoff, tournament_id) < (%(cutoff)s, %(id)s) ORDER BY cutoff DESC, tournaments.tournament_id DESC
    LIMIT %(limit)s
"""
_NOT_A_CODE = Message(
    "That is not a tournament's code. A code has eight letters and digits. For the public tournament, give "
    "weekly, or a week such as 2026-W05."
)
_NO_SUCH_WEEK = Message("No tournament has been opened for that week.")


@dataclass(frozen=True)
class Directory:
    database: Database
    openings: Openings
    players: Players
    limits: Limits
    public_url: str | None

    async def named(self, typed: str, caller: Caller) -> Tournament:
        """By its code, its week, its id, or as "weekly"."""
        name = typed[:64].strip().upper()
        if name == "WEEKLY":
            return await self.openings.this_week()
        if week := _WEEK.fullmatch(name):
            await self.openings.this_week()
            return await self._with("code", f"{week[1]}-W{week[2]:0>2}", _NO_SUCH_WEEK)
        if name.startswith(NOT_A_GAME):
            return await self._with("tournament_id", uuid_from(name, reasons.REASON_TOURNAMENT_NOT_FOUND))
        if not (code := code_in(name)):
            raise RefusedError(reasons.REASON_INVALID_INVITE_CODE, _NOT_A_CODE)
        with self.limits.guessing(caller):
            return await self._with("code", code)

    async def _with(self, column: str, value: str, otherwise: Message | None = None) -> Tournament:
        found = await read_tournaments(self.database.rows, f"{column} = %s AND kind <> 'daily'", [value])
        if not found:
            raise RefusedError(reasons.REASON_TOURNAMENT_NOT_FOUND, otherwise)
        return found[0]

    async def page(self, request: api.ListTournamentsRequest, player_id: str) -> api.ListTournamentsResponse:
        values: dict[str, object] = {"player_id": player_id}
        if request.weekly:
            await self.openings.this_week()
            which = "kind = 'weekly'"
        elif request.league_id:
            values["league_id"] = await own_league_id(self.database.rows, request.league_id, player_id)
            which = "league_id = %(league_id)s"
        else:
            which = f"tournament_id IN ({_ENTERED} UNION {_OF_OWN_LEAGUES})"
        return await self._page(which, values, request, player_id)

    async def all_of(self, player_id: str) -> AsyncIterator[api.Tournament]:
        """Those that they have made or begun."""
        request = api.ListTournamentsRequest(page_size=100)
        while True:
            page = await self._page(
                f"tournament_id IN ({_ENTERED})", {"player_id": player_id}, request, player_id
            )
            for tournament in page.tournaments:
                yield tournament
            request.page_token = page.next_page_token
            if not request.page_token:
                return

    async def _page(
        self, which: str, values: dict[str, object], request: api.ListTournamentsRequest, player_id: str
    ) -> api.ListTournamentsResponse:
        cutoff, after_id, size = _PAGES.asked_by(request)
        values = values | {"cutoff": cutoff, "id": after_id, "limit": size + 1}
        found = await read_tournaments(self.database.rows, f"{which} AND {_PAGE}", values)
        last = found[size - 1] if len(found) > size else None
        return api.ListTournamentsResponse(
            tournaments=await self.shown(found[:size], player_id),
            next_page_token=_PAGES.token(last.cutoff, last.tournament_id) if last else "",
        )

    async def shown(self, tournaments: Sequence[Tournament], player_id: str) -> list[api.Tournament]:
        entries = await entries_of(self.database.rows, player_id, tournaments)
        names = (await self.players.names_of(each.maker_id for each in tournaments)).people
        leagues = {league_id for (league_id,) in await self.database.rows(_OWN_LEAGUES, [player_id or None])}
        return [
            api.Tournament(
                tournament_id=each.tournament_id,
                code=each.code,
                name=each.name,
                weekly=each.kind is TournamentKind.WEEKLY,
                deal_count=each.deal_count,
                rules=rules_message(each.rules),
                level=LEVELS.numbers[each.level],
                create_time=timestamp(each.created_at),
                close_time=timestamp(each.cutoff),
                closed=clock.now() > each.cutoff,
                season=Season.of(each.date).name,
                maker_id=each.maker_id,
                maker_name=names.get(each.maker_id, ""),
                league_id=each.league_id if each.league_id in leagues else "",
                link=f"{self.public_url}/#/tournament/{each.code}" if self.public_url else "",
                game_ids=entry.game_ids,
                ended_deals=entry.ended_deals,
            )
            for each, entry in zip(tournaments, entries, strict=True)
        ]
