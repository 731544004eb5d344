"""TableService: playing a game, and watching it."""

from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable
from dataclasses import dataclass

from google.protobuf.timestamp_pb2 import Timestamp

from hearts.v1 import table_service_pb2 as api
from hearts_engine.events import HintGiven
from hearts_runtime import clock
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.process.tasks import in_background
from hearts_runtime.rpc.service import Caller
from hearts_table import advice, moves, requests
from hearts_table.hints import Hints
from hearts_table.limits import Limits
from hearts_table.outbox import Outbox, Outboxes
from hearts_table.packing import Field
from hearts_table.session import Session
from hearts_table.sights import Sights
from hearts_table.tables import Tables
from hearts_table.watching import Watch
from hearts_wire.times import set_time

_WATCH_TIME = Field(api.WatchResponse.SERVER_TIME_FIELD_NUMBER)
_SESSION_TIME = Field(api.SessionResponse.SERVER_TIME_FIELD_NUMBER)


@dataclass(frozen=True)
class TableApi:
    tables: Tables
    sights: Sights
    hints: Hints
    outboxes: Outboxes
    tokens: Tokens
    limits: Limits

    async def PassCards(self, request: api.PassCardsRequest, caller: Caller) -> api.PassCardsResponse:
        passed = await self.tables.perform(*moves.pass_cards(request, caller))
        return api.PassCardsResponse(update_number=passed.update)

    async def PlayCard(self, request: api.PlayCardRequest, caller: Caller) -> api.PlayCardResponse:
        played = await self.tables.perform(*moves.play_card(request, caller))
        return api.PlayCardResponse(update_number=played.update)

    async def Hint(self, request: api.HintRequest, caller: Caller) -> api.HintResponse:
        game_id, turn = requests.game_id(request), requests.turn(request)
        hinted = await self.hints.take(game_id, turn, requests.identity(request, caller))
        assert isinstance(hinted.event, HintGiven)
        names = await self.sights.players.names_at(hinted.game)
        return api.HintResponse(advice=advice.shown(hinted.event.advice, names, caller.language))

    async def AddEntropy(self, request: api.AddEntropyRequest, caller: Caller) -> api.AddEntropyResponse:
        await self.tables.perform(*moves.add_entropy(request, caller))
        return api.AddEntropyResponse()

    def Watch(self, request: api.WatchRequest, caller: Caller) -> AsyncIterator[bytes]:
        return self._stream(
            lambda outbox: Watch(self.sights, caller, request, outbox.put).run(),
            _WATCH_TIME,
        )

    def Session(self, batches: AsyncIterable[api.SessionRequest], caller: Caller) -> AsyncIterator[bytes]:
        return self._stream(
            lambda outbox: Session(self.sights, self.tokens, self.limits, caller, outbox).run(batches),
            _SESSION_TIME,
        )

    async def _stream(
        self, fill: Callable[[Outbox], Awaitable[None]], server_time: Field
    ) -> AsyncIterator[bytes]:
        now = Timestamp()
        with self.outboxes.open() as outbox:
            async with in_background(outbox.filled_by(fill)):
                while (message := await outbox.next_message()) is not None:
                    set_time(now, clock.now())
                    yield message + server_time.holding(now.SerializeToString())
