"""A session on a gRPC stream, as a program has it."""

import asyncio

import grpc

from hearts.v1.table_service_pb2 import (
    SessionCommand,
    SessionRequest,
    SessionResponse,
    Unwatch,
    WatchRequest,
    WatchResponse,
)
from hearts.v1.table_service_pb2_grpc import TableServiceStub
from hearts_bench.server import bearer_metadata
from hearts_bench.session import Listener, Session, ended, refused

LARGEST_BATCH = 500


class GrpcSession(Session):
    """Each seat's watch has a tag, and its moves have the negative of that tag."""

    def __init__(self, channel: grpc.aio.Channel, token: str) -> None:
        self._channel, self._token = channel, token
        self._waiting: list[SessionCommand] = []
        self._wake = asyncio.Event()
        self._listeners: list[Listener] = []
        self._tags: dict[Listener, int] = {}

    def watch(self, seat: Listener, token: str, game_id: str) -> None:
        self._listeners.append(seat)
        self._tags[seat] = tag = len(self._listeners)
        self._send(SessionCommand(tag=tag, watch=WatchRequest(game_id=game_id)), token)

    def unwatch(self, seat: Listener, token: str) -> None:
        self._send(SessionCommand(tag=self._tags.pop(seat), unwatch=Unwatch()), token)

    def move(
        self, seat: Listener, token: str, request_id: str, game_id: str, turn: int, cards: list[str]
    ) -> None:
        command = SessionCommand(tag=-self._tags[seat])
        if len(cards) == 1:
            command.play_card.card = cards[0]
        else:
            command.pass_cards.cards.extend(cards)
        request = command.play_card if len(cards) == 1 else command.pass_cards
        request.request_id, request.game_id, request.turn = request_id, game_id, turn
        self._send(command, token)

    async def run(self) -> None:
        call = TableServiceStub(self._channel).Session(metadata=bearer_metadata(self._token))
        await call.read()  # the greeting, or the reason for a refusal
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._write(call))
            while isinstance(response := await call.read(), SessionResponse):
                for result in response.results:
                    if result.HasField("refusal"):
                        raise refused(result.refusal.message)
                    if (tag := result.tag) < 0:
                        self._listeners[-tag - 1].on_answer()
                    else:
                        _tell(self._listeners[tag - 1], result.watch)
            raise ended()

    def _send(self, command: SessionCommand, token: str) -> None:
        if token != self._token:
            command.token = token
        self._waiting.append(command)
        self._wake.set()

    async def _write(self, call: "grpc.aio.StreamStreamCall[SessionRequest, SessionResponse]") -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            while batch := self._waiting[:LARGEST_BATCH]:
                del self._waiting[:LARGEST_BATCH]
                await call.write(SessionRequest(commands=batch))


def _tell(seat: Listener, news: WatchResponse) -> None:
    if updates := news.updates:
        for update in updates:
            match update.WhichOneof("event"):
                case "card_played":
                    played = update.card_played
                    seat.on_update(update.number, played.seat, played.card)
                case "cards_passed":
                    seat.on_update(update.number, update.cards_passed.seat)
                case _:
                    seat.on_update(update.number)
        seat.on_turn(update.phase, update.turn.number, update.hand.legal_cards)
    elif news.HasField("snapshot"):
        view = news.snapshot
        seat.on_snapshot(view.update_number, len(view.turn.seats))
        seat.on_turn(view.phase, view.turn.number, view.hand.legal_cards)
