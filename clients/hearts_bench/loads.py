"""The loads, and the figures that each gives."""

import asyncio
import gc
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeAlias

from hearts_bench.errors import BenchError
from hearts_bench.move_log import moves_in
from hearts_bench.seating import Shape, room_for_connections, seated
from hearts_bench.server import Server, for_each
from hearts_bench.table import Table
from hearts_bench.usage import Usage
from hearts_locales import Message

Figures: TypeAlias = dict[str, Any]

SETTLING_SECONDS = 3
"""Long enough for every socket to have had a heartbeat."""
_GROWING = ("gateway", "table")
"""The processes that hold anything for a table or a socket."""

_LOST = Message("Game {game}, seat {seat}: {fault}.")
_NOT_LOCAL = Message("This load needs a `hearts up` on this machine; name its --data folder.")


class Run(NamedTuple):
    server: Server
    usage: Usage | None
    shape: Shape
    points: int
    seconds: float

    async def games(self) -> Figures:
        """Signing in, seating and checking are not measured. Scoring the games that end is."""
        async with seated(self.server, self.shape, self.points) as seating:
            tables = seating.tables
            with _without_collection(), self._cpu() as cpu:
                began, own_cpu = time.perf_counter(), time.process_time()
                last = await (self._play_paced(tables) if self.shape.pace else self._play_flat_out(tables))
                seconds, own_cpu = time.perf_counter() - began, time.process_time() - own_cpu
                if last:
                    await self.server.wait_for_the_result_of(last.seats[0].guest)
        actions = sum(await for_each(tables, self._checked))
        latencies = sorted(latency for table in tables for latency in table.latencies)
        return {
            "actions": actions,
            "seconds": round(seconds, 2),
            "actions_per_s": round(actions / seconds),
            "p50_ms": round(1000 * latencies[len(latencies) // 2], 2),
            "p99_ms": round(1000 * latencies[len(latencies) * 99 // 100], 2),
            "max_ms": round(1000 * latencies[-1], 2),
            "server_cpu_us_per_action": round(1e6 * sum(cpu.values()) / actions) if cpu else None,
            "cpu_us_per_action": {name: round(1e6 * used / actions) for name, used in cpu.items()},
            "driver_cpu_us_per_action": round(1e6 * own_cpu / actions),
        }

    async def one_table(self) -> Figures:
        figures, pace = await self.games(), self.shape.pace or 0
        return figures | {
            "commit_ms": round(1000 * self.usage.commit_seconds(pace), 2) if self.usage else None
        }

    async def idle(self) -> Figures:
        self._local()
        with self._cpu() as cpu:
            await asyncio.sleep(self.seconds)
        return {
            "server_cpu_percent": round(100 * sum(cpu.values()) / self.seconds, 2),
            "cpu_percent": {name: round(100 * used / self.seconds, 2) for name, used in cpu.items()},
        }

    async def watches(self) -> Figures:
        """The growth includes the watches' connections and their games."""
        before = self._local().resident_bytes()["table"]
        async with seated(self.server, self.shape, self.points) as seating:
            grown = self._local().resident_bytes()["table"] - before
        watches = sum(len(table.seats) for table in seating.tables)
        return {"watches": watches, "table_kb_per_watch": round(grown / watches / 1000, 1)}

    async def memory(self) -> Figures:
        """The tables open on a few shared connections. Then each seat's watch moves to one of its own."""
        self._local()
        async with seated(self.server, Shape(1, gateway=self.shape.gateway), self.points):
            pass  # what a process loads once belongs to no table
        empty = await self._settled_memory()
        async with seated(self.server, self.shape, self.points) as seating:
            with_tables = await self._settled_memory()
            moved = seating.tables[: max(room_for_connections() // self.shape.people, 1)]
            await for_each(moved, seating.give_own_connections)
            with_sockets = await self._settled_memory()
        sockets = len(moved) * self.shape.people
        return {
            "sockets": sockets,
            "kb_per_table": _growth_in_kb(empty, with_tables, self.shape.tables),
            "kb_per_socket": _growth_in_kb(with_tables, with_sockets, sockets),
            "resident_mb": {name: round(with_sockets[name] / 1e6) for name in _GROWING},
        }

    async def _settled_memory(self) -> Counter[str]:
        await asyncio.sleep(min(self.seconds, SETTLING_SECONDS))
        return self._local().resident_bytes()

    async def _play_flat_out(self, tables: list[Table]) -> Table:
        """Gives the last to finish."""
        finished: list[Table] = []

        async def play(table: Table) -> None:
            table.play_flat_out()
            await table.until(lambda: table.is_over)
            finished.append(table)

        await asyncio.gather(*map(play, tables))
        return finished[-1]

    async def _play_paced(self, tables: list[Table]) -> None:
        """A move that is late, for whatever reason, still counts from when it was due."""
        began, pace = time.perf_counter() + 0.1, self.shape.pace or 0
        for move in range(math.ceil(max(self.seconds, pace) / pace * len(tables))):
            due, table = began + pace * move / len(tables), tables[move % len(tables)]
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            # With one table, a late timer is not the server's fault, so a move counts from when it is sent.
            table.owe_a_move(due if len(tables) > 1 else math.inf)
            if all(table.is_over for table in tables):
                break
        for table in tables:
            await table.until_nothing_is_owed()

    async def _checked(self, table: Table) -> int:
        """The number of its moves, once each is found to have been stored, answered and told to all."""
        stored = await self.server.stored_deals(table.game_id, table.seats[0].guest)
        for seat in table.seats:
            for fault in seat.log.faults(stored):
                raise BenchError(
                    _LOST.filled(game=table.game_id, seat=seat.log.seat, fault=fault), "LOST_ACTION"
                )
        return len(list(moves_in(stored)))

    @contextmanager
    def _cpu(self) -> Iterator[dict[str, float]]:
        """Yields a dictionary that holds each process's CPU seconds once the block has ended."""
        used: dict[str, float] = {}
        before = self.usage.cpu_seconds() if self.usage else {}
        yield used
        if self.usage:
            used |= {name: seconds - before[name] for name, seconds in self.usage.cpu_seconds().items()}

    def _local(self) -> Usage:
        if self.usage is None:
            raise BenchError(_NOT_LOCAL)
        return self.usage


def _growth_in_kb(before: Counter[str], after: Counter[str], count: int) -> dict[str, float]:
    return {name: round((after[name] - before[name]) / count / 1000, 1) for name in _GROWING}


@contextmanager
def _without_collection() -> Iterator[None]:
    """The driver's own pauses would count as the server's."""
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
