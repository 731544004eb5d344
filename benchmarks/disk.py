"""What a game to 100 takes in all tables and indexes, before and after `hearts admin compact`."""

import argparse
import time
from datetime import timedelta

import uvloop

from benchmarks.store import server_at
from benchmarks.system import System, system
from hearts_bench.loads import Run
from hearts_bench.seating import Shape
from hearts_runtime.store.database import connect, rows
from hearts_scoring.packing import compact
from hearts_scoring.rebuild import rebuild

_ACCOUNTS = """
    SELECT sum(pg_total_relation_size('hearts.' || name))::bigint
    FROM unnest(ARRAY['players', 'credentials', 'inboxes']) AS name
"""


async def bytes_of_accounts(running: System) -> int:
    async with await connect(running.database_url) as connection:
        [(size,)] = await rows(connection, _ACCOUNTS)
    return int(size)


async def measure(running: System, shape: Shape) -> None:
    empty = (await compact(running.database_url, timedelta())).bytes_after
    no_accounts = await bytes_of_accounts(running)
    async with server_at(running).opened() as server:
        await Run(server, None, shape, points=100, seconds=0).games()
    await rebuild(running.database_url)  # so that every game has been scored
    began = time.process_time()
    games, events, before, after, _ = await compact(running.database_url, timedelta())
    seconds = time.process_time() - began
    sizes = before - empty, after - empty, await bytes_of_accounts(running) - no_accounts
    print(
        "{} people, {} events: {:.0f} kB; packed {:.1f} kB, of which {:.1f} kB is their accounts".format(
            shape.people, events // games, *(size / games / 1000 for size in sizes)
        )
    )
    print(f"Packing one took {1000 * seconds / games:.0f} ms of CPU, without PostgreSQL's")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=500, help="each has new players")
    games = max(1, parser.parse_args().games)
    for people in (1, 4):
        with system() as running:
            uvloop.run(measure(running, Shape(games, people, streams=4)))


if __name__ == "__main__":
    main()
