"""TableService."""

import asyncio
import hmac
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import UUID

from google.protobuf.timestamp_pb2 import Timestamp

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import table_service_pb2 as api
from hearts.v1.game_pb2 import GameView
from hearts_engine.commands import Move, PassCards, PlayCard
from hearts_engine.events import HintGiven
from hearts_engine.record import write_record
from hearts_engine.seats import Seat
from hearts_runtime.database import Database
from hearts_runtime.refusals import RefusedError
from hearts_runtime.rpc import Caller
from hearts_runtime.tasks import in_background
from hearts_runtime.tokens import Tokens
from hearts_table import actions, advice, requests, views
from hearts_table.appends import Request
from hearts_table.hints import Hints
from hearts_table.history import Moment
from hearts_table.listing import list_games
from hearts_table.outbox import Outbox, Outboxes
from hearts_table.players import Players
from hearts_table.reviews import Reviews
from hearts_table.session import Session
from hearts_table.tables import Tables
from hearts_table.watching import Watch
from hearts_wire.times import timestamp


@dataclass(frozen=True)
class TableApi:
    database: Database
    tables: Tables
    players: Players
    hints: Hints
    reviews: Reviews
    outboxes: Outboxes
    tokens: Tokens
    game_key: bytes

    async def CreateGame(self, request: api.CreateGameRequest, caller: Caller) -> api.CreateGameResponse:
        identity = requests.identity(request, caller)
        create = actions.create_game(
            caller.player_id, requests.level(request.level), requests.rules(request.rules)
        )
        game_id = self._game_id_for(identity)
        dealt = await self.tables.perform(game_id, create, identity)
        return api.CreateGameResponse(game=await self._view(game_id, dealt, caller))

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
        names = await self.players.names_at(hinted.game)
        return api.HintResponse(advice=advice.shown(hinted.event.advice, names, caller.language))

    async def GetGame(self, request: api.GetGameRequest, caller: Caller) -> api.GetGameResponse:
        game_id = requests.game_id(request)
        view = await self._view(game_id, await self.tables.latest(game_id), caller)
        return api.GetGameResponse(game=view, server_time=_now())

    async def ListGames(self, request: api.ListGamesRequest, caller: Caller) -> api.ListGamesResponse:
        return await list_games(self.database, caller.player_id, request)

    async def ReplayGame(self, request: api.ReplayGameRequest, caller: Caller) -> api.ReplayGameResponse:
        game_id = requests.game_id(request)
        now = await self.tables.latest(game_id)
        return api.ReplayGameResponse(
            game=await self._view(game_id, now, caller), deals=views.open_deals(now.game)
        )

    async def ExportGame(self, request: api.ExportGameRequest, _: Caller) -> api.ExportGameResponse:
        game = (await self.tables.latest(requests.game_id(request))).game
        if not game.scored:
            raise RefusedError(reasons.REASON_NO_FINISHED_DEAL)
        return api.ExportGameResponse(record=write_record(game.rules, game.scored))

    async def ReviewGame(self, request: api.ReviewGameRequest, caller: Caller) -> api.ReviewGameResponse:
        seat, deal = requests.seat(request), request.deal if request.HasField("deal") else None
        with self.reviews.place_for(caller.player_id):
            if request.HasField("record"):
                # A long record would hold up every game on this replica.
                game = await asyncio.to_thread(requests.recorded_game, request.record)
                names = advice.seat_names(caller.language)
            else:
                game = (await self.tables.latest(requests.game_id(request))).game
                names = await self.players.names_at(game)
            if seat is None:
                seat = game.seat_of(caller.player_id) or 0
            return advice.review(seat, await self.reviews.judge(game, seat, deal), names, caller.language)

    async def Watch(self, request: api.WatchRequest, caller: Caller) -> AsyncIterator[api.WatchResponse]:
        with self.outboxes.open() as outbox:
            async with in_background(outbox.filled_by(self.follow(request, caller, outbox))):
                async for batch in outbox.batches(start_with_heartbeat=False):
                    response = api.WatchResponse(server_time=_now())
                    for result in batch:
                        response.MergeFrom(result.watch)
                    yield response

    async def Session(
        self, batches: AsyncIterable[api.SessionRequest], caller: Caller
    ) -> AsyncIterator[api.SessionResponse]:
        with self.outboxes.open() as outbox:
            async with in_background(
                outbox.filled_by(Session(self, self.tokens, caller, outbox).run(batches))
            ):
                async for results in outbox.batches(start_with_heartbeat=True):
                    yield api.SessionResponse(results=results, server_time=_now())

    async def follow(self, request: api.WatchRequest, caller: Caller, outbox: Outbox, tag: int = 0) -> None:
        await Watch(self.players, caller, request, outbox, tag).run(self.tables)

    def _move(
        self, request: requests.MoveRequest, caller: Caller, move_from: Callable[[Seat], Move]
    ) -> Awaitable[Moment]:
        action = actions.person_moves(caller.player_id, requests.seat(request), move_from)
        return self.tables.perform(requests.game_id(request), action, requests.identity(request, caller))

    async def _view(self, game_id: str, moment: Moment, caller: Caller) -> GameView:
        names = await self.players.names_at(moment.game)
        return views.game_view(moment, views.Viewer(game_id, caller.player_id, caller.language, names))

    def _game_id_for(self, request: Request) -> str:
        """The same for a repeated request on any replica, and not to be guessed without the key."""
        digest = hmac.digest(
            self.game_key, f"game {request.player_id} {request.request_id}".encode(), "sha256"
        )
        return str(UUID(bytes=digest[:16], version=4))


def _now() -> Timestamp | None:
    return timestamp(datetime.now(UTC))
