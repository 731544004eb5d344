"""Finding leagues, and showing them to a caller."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import league_service_pb2 as api
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_table.leagues.league import League
from hearts_table.leagues.rows import active_members, read_leagues
from hearts_wire.times import timestamp

_OWN = "league_id IN (SELECT league_id FROM hearts.league_members WHERE player_id = %s)"


@dataclass(frozen=True)
class LeagueDirectory:
    database: Database
    public_url: str | None

    async def with_code(self, code: str, player_id: str) -> api.League:
        return await self._one("code = %s", [code], player_id)

    async def with_id(self, league_id: str, player_id: str) -> api.League:
        """For members only, or one who was removed could learn the new code."""
        return await self._one(f"league_id = %s AND {_OWN}", [league_id, player_id], player_id)

    async def all_of(self, player_id: str) -> AsyncIterator[api.League]:
        leagues = await read_leagues(self.database.rows, _OWN, [player_id])
        for league in sorted(leagues, key=lambda each: each.members[player_id]):
            yield await self._shown(league, player_id)

    async def _one(self, condition: str, values: list[str], player_id: str) -> api.League:
        for league in await read_leagues(self.database.rows, condition, values):
            return await self._shown(league, player_id)
        raise RefusedError(reasons.REASON_LEAGUE_NOT_FOUND)

    async def _shown(self, league: League, player_id: str) -> api.League:
        names = await active_members(self.database.rows, league)
        shown = api.League(
            code=league.code,
            name=league.name,
            member_count=len(names),
            link=f"{self.public_url}/#/league/{league.code}" if self.public_url else "",
            create_time=timestamp(league.created_at),
        )
        if player_id in league.members:
            shown.league_id, shown.is_member = league.league_id, True
            for place, (member, name) in enumerate(names.items()):
                since = timestamp(league.members[member])
                shown.members.add(player_id=member, display_name=name, owner=place == 0, join_time=since)
        return shown
