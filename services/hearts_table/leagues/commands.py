"""What a player can do to a league. Each command gives the league's id, also when it is repeated."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from hearts.internal.v1 import leagues_pb2 as events
from hearts.internal.v1.leagues_pb2 import LeagueEvent
from hearts.v1 import errors_pb2 as reasons
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database, Query, rows
from hearts_runtime.store.ids import derived_id_of_no_game
from hearts_runtime.store.reader import Reader
from hearts_table.leagues.league import MAX_LEAGUES, MAX_MEMBERS, League
from hearts_table.leagues.rows import active_members, count_leagues, lock_leagues, lock_player, record
from hearts_table.lobby.invites import new_code
from hearts_table.store.transactions import receipt_of
from hearts_table.store.writer import RequestKey

Decision = tuple[League, LeagueEvent | None]

_FULL = Message("That league is full: a league has at most {limit} members.")
_TOO_MANY = Message("You are in {limit} leagues, which is the most allowed. Leave one first.")


@dataclass(frozen=True)
class Leagues:
    database: Database
    game_key: bytes

    async def found(self, name: str, key: RequestKey) -> str:
        async def decide(query: Query) -> Decision:
            await _require_room_for_a_league(query, key.player_id)
            league_id = derived_id_of_no_game(self.game_key, f"league {key.player_id} {key.request_id}")
            code = await _free_code(query)
            founded = LeagueEvent(kind=events.LEAGUE_EVENT_KIND_FOUNDED, player_id=key.player_id, code=code)
            return League(league_id, clock.now(), name=name), founded

        return await self._perform(decide, key)

    async def join(self, code: str, key: RequestKey) -> str:
        async def decide(query: Query) -> Decision:
            league = await _locked(query, "code", code)
            if key.player_id in league.members:
                return league, None
            if len(league.members) >= MAX_MEMBERS:
                raise RefusedError(reasons.REASON_LEAGUE_FULL, _FULL.filled(limit=MAX_MEMBERS))
            await _require_room_for_a_league(query, key.player_id)
            return league, LeagueEvent(kind=events.LEAGUE_EVENT_KIND_JOINED, player_id=key.player_id)

        return await self._perform(decide, key)

    async def leave(self, league_id: str, key: RequestKey) -> str:
        async def decide(query: Query) -> Decision:
            league = await _as_a_member(query, league_id, key.player_id)
            return league, LeagueEvent(kind=events.LEAGUE_EVENT_KIND_LEFT, player_id=key.player_id)

        return await self._perform(decide, key)

    async def rename(self, league_id: str, name: str, key: RequestKey) -> str:
        async def decide(query: Query) -> Decision:
            league = await _as_its_owner(query, league_id, key.player_id)
            if name == league.name:
                return league, None
            renamed = LeagueEvent(kind=events.LEAGUE_EVENT_KIND_RENAMED, player_id=key.player_id)
            return league._replace(name=name), renamed

        return await self._perform(decide, key)

    async def remove(self, league_id: str, member_id: str, key: RequestKey) -> str:
        async def decide(query: Query) -> Decision:
            league = await _as_its_owner(query, league_id, key.player_id)
            if member_id == key.player_id or member_id not in league.members:
                raise RefusedError(reasons.REASON_NOT_A_MEMBER)
            return league, LeagueEvent(
                kind=events.LEAGUE_EVENT_KIND_REMOVED,
                player_id=member_id,
                other_player_id=key.player_id,
                code=await _free_code(query),
            )

        return await self._perform(decide, key)

    async def _perform(self, decide: Callable[[Query], Awaitable[Decision]], key: RequestKey) -> str:
        """One transaction, which locks the player and then the league, so that both limits hold."""
        async with self.database.connection() as connection, connection.transaction():
            query = partial(rows, connection)
            if not await lock_player(query, key.player_id):
                raise RefusedError(reasons.REASON_PLAYER_NOT_FOUND)
            if receipt := await receipt_of(Reader(query), key):
                return receipt.stream_id
            league, event = await decide(query)
            await record(connection, league, event, key)
        return league.league_id


async def _locked(query: Query, column: str, value: str) -> League:
    for league in await lock_leagues(query, f"{column} = %s", [value]):
        return league
    raise RefusedError(reasons.REASON_LEAGUE_NOT_FOUND)


async def _as_a_member(query: Query, league_id: str, player_id: str) -> League:
    league = await _locked(query, "league_id", league_id)
    if player_id not in league.members:
        raise RefusedError(reasons.REASON_LEAGUE_NOT_FOUND)
    return league


async def _as_its_owner(query: Query, league_id: str, player_id: str) -> League:
    league = await _as_a_member(query, league_id, player_id)
    if player_id != next(iter(await active_members(query, league)), None):
        raise RefusedError(reasons.REASON_NOT_LEAGUE_OWNER)
    return league


async def _require_room_for_a_league(query: Query, player_id: str) -> None:
    if await count_leagues(query, player_id) >= MAX_LEAGUES:
        raise RefusedError(reasons.REASON_TOO_MANY_LEAGUES, _TOO_MANY.filled(limit=MAX_LEAGUES))


async def _free_code(query: Query) -> str:
    while await query("SELECT FROM hearts.leagues WHERE code = %s", [code := new_code()]):
        pass
    return code
