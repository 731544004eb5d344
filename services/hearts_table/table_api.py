"""TableService: playing a game, and watching it."""

from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable
from dataclasses import dataclass

from hearts.v1 import table_service_pb2 as api
from hearts_engine.commands import AddEntropy, Move, PassCards, PlayCard
from hearts_engine.events import HintGiven
from hearts_engine.seats import Seat
from hearts_runtime import clock
from hearts_runtime.rpc import Caller
from hearts_runtime.tasks import in_background
from hearts_runtime.tokens import Tokens
from hearts_table import actions, advice, requests
from hearts_table.hints import Hints
from hearts_table.history import Moment
from hearts_table.limits import Limits
from hearts_table.outbox import Outbox, Outboxes
from hearts_table.session import Session
from hearts_table.sights import Sights
from hearts_table.tables import Tables
from hearts_table.watching import Watch
from hearts_wire.times import timestamp


@dataclass(frozen=True)
class TableApi:
    tables: Tables
    sights: Sights
    hints: Hints
    outboxes: Outboxes
    tokens: Tokens
    limits: Limits

    async def PassCards(self, request: api.PassCardsRequest, caller: Caller) -> api.PassCardsResponse:
        turn, cards = requests.turn(request), requests.cards(request.cards)
        passed = await self._move(request, caller, lambda seat: PassCards(seat, turn, cards))
        return api.PassCardsResponse(update_number=passed.update)

    async def PlayCard(self, request: api.PlayCardRequest, caller: Caller) -> api.PlayCardResponse:
        turn, (card,) = requests.turn(request), requests.cards([request.card])
        played = await self._move(request, caller, lambda seat: PlayCard(seat, turn, card))
        return api.PlayCardResponse(update_number=played.update)

    async def Hint(self, request: api.HintRequest, caller: Caller) -> api.HintResponse:
        game_id, turn = requests.game_id(request), requests.turn(request)
        hinted = await self.hints.take(game_id, turn, requests.identity(request, caller))
        assert isinstance(hinted.event, HintGiven)
        names = await self.sights.players.names_at(hinted.game)
        return api.HintResponse(advice=advice.shown(hinted.event.advice, names, caller.language))

    async def AddEntropy(self, request: api.AddEntropyRequest, caller: Caller) -> api.AddEntropyResponse:
        entropy = requests.entropy(request)
        add = actions.person_does(caller.player_id, lambda seat: AddEntropy(seat, request.seed_hash, entropy))
        await self.tables.perform(requests.game_id(request), add, requests.identity(request, caller))
        return api.AddEntropyResponse()

    async def Watch(self, request: api.WatchRequest, caller: Caller) -> AsyncIterator[api.WatchResponse]:
        with self.outboxes.open() as outbox:
            async with in_background(outbox.filled_by(self.follow(request, caller, outbox))):
                async for batch in outbox.batches(start_with_heartbeat=False):
                    response = api.WatchResponse(server_time=timestamp(clock.now()))
                    for result in batch:
                        response.MergeFrom(result.watch)
                    yield response

    async def Session(
        self, batches: AsyncIterable[api.SessionRequest], caller: Caller
    ) -> AsyncIterator[api.SessionResponse]:
        with self.outboxes.open() as outbox:
            async with in_background(
                outbox.filled_by(Session(self, self.tokens, self.limits, caller, outbox).run(batches))
            ):
                async for results in outbox.batches(start_with_heartbeat=True):
                    yield api.SessionResponse(results=results, server_time=timestamp(clock.now()))

    async def follow(self, request: api.WatchRequest, caller: Caller, outbox: Outbox, tag: int = 0) -> None:
        await Watch(self.sights, caller, request, outbox, tag).run()

    def _move(
        self, request: requests.MoveRequest, caller: Caller, move_from: Callable[[Seat], Move]
    ) -> Awaitable[Moment]:
        action = actions.person_does(caller.player_id, move_from, requests.seat(request))
        return self.tables.perform(requests.game_id(request), action, requests.identity(request, caller))
