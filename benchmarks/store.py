"""What a move costs beside many stored games and without, and in a game's first deal and its tenth."""

import argparse
import time
from statistics import median

import psycopg
import uvloop

from benchmarks.system import System, guest_at, system
from hearts_bench.loads import Run
from hearts_bench.seating import Shape, seated
from hearts_bench.server import Server
from hearts_bench.usage import Usage
from hearts_launcher.folder import DataFolder

SHAPE = Shape(200, streams=4)
ROUNDS = 3

# Each copy has a player of its own. They are left off the list of finished games, so that scoring stays idle.
_COPY = """
    WITH copies AS MATERIALIZED (
        SELECT gen_random_uuid() AS id, gen_random_uuid() AS person FROM generate_series(1, %(games)s)
    ),
    heads AS (
        INSERT INTO hearts.streams
        SELECT id, kind, version, updated_at, ended FROM copies, hearts.streams WHERE stream_id = %(game)s
    ),
    games AS (
        INSERT INTO hearts.games
        SELECT id, created_at, summary FROM copies, hearts.games WHERE game_id = %(game)s
    ),
    seats AS (INSERT INTO hearts.seats SELECT person, id, 0, now(), false FROM copies),
    receipts AS (
        INSERT INTO hearts.receipts
        SELECT id, version, person, request_id, digest FROM copies, original_receipts
    )
    INSERT INTO hearts.events
    SELECT id, version, at, data
    FROM copies, LATERAL (
        SELECT * FROM hearts.events WHERE stream_id = %(game)s AND id IS NOT NULL ORDER BY version
    ) AS original
"""
_KEEP_RECEIPTS = "CREATE TEMP TABLE original_receipts AS TABLE hearts.receipts"
_SIZE = "SELECT pg_database_size(current_database()), max(version) FROM hearts.streams"


async def fill(running: System, games: int) -> None:
    async with guest_at(running.address) as guest:
        game_id = await guest.play(target_score=100)
    with psycopg.connect(running.database_url, autocommit=True) as connection:
        [(empty, events)] = connection.execute(_SIZE)
        connection.execute(_KEEP_RECEIPTS)
        connection.execute("SET synchronous_commit = off")
        for start in range(0, games, 1000):
            connection.execute(_COPY, {"game": game_id, "games": min(1000, games - start)})
        connection.execute("VACUUM ANALYZE")
        connection.execute("CHECKPOINT")
        [(full, _)] = connection.execute(_SIZE)
    print(f"{games:,} games of {events} events: {(full - empty) / games / 1000:.0f} kB each", flush=True)


def server_at(running: System) -> Server:
    return Server([running.address], DataFolder(running.data).secret("operator_key"))


async def cost_of_a_move(running: System) -> int:
    async with server_at(running).opened() as server:
        figures = await Run(server, Usage(running.roster), SHAPE, points=30, seconds=0).games()
    return int(figures["server_cpu_us_per_action"])


async def cost_by_deal(running: System) -> list[int]:
    """All tables move in step, so that all are in the same deal."""
    usage, costs = Usage(running.roster), []
    async with server_at(running).opened() as server, seated(server, SHAPE, points=1000) as seating:
        tables = seating.tables
        for deal in range(1, 11):
            moves, before = 56 if deal % 4 else 52, sum(usage.cpu_seconds().values())
            for _ in range(moves):
                for table in tables:
                    table.owe_a_move(time.perf_counter())
                for table in tables:
                    await table.until_nothing_is_owed()
            costs.append(round(1e6 * (sum(usage.cpu_seconds().values()) - before) / moves / len(tables)))
    return costs


async def compare(empty: System, full: System, games: int) -> None:
    await fill(full, games)
    costs = [(await cost_of_a_move(empty), await cost_of_a_move(full)) for _ in range(ROUNDS)]
    print(f"µs a move, empty and full in turn: {costs}; {median(b / a for a, b in costs):.2f} times")
    megabytes = [round(Usage(each.roster).resident_bytes()["table"] / 1e6) for each in (empty, full)]
    print(f"MB of the table service, empty and full: {megabytes}")
    print(f"µs a move in deals 1 to 10: {await cost_by_deal(full)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=100_000, help="how many to store")
    games = max(1, parser.parse_args().games)
    with system() as empty, system() as full:
        uvloop.run(compare(empty, full, games))


if __name__ == "__main__":
    main()
