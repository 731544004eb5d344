"""Times every page of the leaderboards, and how soon a result shows, through the table's port.

The players' results are made up, and entered by scoring's own writer: no games are played for them.
"""

import argparse
import asyncio
import time
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from itertools import islice
from random import Random
from uuid import uuid4

from benchmarks.system import Guest, System, guest_at, report, system
from hearts.v1 import game_pb2
from hearts.v1 import scoring_service_pb2 as api
from hearts.v1.scoring_service_pb2_grpc import ScoringServiceStub
from hearts_engine.game.setup import daily
from hearts_runtime.store.database import Connection, connect, rows
from hearts_scoring.finished import Batch
from hearts_scoring.rated_seats import RatedSeat
from hearts_scoring.results import Scored
from hearts_scoring.schema import LIVE, writing
from hearts_scoring.tables.games import record_next
from hearts_scoring.tables.ratings import rate_from

DAY, SEASON = "2025-01-01", "2025-Q1"
PAGE_SIZE = 100
RATED_GAMES_EACH = 5
FIRST_NUMBER = 10**9
"""Clear of the numbers that real games get."""


def made_up(people: Sequence[str]) -> Iterator[api.GameResult]:
    """An attempt for each, and rated games at random tables of four. The last person always does worst."""
    chance, worst = Random(1), people[-1]
    for person in people:
        seat = api.SeatResult(player_id=person, total=26 if person == worst else chance.randrange(27))
        yield api.GameResult(mode=game_pb2.MODE_DAILY, date=DAY, counted=True, seats=[seat])
    for _ in range(RATED_GAMES_EACH):
        shuffled = chance.sample(people, len(people))
        for start in range(0, len(people), 4):
            table = sorted(shuffled[start : start + 4], key=lambda person: person == worst)
            seats = [api.SeatResult(player_id=person, rank=rank) for rank, person in enumerate(table, 1)]
            yield api.GameResult(mode=game_pb2.MODE_ONLINE, rated=True, seats=seats)


def rated_seats_in(result: api.GameResult) -> list[RatedSeat]:
    return [
        RatedSeat(each.player_id, seat, each.rank, False, True)
        for seat, each in enumerate(result.seats)
        if result.rated
    ]


async def made_up_players(connection: Connection, count: int) -> list[str]:
    people = [str(uuid4()) for _ in range(count)]
    await connection.execute(
        "INSERT INTO hearts.players SELECT id, 'Player ' || left(id::text, 8) FROM unnest(%s::uuid[]) AS id",
        [people],
    )
    return people


async def stop_analyzing(connection: Connection) -> None:
    """The worst case: statistics that describe empty tables."""
    tables = await rows(connection, "SELECT tablename FROM pg_tables WHERE schemaname = %s", [LIVE])
    for table in ("hearts.players", *(f"{LIVE}.{name}" for (name,) in tables)):
        await connection.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = off); ANALYZE {table}")


async def seed(connection: Connection, caller: str, players: int) -> None:
    people = await made_up_players(connection, players - 1)
    day = daily(date.fromisoformat(DAY), datetime.now(UTC))
    results = enumerate(made_up([*people, caller]), FIRST_NUMBER)
    while batch := [
        Scored(number, result, duplicate=day if result.date else None, rated_seats=rated_seats_in(result))
        for number, result in islice(results, 1000)
    ]:
        for game in batch:
            game.result.game_id, game.result.ending = str(uuid4()), game_pb2.ENDING_FINISHED
            game.result.end_time.FromJsonString(f"{DAY}T12:00:00Z")
        async with writing(connection, LIVE) as checkpoint:
            await record_next(connection, Batch(batch, [], {}), checkpoint)


async def time_pages(guest: Guest, players: int, state: str) -> None:
    scoring, metadata = ScoringServiceStub(guest.channel), guest.metadata
    for board in ("Daily", "Rating", "Season"):
        token, lines, times = "", 0, list[float]()
        while token or not times:
            page: api.ListDailyRanksResponse | api.ListRatingsResponse
            start = time.perf_counter()
            if board == "Daily":
                asked = api.ListDailyRanksRequest(date=DAY, page_size=PAGE_SIZE, page_token=token)
                page = await scoring.ListDailyRanks(asked, metadata=metadata)
            else:
                season = SEASON if board == "Season" else ""
                rated = api.ListRatingsRequest(season=season, page_size=PAGE_SIZE, page_token=token)
                page = await scoring.ListRatings(rated, metadata=metadata)
            times.append(time.perf_counter() - start)
            token, lines = page.next_page_token, lines + len(page.ranks)
        assert lines == page.total_size == players
        report(f"{board} page, {state}, own rank {page.own_rank.rank}", times)


async def time_results(guest: Guest, games: int) -> None:
    """From the time on a game's last event, which is taken before its commit, to a reply that has it."""
    scoring, delays = ScoringServiceStub(guest.channel), []
    for _ in range(games):
        game_id, newest = await guest.play(target_score=1), api.GameResult()
        while newest.game_id != game_id:
            history = await scoring.ListResults(api.ListResultsRequest(page_size=1), metadata=guest.metadata)
            newest = history.results[0] if history.results else newest
        delays.append(time.time() - newest.end_time.ToNanoseconds() / 1e9)
    report("From a game's end to its result", delays)


async def time_voids(connection: Connection, players: int) -> None:
    """Rating again from a game, as when it is voided."""
    first, games = FIRST_NUMBER + players, players // 4 * RATED_GAMES_EACH
    for later in sorted({min(games, 1000), games}):
        start = time.perf_counter()
        async with writing(connection, LIVE):
            await rate_from(connection, [first + games - later])
        print(f"Rating again from {later:,} rated games ago: {time.perf_counter() - start:.2f} s", flush=True)


async def measure(running: System, players: int, games: int) -> None:
    async with guest_at(running.address) as guest, await connect(running.database_url) as connection:
        await stop_analyzing(connection)
        scoring = ScoringServiceStub(guest.channel)
        for _ in range(100):
            await scoring.ListDailyRanks(api.ListDailyRanksRequest(date=DAY), metadata=guest.metadata)
            await scoring.ListRatings(api.ListRatingsRequest(), metadata=guest.metadata)

        print(f"Entering {players:,} players ...", flush=True)
        await seed(connection, guest.player_id, players)
        await time_pages(guest, players, "stale statistics")
        await connection.execute("VACUUM ANALYZE")
        await time_pages(guest, players, "vacuumed")
        await time_voids(connection, players)
    async with guest_at(running.address) as newcomer:
        await time_results(newcomer, games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000, help="a multiple of 4")
    parser.add_argument("--games", type=int, default=100, help="real games, to time their results")
    asked = parser.parse_args()
    if asked.players < 4 or asked.players % 4 or asked.games < 1:
        parser.error("--players must be a positive multiple of 4, and --games at least 1")
    with system() as running:
        asyncio.run(measure(running, asked.players, asked.games))


if __name__ == "__main__":
    main()
