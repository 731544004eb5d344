"""Times the replay of one real game to 100, then `hearts admin rebuild` and `verify` on ever more copies."""

import argparse
import asyncio
import subprocess
import time
from contextlib import suppress

import psutil
import psycopg

from benchmarks.system import HEARTS, System, guest_at, report, system
from hearts_engine.game.evolve import fold
from hearts_runtime.store.database import Database
from hearts_runtime.store.reader import EventStore
from hearts_table.history import BEFORE_CREATION, moments_after

_COPY = """
    WITH copies AS MATERIALIZED (
        SELECT number, gen_random_uuid() AS id
        FROM hearts.finished_count, generate_series(total + 1, %(games)s) AS number
    ),
    heads AS (
        INSERT INTO hearts.games (game_id, version, created_at, updated_at, ended, summary)
        SELECT id, version, created_at, updated_at, ended, summary
        FROM copies, hearts.games WHERE game_id = %(game)s
    ),
    events AS (
        INSERT INTO hearts.events
        SELECT id, version, at, data FROM copies, hearts.events WHERE game_id = %(game)s
    ),
    counted AS (UPDATE hearts.finished_count SET total = %(games)s)
    INSERT INTO hearts.finished_games SELECT * FROM copies
"""
_BEHIND = "SELECT 1 FROM hearts_scoring.checkpoint, hearts.finished_count WHERE number < total"


async def one_game(running: System) -> str:
    async with guest_at(running.address) as guest:
        game_id = await guest.play(target_score=100)
    async with Database(running.database_url).opened() as database:
        store, loading, folding = EventStore(database), [], []
        for _ in range(200):
            began = time.perf_counter()
            stream = await store.read(game_id)
            read = time.perf_counter()
            moments_after(BEFORE_CREATION, stream)
            loaded = time.perf_counter()
            fold(event for event, _ in stream)
            loading.append(loaded - began)
            folding.append(read - began + time.perf_counter() - loaded)
    report(f"{len(stream)} events read and replayed", folding)
    report("the same, with every moment, as a table does", loading)
    return game_id


def timed(running: System, command: str) -> str:
    start, peak, cpu = time.perf_counter(), 0, 0.0
    process = psutil.Popen(
        [*HEARTS, "admin", command, "--data", str(running.data)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, process.memory_info().rss)
            cpu = sum(process.cpu_times()[:2])
        time.sleep(0.05)
    assert process.returncode == 0, f"{command} failed"
    return f"{command} {time.perf_counter() - start:.1f} s ({cpu:.1f} s of its own CPU), {peak / 1e6:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="*", default=[1000, 10_000], help="the sizes of the store")
    sizes = sorted(max(1, games) for games in parser.parse_args().games)
    with system() as running, psycopg.connect(running.database_url, autocommit=True) as connection:
        game_id = asyncio.run(one_game(running))
        [(events,)] = connection.execute("SELECT count(*) FROM hearts.events")
        for games in sizes:
            connection.execute(_COPY, {"game": game_id, "games": games})
            while connection.execute(_BEHIND).fetchall():  # so that the scorer takes none of the time
                time.sleep(0.2)
            times = "; ".join(timed(running, command) for command in ("rebuild", "verify"))
            print(f"{games:,} games of {events} events: {times}", flush=True)


if __name__ == "__main__":
    main()
