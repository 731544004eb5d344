"""Times every page of a large tournament's standings, and season tables, through the table's port.

The caller really plays the tournament. The others' results are made up, and entered by scoring's own writer.
"""

import argparse
import asyncio
import time
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count
from random import Random
from typing import Any
from uuid import uuid4

from benchmarks.leaderboard import FIRST_NUMBER, PAGE_SIZE, made_up_players, stop_analyzing
from benchmarks.system import Guest, System, guest_at, report, system
from hearts.v1 import scoring_service_pb2 as api
from hearts.v1.game_pb2 import ENDING_FINISHED, LEVEL_EASY
from hearts.v1.league_service_pb2 import CreateLeagueRequest
from hearts.v1.league_service_pb2_grpc import LeagueServiceStub
from hearts.v1.scoring_service_pb2_grpc import ScoringServiceStub
from hearts.v1.tournament_service_pb2 import CreateTournamentRequest, StartTournamentDealRequest
from hearts.v1.tournament_service_pb2_grpc import TournamentServiceStub
from hearts_bench.usage import Usage
from hearts_engine.game.setup import TournamentKind
from hearts_runtime.process.tasks import in_background
from hearts_runtime.seasons import Season
from hearts_runtime.store.database import Connection, connect, rows
from hearts_runtime.tournaments import MAX_DEALS
from hearts_scoring.attempts import Attempt
from hearts_scoring.schema import LIVE, writing
from hearts_scoring.scorecard import sheet_of_season, written
from hearts_scoring.tables.attempts import record_attempts
from hearts_table.tournaments.opening import MAX_IN_A_LEAGUE, WEEKLY_DEALS

RESULTS_A_SECOND = 20
READS = 300
SEASON, DAYS, WEEKS = Season(2024, 3), 92, 14
MEMBERS = 100

_JOIN = "INSERT INTO hearts.league_members SELECT %s, unnest(%s::uuid[]), now() ON CONFLICT DO NOTHING"
_HOLD = """
    INSERT INTO hearts.tournaments
    SELECT gen_random_uuid(), 'private', place, %s, now(), %s, '', 'easy', '', %s, NULL, '', now()
    FROM generate_series(1, %s) AS place RETURNING tournament_id::text
"""

_chance, _numbers = Random(1), count(FIRST_NUMBER)


def made_up(tournament_id: str, player_id: str, deal: int) -> Attempt:
    which = tournament_id, deal, MAX_DEALS, TournamentKind.PRIVATE, SEASON.first_day
    game = next(_numbers), str(uuid4()), ENDING_FINISHED, _chance.randrange(27)
    return Attempt(player_id, *which, *game, assisted=False, practice=False, late=False, by_program=False)


async def played_tournament(guest: Guest) -> str:
    tournaments, metadata = TournamentServiceStub(guest.channel), guest.metadata
    asked = CreateTournamentRequest(request_id=str(uuid4()), deal_count=MAX_DEALS, level=LEVEL_EASY)
    tournament_id = (await tournaments.CreateTournament(asked, metadata=metadata)).tournament.tournament_id
    for _ in range(MAX_DEALS):
        start = StartTournamentDealRequest(request_id=str(uuid4()), tournament=tournament_id)
        await guest.finish((await tournaments.StartTournamentDeal(start, metadata=metadata)).game)
    return tournament_id


async def enter(connection: Connection, tournament_id: str, people: Sequence[str]) -> None:
    for first in range(0, len(people), 100):
        some, deals = people[first : first + 100], range(1, MAX_DEALS + 1)
        async with writing(connection, LIVE):
            await record_attempts(
                connection, [made_up(tournament_id, each, deal) for each in some for deal in deals]
            )


async def keep_entering(connection: Connection, tournament_id: str) -> None:
    """Newcomers' results, one in each transaction."""
    while True:
        [newcomer] = await made_up_players(connection, 1)
        for deal in range(1, MAX_DEALS + 1):
            pause = asyncio.create_task(asyncio.sleep(1 / RESULTS_A_SECOND))
            async with writing(connection, LIVE):
                await record_attempts(connection, [made_up(tournament_id, newcomer, deal)])
            await pause


