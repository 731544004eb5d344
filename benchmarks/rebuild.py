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
from hearts_runtime.store.codec import decode
from hearts_runtime.store.database import Database
from hearts_runtime.store.reader import Reader
from hearts_table.games.history import BEFORE_CREATION, read_after

_COPY = """
    WITH copies AS MATERIALIZED (
        SELECT gen_random_uuid() AS id
        FROM generate_series((SELECT count(*) + 1 FROM hearts.streams), %(games)s)
    ),
    heads AS (
        INSERT INTO hearts.streams
        SELECT id, kind, version, updated_at, ended FROM copies, hearts.streams WHERE stream_id = %(game)s
    ),
    events AS (
        INSERT INTO hearts.events
        SELECT id, version, at, data FROM copies, hearts.events WHERE stream_id = %(game)s
    )
    INSERT INTO hearts.unnumbered_games TABLE copies
"""
_BEHIND = "SELECT 1 FROM hearts_scoring.checkpoint WHERE number < (SELECT count(*) FROM hearts.streams)"


async def one_game(running: System) -> str:
    async with guest_at(running.address) as guest:
        game_id = await guest.play(target_score=100)
    async with Database(running.database_url).opened() as database:
        reader, loading, folding = Reader(database.rows), [], []
        for _ in range(200):
            began = time.perf_counter()
            stream = await reader.events(game_id)
            fold(decode(stored.data) for stored in stream)
            folded = time.perf_counter()
            await read_after(reader, game_id, BEFORE_CREATION)
            folding.append(folded - began)
            loading.append(time.perf_counter() - folded)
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
