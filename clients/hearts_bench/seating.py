"""Sets up the tables of a load, and clears them away."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from hearts_bench.server import Guest, Server, for_each
from hearts_bench.session import Session
from hearts_bench.table import Table


class Shape(NamedTuple):
    tables: int
    people: int = 4
    """At each table."""
    streams: int | None = None
    """How many the people share. By default each has a connection of their own."""
    pace: float | None = None
    """Seconds from one move of a table to its next. By default they play flat out."""
    is_spread: bool = False
    """Whether each of a table's connections goes to another replica. By default they go to one."""


@asynccontextmanager
async def seated(server: Server, shape: Shape, points: int) -> AsyncIterator[list[Table]]:
    """Yields the tables once all are dealt and watched. Games still going afterwards are aborted."""
    shared: list[Session] = []
    tables: list[Table] = []
    streams: list[asyncio.Task[None]] = []

    def session_for(guest: Guest, address: str) -> Session:
        session = Session(server.connect(address), guest.token)
        streams.append(tasks.create_task(session.run()))
        return session

    async def open_table(place: int) -> None:
        people = [await server.new_guest() for _ in range(shape.people)]
        game_id, address = await server.seat(people, points), server.next_replica()
        if len(shared) < (shape.streams or 0):
            shared.append(session_for(people[0], address))
        addresses = [address, *(server.next_replica() if shape.is_spread else address for _ in people[1:])]
        sessions = (
            [shared[place % len(shared)]] * len(people) if shared else [*map(session_for, people, addresses)]
        )
        tables.append(table := Table(game_id, people, sessions))
        for seat in table.seats:
            seat.watch()
        await table.until(lambda: table.is_watched)

    async def close_table(table: Table) -> None:
        if not table.is_over:
            await server.abort(table.game_id)
            await table.until(lambda: table.is_over)

    async with asyncio.TaskGroup() as tasks:
        await for_each(range(shape.tables), open_table)
        yield tables
        await for_each(tables, close_table)
        for stream in streams:
            stream.cancel()
