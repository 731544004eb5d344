"""The system under load: the calls that set a load up, and look at what it left behind."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from itertools import cycle
from pathlib import Path
from typing import NamedTuple, TypeVar
from uuid import uuid4

import grpc
from google.protobuf.duration_pb2 import Duration

from hearts.v1.admin_service_pb2 import AbortGameRequest, SeatPlayersRequest
from hearts.v1.admin_service_pb2_grpc import AdminServiceStub
from hearts.v1.game_pb2 import LEVEL_MEDIUM, OpenDeal, Rules, TableOptions
from hearts.v1.player_service_pb2 import SignInAsGuestRequest
from hearts.v1.player_service_pb2_grpc import PlayerServiceStub
from hearts.v1.scoring_service_pb2 import ListResultsRequest
from hearts.v1.scoring_service_pb2_grpc import ScoringServiceStub
from hearts.v1.table_service_pb2 import ReplayGameRequest
from hearts.v1.table_service_pb2_grpc import TableServiceStub
from hearts_bench.errors import BenchError
from hearts_locales import Message

T = TypeVar("T")
Result = TypeVar("Result")

PATIENCE = 30
"""Seconds that the server may take over anything before the run fails."""
_AT_ONCE = 32
_CLOCK = Duration(seconds=3600)  # long enough that no turn times out while tables are set up
# Without a pool of its own, a channel would share its connection with all the others.
_OPTIONS = (("grpc.use_local_subchannel_pool", 1), ("grpc.enable_http_proxy", 0))

_SCORING_STALLED = Message("Scoring has not caught up with the games.")


class Guest(NamedTuple):
    player_id: str
    token: str


def bearer_metadata(token: str) -> tuple[tuple[str, str], ...]:
    return (("authorization", f"Bearer {token}"),)


class Server:
    def __init__(self, addresses: list[str], operator_key: str, ca_file: str | None = None) -> None:
        self._trusted = Path(ca_file).read_bytes() if ca_file else None
        self._addresses = cycle(addresses)
        self._operator = bearer_metadata(operator_key)
        self._channels: list[grpc.aio.Channel] = []
        channel = self.connect(addresses[0])
        self._players, self._admin = PlayerServiceStub(channel), AdminServiceStub(channel)
        self._table, self._scoring = TableServiceStub(channel), ScoringServiceStub(channel)

    @asynccontextmanager
    async def opened(self) -> AsyncIterator["Server"]:
        try:
            yield self
        finally:
            while self._channels:
                await self._channels.pop().close()

    def next_replica(self) -> str:
        return next(self._addresses)

    def connect(self, address: str) -> grpc.aio.Channel:
        if address.startswith("tls://"):
            trust = grpc.ssl_channel_credentials(self._trusted)
            self._channels.append(grpc.aio.secure_channel(address.removeprefix("tls://"), trust, _OPTIONS))
        else:
            self._channels.append(grpc.aio.insecure_channel(address, _OPTIONS))
        return self._channels[-1]

    async def new_guest(self) -> Guest:
        asked = SignInAsGuestRequest(display_name="Bench", no_rate_limits=True)
        guest = await self._players.SignInAsGuest(asked, metadata=self._operator, timeout=PATIENCE)
        return Guest(guest.player.player_id, guest.access_token.token)

    async def seat(self, people: list[Guest], points: int) -> str:
        """A new game's id. Medium fills the seats, and allowing hints keeps the game out of the ratings."""
        asked = SeatPlayersRequest(
            request_id=uuid4().hex,
            player_ids=[person.player_id for person in people] + [""] * (4 - len(people)),
            options=TableOptions(
                rules=Rules(target_score=points), level=LEVEL_MEDIUM, hints_allowed=True, turn_time=_CLOCK
            ),
        )
        return (await self._admin.SeatPlayers(asked, metadata=self._operator, timeout=PATIENCE)).game.game_id

    async def abort(self, game_id: str) -> None:
        asked = AbortGameRequest(request_id=uuid4().hex, game_id=game_id)
        await self._admin.AbortGame(asked, metadata=self._operator, timeout=PATIENCE)

    async def stored_deals(self, game_id: str, guest: Guest) -> list[OpenDeal]:
        """A game leaves the server's memory as it ends, so these come from PostgreSQL."""
        asked, metadata = ReplayGameRequest(game_id=game_id), bearer_metadata(guest.token)
        return list((await self._table.ReplayGame(asked, metadata=metadata, timeout=PATIENCE)).deals)

    async def wait_for_the_result_of(self, guest: Guest) -> None:
        asked, metadata = ListResultsRequest(), bearer_metadata(guest.token)
        for _ in range(10 * PATIENCE):
            if (await self._scoring.ListResults(asked, metadata=metadata, timeout=PATIENCE)).results:
                return
            await asyncio.sleep(0.25)
        raise BenchError(_SCORING_STALLED, "STALLED")


async def for_each(things: Iterable[T], do: Callable[[T], Awaitable[Result]]) -> list[Result]:
    room = asyncio.Semaphore(_AT_ONCE)

    async def in_turn(thing: T) -> Result:
        async with room:
            return await do(thing)

    return await asyncio.gather(*map(in_turn, things))
