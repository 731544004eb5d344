"""TableService: playing a game, and watching it."""

from collections.abc import AsyncIterable, AsyncIterator
from dataclasses import dataclass

from hearts.v1 import table_service_pb2 as api
from hearts_engine.commands import Command, Say, SeatOf
from hearts_runtime.rpc.service import Caller
from hearts_table.api import commands, parsing
from hearts_table.bots.hints import Hints
from hearts_table.games.history import Moment
from hearts_table.games.registry import Games
from hearts_table.streams.outbox import Outbox, Outboxes
from hearts_table.streams.session import SERVER_TIME, Session, Sessions
from hearts_table.streams.watch import Watch
from hearts_table.views import advice
from hearts_table.views.encoding import Field
from hearts_table.views.viewing import Viewing

_WATCH_TIME = Field(api.WatchResponse.SERVER_TIME_FIELD_NUMBER)


@dataclass(frozen=True)
class PlayApi:
    games: Games
    viewing: Viewing
    hints: Hints
    outboxes: Outboxes
    sessions: Sessions

    async def PassCards(self, request: api.PassCardsRequest, caller: Caller) -> api.PassCardsResponse:
        passed = await self._perform(commands.pass_cards(request, caller), request, caller)
        return api.PassCardsResponse(update_number=passed.update)

    async def PlayCard(self, request: api.PlayCardRequest, caller: Caller) -> api.PlayCardResponse:
        played = await self._perform(commands.play_card(request, caller), request, caller)
        return api.PlayCardResponse(update_number=played.update)

    async def ChooseMoon(self, request: api.ChooseMoonRequest, caller: Caller) -> api.ChooseMoonResponse:
        chosen = await self._perform(commands.choose_moon(request, caller), request, caller)
        return api.ChooseMoonResponse(update_number=chosen.update)

    async def Hint(self, request: api.HintRequest, caller: Caller) -> api.HintResponse:
        game_id, turn = parsing.game_id(request), parsing.turn(request)
        hint, game = await self.hints.take(game_id, turn, parsing.request_key(request, caller))
        names = await self.viewing.players.names_at(game)
        return api.HintResponse(advice=advice.hint(hint, game, caller.player_id, names, caller.language))

    async def AddEntropy(self, request: api.AddEntropyRequest, caller: Caller) -> api.AddEntropyResponse:
        await self._perform(commands.add_entropy(request, caller), request, caller)
        return api.AddEntropyResponse()

    async def Say(self, request: api.SayRequest, caller: Caller) -> api.SayResponse:
        say = Say(SeatOf(caller.player_id), parsing.phrase(request.phrase))
        return api.SayResponse(update_number=(await self._perform(say, request, caller)).update)

    def Watch(self, request: api.WatchRequest, caller: Caller) -> AsyncIterator[bytes]:
        return self.outboxes.stream(
            lambda outbox: Watch(self.viewing, caller, request, outbox).run(),
            _WATCH_TIME,
        )

    def Session(self, batches: AsyncIterable[api.SessionRequest], caller: Caller) -> AsyncIterator[bytes]:
        async def serve(outbox: Outbox) -> None:
            outbox.put(b"")  # the greeting
            await Session(self.sessions, caller, outbox).run(batches)

        return self.outboxes.stream(serve, SERVER_TIME)

    async def _perform(self, command: Command, request: parsing.GameRequest, caller: Caller) -> Moment:
        return await self.games.perform(
            parsing.game_id(request), command, parsing.request_key(request, caller)
        )
