"""Sets up the tables of a load, and clears them away."""

import asyncio
import resource
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from hearts_bench.errors import BenchError
from hearts_bench.gateway import Gateway
from hearts_bench.grpc_session import GrpcSession
from hearts_bench.server import Guest, Server, for_each
from hearts_bench.session import Session
from hearts_bench.socket_session import SocketSession
from hearts_bench.table import Table
from hearts_locales import Message

SPARE_FILES = 200
"""What a process has open besides the load's connections."""

_TOO_FEW_FILES = Message(
    "This load needs {needed} connections, and the limit on open files leaves room for {room}. "
    "Raise `ulimit -Hn`, or ask for fewer --tables."
)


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
    gateway: Gateway | None = None
    """With one, each connection is a WebSocket to it. By default it is a gRPC stream to a replica."""


class Seating:
    def __init__(self, server: Server, shape: Shape, tasks: asyncio.TaskGroup) -> None:
        self.tables: list[Table] = []
        self._server, self._shape, self._tasks = server, shape, tasks
        self._shared: list[Session] = []
        self._running: list[asyncio.Task[None]] = []

    async def open_table(self, points: int) -> None:
        people = [await self._server.new_guest() for _ in range(self._shape.people)]
        game_id = await self._server.seat(people, points)
        sessions = self._shared_session(people) if self._shape.streams else self._own_sessions(people)
        self.tables.append(table := Table(game_id, people))
        await table.watch(sessions)

    async def give_own_connections(self, table: Table) -> None:
        await table.watch(self._own_sessions([seat.guest for seat in table.seats]))

    async def close(self) -> None:
        await for_each(self.tables, self._close_table)
        for session in self._running:
            session.cancel()

    async def _close_table(self, table: Table) -> None:
        if not table.is_over:
            await self._server.abort(table.game_id)
            await table.until(lambda: table.is_over)

    def _shared_session(self, people: list[Guest]) -> list[Session]:
        if len(self._shared) < (self._shape.streams or 0):
            self._shared.append(self._connect(people[0], self._server.next_replica()))
        return [self._shared[len(self.tables) % len(self._shared)]] * len(people)

    def _own_sessions(self, people: list[Guest]) -> list[Session]:
        first, is_spread = self._server.next_replica(), self._shape.is_spread
        addresses = [first, *(self._server.next_replica() if is_spread else first for _ in people[1:])]
        return [*map(self._connect, people, addresses)]

    def _connect(self, guest: Guest, replica: str) -> Session:
        gateway = self._shape.gateway
        session = (
            SocketSession(gateway) if gateway else GrpcSession(self._server.connect(replica), guest.token)
        )
        self._running.append(self._tasks.create_task(session.run()))
        return session


@asynccontextmanager
async def seated(server: Server, shape: Shape, points: int) -> AsyncIterator[Seating]:
    """Yields once all the tables are dealt and watched. Games still going afterwards are aborted."""
    if (needed := shape.streams or shape.tables * shape.people) > (room := room_for_connections()):
        raise BenchError(_TOO_FEW_FILES.filled(needed=needed, room=room))
    async with asyncio.TaskGroup() as tasks:
        seating = Seating(server, shape, tasks)
        await for_each([points] * shape.tables, seating.open_table)
        yield seating
        await seating.close()


def room_for_connections() -> int:
    most, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if most == resource.RLIM_INFINITY else max(most - SPARE_FILES, 0)
