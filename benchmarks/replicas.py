"""Server CPU and transactions for a move at 1, 2, 4 and 8 table replicas, with each table's seats spread."""

import argparse
import asyncio
from statistics import median

import psycopg
import uvloop

from benchmarks.system import System, system
from hearts_bench.loads import Run
from hearts_bench.seating import Shape
from hearts_bench.server import Server
from hearts_bench.usage import Usage
from hearts_launcher.folder import DataFolder

TABLES, POINTS = 48, 30
REPORTING_SECONDS = 11
"""A connection that has gone idle reports its transactions within this time."""

_TRANSACTIONS = "SELECT xact_commit + xact_rollback FROM pg_stat_database WHERE datname = current_database()"


async def transactions(running: System) -> int:
    await asyncio.sleep(REPORTING_SECONDS)
    with psycopg.connect(running.database_url) as connection:
        [(count,)] = connection.execute(_TRANSACTIONS)
    return int(count)


async def measure(running: System, shape: Shape, rounds: int) -> str:
    """The transactions include those of signing in, seating, scoring and checking, and all the idle ones."""
    replicas = [entry.address for entry in running.roster.entries if entry.name == "table"]
    before, runs = await transactions(running), []
    for _ in range(rounds):
        async with Server(replicas, DataFolder(running.data).secret("operator_key")).opened() as server:
            runs.append(await Run(server, Usage(running.roster), shape, POINTS, seconds=30).games())
    each_move = (await transactions(running) - before) / sum(run["actions"] for run in runs)
    parts = {
        name: median(run["cpu_us_per_action"][name] for run in runs) for name in ("table", "postgres", "nats")
    }
    return (
        f"{each_move:.2f} transactions, {median(run['server_cpu_us_per_action'] for run in runs)} µs {parts}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("replicas", type=int, nargs="*", default=[1, 2, 4, 8])
    parser.add_argument("--together", action="store_true", help="keep each table's seats on one replica")
    parser.add_argument("--pace", type=float, help="seconds between a table's moves; by default, flat out")
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    shape = Shape(TABLES, pace=asked.pace, is_spread=not asked.together)
    for count in asked.replicas:
        with system("--tables", str(count)) as running:
            figures = uvloop.run(measure(running, shape, asked.rounds))
        print(f"{count} replicas, for a move: {figures}", flush=True)


if __name__ == "__main__":
    main()
