"""Replays each league's events, and holds its rows to them."""

from collections.abc import AsyncIterator, Sequence
from functools import partial
from uuid import UUID

from google.protobuf.message import DecodeError

from hearts.internal.v1.leagues_pb2 import LeagueEvent
from hearts_locales import Message
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.store.packs import StoredEvent
from hearts_runtime.store.reader import Reader
from hearts_table.leagues.league import League
from hearts_table.leagues.rows import read_leagues
from hearts_verify.findings import Fault

PAGE = 200

_UNLIKE_ITS_EVENTS = Message("does not agree with the events of league {league}")
_NO_SUCH_PLAYER = Message("names a player who is gone, in league {league}")

_HEADS = f"""
    SELECT stream_id::text, version, ended FROM hearts.streams WHERE kind = 'league' AND stream_id > %s
    ORDER BY streams.stream_id LIMIT {PAGE}
"""
_WITHOUT_A_STREAM = """
    SELECT league_id::text FROM hearts.leagues
    WHERE NOT EXISTS (SELECT FROM hearts.streams WHERE stream_id = league_id AND kind = 'league')
"""
_NAMING_NOBODY = """
    SELECT DISTINCT league_id::text FROM hearts.{table}
    WHERE {column} IS NOT NULL AND NOT EXISTS (SELECT FROM hearts.players WHERE player_id = {table}.{column})
"""


async def league_faults(connection: Connection) -> AsyncIterator[Fault]:
    wrong = [league_id for (league_id,) in await rows(connection, _WITHOUT_A_STREAM)]
    last = str(UUID(int=0))
    while page := await _agreement_after(connection, last):
        wrong += [league_id for league_id, agrees in page.items() if not agrees]
        last = max(page)
    for league_id in wrong:
        yield Fault.of_table("hearts.leagues", _UNLIKE_ITS_EVENTS.filled(league=league_id))
    for table, column in ("leagues", "named_by"), ("league_members", "player_id"):
        for (league_id,) in await rows(connection, _NAMING_NOBODY.format(table=table, column=column)):
            yield Fault.of_table(f"hearts.{table}", _NO_SUCH_PLAYER.filled(league=league_id))


async def _agreement_after(connection: Connection, last: str) -> dict[str, bool]:
    """One snapshot sees each league's events and rows at the same moment."""
    query = partial(rows, connection)
    async with connection.transaction():
        await connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        heads = await query(_HEADS, [last])
        ids = [league_id for league_id, *_ in heads]
        streams = await Reader(query).streams(ids)
        stored = {
            each.league_id: each for each in await read_leagues(query, "league_id = ANY(%s::uuid[])", [ids])
        }
    return {
        league_id: _agrees(stored.get(league_id), streams[league_id], version, has_ended=ended)
        for league_id, version, ended in heads
    }


def _agrees(stored: League | None, stream: Sequence[StoredEvent], version: int, *, has_ended: bool) -> bool:
    if not stream or [event.version for event in stream] != list(range(1, version + 1)):
        return False
    league = League(stored.league_id if stored else "", stream[0].at)
    try:
        for event in stream:
            league = league.after(LeagueEvent.FromString(event.data), event.at)
    except (DecodeError, ValueError):
        return False
    if stored is None:
        return has_ended and not league.members
    name = stored.name if league.named_by else ""  # the events say only whether it has one
    return not has_ended and stored == league._replace(name=name)