async def fill(connection: Connection, sheet: str, deal_count: int, held: int, people: Iterable[str]) -> None:
    """Everyone has played every deal. A season's table reads only scorecards, so only those are made up."""
    async with connection.cursor().copy(f"COPY {LIVE}.scorecards FROM STDIN") as copy:
        for person in people:
            points = written(_chance.choices(range(27), k=deal_count * held))
            await copy.write_row((sheet, deal_count, person, False, points))


async def full_league(connection: Connection, guest: Guest, members: Sequence[str]) -> str:
    asked = CreateLeagueRequest(request_id=str(uuid4()), name="Benchmark")
    created = await LeagueServiceStub(guest.channel).CreateLeague(asked, metadata=guest.metadata)
    league_id = created.league.league_id
    await connection.execute(_JOIN, [league_id, members])
    for (held,) in await rows(connection, _HOLD, [SEASON.first_day, MAX_DEALS, league_id, MAX_IN_A_LEAGUE]):
        await fill(connection, held, MAX_DEALS, 1, members)
    return league_id


async def time_pages(usage: Usage, guest: Guest, what: str, call: Any, request: Any) -> None:
    """Page after page, and round again."""
    times, before = [], sum(usage.cpu_seconds().values())
    request.page_size = PAGE_SIZE
    for _ in range(READS):
        start = time.perf_counter()
        page = await call(request, metadata=guest.metadata)
        times.append(time.perf_counter() - start)
        assert any(field.name.startswith("own_") for field, _ in page.ListFields())
        request.page_token = page.next_page_token
    cpu = (sum(usage.cpu_seconds().values()) - before) / READS
    report(f"{what}, {page.total_size:,} lines", times, f"  server CPU {1000 * cpu:5.1f} ms")


async def measure(running: System, players: int) -> None:
    async with guest_at(running.address) as guest, await connect(running.database_url) as connection:
        scoring, timed = ScoringServiceStub(guest.channel), partial(time_pages, Usage(running.roster), guest)
        print(f"Playing {MAX_DEALS} deals, and entering {players:,} players ...", flush=True)
        await stop_analyzing(connection)
        cup = await played_tournament(guest)
        people = [guest.player_id, *await made_up_players(connection, players - 1)]
        await enter(connection, cup, people[1:])

        standings = partial(api.ListStandingsRequest, tournament_id=cup)
        while (await scoring.ListStandings(standings(), metadata=guest.metadata)).pending:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await timed("Standings, stale statistics", scoring.ListStandings, standings())
        await connection.execute("VACUUM ANALYZE")
        await timed("Standings, vacuumed", scoring.ListStandings, standings())
        async with await connect(running.database_url) as own, in_background(keep_entering(own, cup)):
            await timed("Standings, as results arrive", scoring.ListStandings, standings())
        await timed("A deal", scoring.ListDealResults, api.ListDealResultsRequest(tournament_id=cup, deal=1))

        await fill(connection, sheet_of_season(SEASON, TournamentKind.DAILY), 1, DAYS, people)
        await fill(connection, sheet_of_season(SEASON, TournamentKind.WEEKLY), WEEKLY_DEALS, WEEKS, people)
        league_id = await full_league(connection, guest, people[:MEMBERS])
        season = partial(api.ListSeasonRanksRequest, season=SEASON.name)
        for what, request in (
            ("dailies", season(series=api.SERIES_DAILY)),
            ("weeklies", season(series=api.SERIES_WEEKLY)),
            ("league", season(series=api.SERIES_LEAGUE, league_id=league_id)),
        ):
            await timed(f"A season's {what}", scoring.ListSeasonRanks, request)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=10_000)
    players = max(1, parser.parse_args().players)
    with system() as running:
        asyncio.run(measure(running, players))


if __name__ == "__main__":
    main()
