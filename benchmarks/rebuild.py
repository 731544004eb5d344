"""Times `hearts admin rebuild` and `verify` on ever more copies of one real game to 100."""

import argparse
import asyncio
import subprocess
import time
from contextlib import suppress

import psutil
import psycopg

from benchmarks.system import HEARTS, System, guest_at, system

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
        return await guest.play(target_score=100)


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
    parser.add_argument("games", type=int, nargs="*", default=[500, 2000], help="the sizes of the store")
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
