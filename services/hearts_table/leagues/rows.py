"""Reading leagues, and storing an event together with the rows that it comes to."""

from datetime import timedelta

from hearts.internal.v1.leagues_pb2 import LeagueEvent
from hearts_runtime import clock
from hearts_runtime.store.database import Connection, Query, Values
from hearts_runtime.store.reader import Reader
from hearts_table.leagues.league import League
from hearts_table.store.transactions import append_or_refuse
from hearts_table.store.writer import Append, RequestKey

_TICK = timedelta(microseconds=1)
_LEAGUES = """
    SELECT league_id::text, created_at, code, name, coalesce(named_by::text, ''), players, times
    FROM hearts.leagues, LATERAL (
        SELECT coalesce(array_agg(player_id::text), '{}'), coalesce(array_agg(joined_at), '{}')
        FROM hearts.league_members WHERE league_id = leagues.league_id
    ) AS members (players, times)
"""
_SAVE = """
    INSERT INTO hearts.leagues
    VALUES (%(league_id)s, %(code)s, %(name)s, nullif(%(named_by)s, '')::uuid, %(created_at)s)
    ON CONFLICT (league_id) DO UPDATE
    SET code = excluded.code, name = excluded.name, named_by = excluded.named_by
"""
_END = "DELETE FROM hearts.leagues WHERE league_id = %s"
_ADD_MEMBER = "INSERT INTO hearts.league_members VALUES (%s, %s, %s)"
_DROP_MEMBER = "DELETE FROM hearts.league_members WHERE league_id = %s AND player_id = %s"
_NOT_BANNED = """
    SELECT player_id::text, display_name FROM hearts.players
    WHERE player_id = ANY(%s::uuid[])
    AND NOT EXISTS (SELECT FROM hearts.bans WHERE player_id = players.player_id)
"""


async def read_leagues(query: Query, clauses: str, values: Values) -> list[League]:
    """`clauses` is the SQL that follows the WHERE of a query on hearts.leagues."""
    return [
        League._make([*facts, dict(zip(players, times, strict=True))])
        for *facts, players, times in await query(f"{_LEAGUES} WHERE {clauses}", values)
    ]


async def lock_leagues(query: Query, condition: str, values: Values) -> list[League]:
    """Until the transaction ends. Lock the player first, as every command does, so that none deadlocks."""
    lock = f"SELECT league_id FROM hearts.leagues WHERE {condition} ORDER BY league_id FOR NO KEY UPDATE"
    locked = [league_id for (league_id,) in await query(lock, values)]
    # A statement that has waited for a lock sees the members as they were before it waited.
    return await read_leagues(query, "league_id = ANY(%s::uuid[])", [locked])


async def lock_player(query: Query, player_id: str) -> bool:
    """Their changes to leagues take turns, also with their erasure. False if there is no such player."""
    return bool(await query("SELECT FROM hearts.players WHERE player_id = %s FOR NO KEY UPDATE", [player_id]))


async def count_leagues(query: Query, player_id: str) -> int:
    return len(await query("SELECT FROM hearts.league_members WHERE player_id = %s", [player_id]))


async def active_members(query: Query, league: League) -> dict[str, str]:
    """The name of each who is not banned, by seniority. The first owns it, so a ban freezes no league."""
    names: dict[str, str] = dict(await query(_NOT_BANNED, [list(league.members)]))
    return {member: names[member] for member in league.by_seniority if member in names}


async def record(
    connection: Connection, league: League, event: LeagueEvent | None, key: RequestKey | None = None
) -> League:
    """The league is locked, or new. With no event, only the request's receipt is stored."""
    league_id, now = league.league_id, clock.now()
    version, last_at = (await Reader.on(connection).heads([league_id])).get(league_id, (0, now))
    at, events = last_at, []
    if event is not None:
        at = max(now, last_at + _TICK)  # seniority must not depend on which replica's clock is ahead
        before, league, events = league, league.after(event, at), [event.SerializeToString()]
        await _save(connection, before, league)
    append = Append(league_id, "league", version, last_at, events, at, ended=not league.members, key=key)
    await append_or_refuse(connection, append)
    return league


async def _save(connection: Connection, before: League, league: League) -> None:
    if not league.members:
        await connection.execute(_END, [league.league_id])
        return
    await connection.execute(_SAVE, league._asdict())
    for player_id, _ in before.members.items() - league.members.items():
        await connection.execute(_DROP_MEMBER, [league.league_id, player_id])
    for player_id, since in league.members.items() - before.members.items():
        await connection.execute(_ADD_MEMBER, [league.league_id, player_id, since])
