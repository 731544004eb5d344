"""The loads, and the figures that each gives."""

import asyncio
import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeAlias

from hearts_bench.errors import BenchError
from hearts_bench.move_log import moves_in
from hearts_bench.seating import Shape, seated
from hearts_bench.server import Server, for_each
from hearts_bench.table import Table
from hearts_bench.usage import Usage
from hearts_locales import Message

Figures: TypeAlias = dict[str, Any]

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
        async with seated(self.server, self.shape, self.points) as tables:
            with _without_collection(), self._cpu() as cpu:
                began = time.perf_counter()
                last = await (self._play_paced(tables) if self.shape.pace else self._play_flat_out(tables))
                seconds = time.perf_counter() - began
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
        async with seated(self.server, self.shape, self.points) as tables:
            grown = self._local().resident_bytes()["table"] - before
        watches = sum(len(table.seats) for table in tables)
        return {"watches": watches, "table_kb_per_watch": round(grown / watches / 1000, 1)}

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

        async def play(place: int, table: Table) -> None:
            due = began + pace * place / len(tables)
            while due < began + max(self.seconds, pace) and not table.is_over:
                await asyncio.sleep(due - time.perf_counter())
                # A timer may fire early. With one table, a late timer is not the server's fault.
                now = time.perf_counter()
                await table.step(min(due, now) if len(tables) > 1 else now)
                due += pace

        await asyncio.gather(*(play(*placed) for placed in enumerate(tables)))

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


@contextmanager
def _without_collection() -> Iterator[None]:
    """The driver's own pauses would count as the server's."""
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
