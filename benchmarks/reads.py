"""Times what players read, through the table's port, on a store of a million games.

The games are copies of one real game, packed and scored, and dealt out among made-up players.
"""

import argparse
import asyncio
import time
from contextlib import AsyncExitStack
from datetime import date, timedelta
from typing import Any

from google.protobuf.message import Message

from benchmarks.system import Guest, System, guest_at, report, system
from hearts.v1 import scoring_service_pb2 as scoring_api
from hearts.v1 import table_service_pb2 as table_api
from hearts.v1.scoring_service_pb2_grpc import ScoringServiceStub
from hearts.v1.table_service_pb2_grpc import TableServiceStub
from hearts_engine.game.setup import TournamentKind, public_tournament_id
from hearts_runtime.store.database import Connection, connect, rows
from hearts_scoring.packing import compact
from hearts_scoring.rebuild import rebuild

DAY = "2025-01-01"
GAMES_FOR_A_PLAYER = 4
"""In the store, so that with four seats each has sixteen."""
DEVOTED = 100
"""One reader sits in one game of this many."""
READERS = 200
CHUNK = 20_000

_PLAYERS = """
    CREATE TEMP TABLE people AS
    SELECT row_number() OVER () - 1 AS place, player_id FROM (
        SELECT unnest(%(readers)s::uuid[])
        UNION ALL SELECT gen_random_uuid() FROM generate_series(1, %(others)s)
    ) AS everyone (player_id)
"""
# They are left off the list of finished games, so that scoring stays idle.
_GAMES = f"""
    WITH copies AS MATERIALIZED (
        SELECT number, gen_random_uuid() AS id, now() - interval '400 days' + number * interval '30 s' AS at
        FROM generate_series(%(first)s::bigint, %(last)s) AS number
    ),
    sitting AS MATERIALIZED (
        SELECT copies.*, seat, player_id FROM copies CROSS JOIN generate_series(0, 3) AS seat JOIN people
        ON place = CASE WHEN seat = 0 AND number %% {DEVOTED} = 0 THEN 0
            ELSE 1 + (abs(hashint8(number)::bigint) + seat * (%(people)s / 4)) %% %(people)s END
    ),
    heads AS (
        INSERT INTO hearts.streams SELECT id, kind, version, updated_at, ended, NULL, NULL, status
        FROM copies, hearts.streams WHERE stream_id = %(game)s
    ),
    packs AS (
        INSERT INTO hearts.packed_streams SELECT id, pack FROM copies, hearts.packed_streams
        WHERE stream_id = %(game)s
    ),
    games AS (
        INSERT INTO hearts.games SELECT id, at, summary FROM copies, hearts.games WHERE game_id = %(game)s
    ),
    seats AS (INSERT INTO hearts.seats SELECT player_id, id, seat, at, false FROM sitting),
    results AS (
        INSERT INTO hearts_scoring.results SELECT copies.number, id, result
        FROM copies, hearts_scoring.results WHERE results.number = 1
    )
    INSERT INTO hearts_scoring.player_results
    SELECT player_id, number, number %% 4, seat = 0, 10, 65, 0, 2 FROM sitting
"""
_BOARDS = f"""
    INSERT INTO hearts.players SELECT player_id, 'Player ' || place FROM people ON CONFLICT DO NOTHING;
    INSERT INTO hearts_scoring.ratings SELECT player_id, 4000 * random(), 25, 3, 16 FROM people;
    INSERT INTO hearts_scoring.rating_spread
    SELECT period, hundredths, count(*) FROM hearts_scoring.ratings GROUP BY 1, 2;
    INSERT INTO hearts_scoring.attempts
    SELECT player_id, '{DAY}', place, gen_random_uuid(), 1, 26 * random(), false, false, false, true, false,
        false, '{public_tournament_id(TournamentKind.DAILY, date.fromisoformat(DAY))}'
    FROM people;
    INSERT INTO hearts_scoring.spreads
    SELECT tournament_id, deal, points, count(*) FROM hearts_scoring.attempts GROUP BY 1, 2, 3
"""
_SIZE = "SELECT pg_database_size(current_database())"


async def fill(connection: Connection, game_id: str, readers: list[Guest], games: int) -> None:
    people = max(games // GAMES_FOR_A_PLAYER, READERS)
    await connection.execute("SET synchronous_commit = off")
    ids = [reader.player_id for reader in readers]
    await connection.execute(_PLAYERS, {"readers": ids, "others": people + 1 - len(ids)})
    await connection.execute("ALTER TABLE people ADD PRIMARY KEY (place); ANALYZE people")
    for first in range(2, games + 1, CHUNK):
        last = min(first + CHUNK - 1, games)
        await connection.execute(_GAMES, {"first": first, "last": last, "people": people, "game": game_id})
    await connection.execute(_BOARDS)
    await connection.execute("VACUUM ANALYZE")
    [(size,)] = await rows(connection, _SIZE)
    print(f"{games:,} games and {people:,} players take {size / 1e9:.1f} GB", flush=True)


async def time_reads(who: str, readers: list[Guest]) -> None:
    table, scoring = TableServiceStub(readers[0].channel), ScoringServiceStub(readers[0].channel)
    reads: list[tuple[str, Any, Message]] = [
        ("games", table.ListGames, table_api.ListGamesRequest()),
        ("results", scoring.ListResults, scoring_api.ListResultsRequest()),
        ("statistics", scoring.GetStatistics, scoring_api.GetStatisticsRequest()),
        ("ratings", scoring.ListRatings, scoring_api.ListRatingsRequest(page_size=100)),
        ("a day's ranks", scoring.ListDailyRanks, scoring_api.ListDailyRanksRequest(date=DAY, page_size=100)),
    ]
    for name, call, request in reads:
        times = []
        for reader in readers:
            began = time.perf_counter()
            answer = await call(request, metadata=reader.metadata)
            times.append(time.perf_counter() - began)
            assert answer.ByteSize()
        report(f"{who}: {name}", times)


async def measure(running: System, games: int) -> None:
    async with AsyncExitStack() as stack:
        devoted, *others = [
            await stack.enter_async_context(guest_at(running.address)) for _ in range(READERS + 1)
        ]
        game_id = await devoted.play(target_score=100)
        await rebuild(running.database_url)
        await compact(running.database_url, timedelta())
        async with await connect(running.database_url) as connection:
            await fill(connection, game_id, [devoted, *others], games)
        await time_reads(f"{READERS} players, once each", others)
        await time_reads(f"A player of {games // DEVOTED:,} games", [devoted] * READERS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1_000_000, help="each takes about 6 kB of disk")
    games = max(GAMES_FOR_A_PLAYER * READERS, parser.parse_args().games)
    with system() as running:
        asyncio.run(measure(running, games))


if __name__ == "__main__":
    main()
