"""A player who speaks bare gRPC, as a client in another language would."""

import asyncio
from typing import NamedTuple
from uuid import uuid4

import grpc
import pytest
from google.protobuf.message_factory import GetMessageClass
from google.rpc import error_details_pb2, status_pb2

from hearts.v1 import (
    admin_service_pb2,
    bot_service_pb2,
    game_pb2,
    league_service_pb2,
    player_service_pb2,
    scoring_service_pb2,
    table_service_pb2,
    tournament_service_pb2,
)

ONE_DEAL = {"target_score": 1}
"""Rules for a short game: one deal, unless the lowest total is shared."""

RPCS = {
    rpc.name: rpc
    for module in (
        admin_service_pb2,
        bot_service_pb2,
        player_service_pb2,
        table_service_pb2,
        scoring_service_pb2,
        league_service_pb2,
        tournament_service_pb2,
    )
    for service in module.DESCRIPTOR.services_by_name.values()
    for rpc in service.methods
}


class Refused(NamedTuple):
    code: grpc.StatusCode
    reason: str
    message: str


def refusal_in(error: grpc.aio.AioRpcError) -> Refused:
    status = status_pb2.Status.FromString(error.trailing_metadata()["grpc-status-details-bin"])
    info, localized = error_details_pb2.ErrorInfo(), error_details_pb2.LocalizedMessage()
    assert status.details[0].Unpack(info)
    assert status.details[1].Unpack(localized)
    assert (info.domain, status.code) == ("hearts", error.code().value[0])
    return Refused(error.code(), info.reason, localized.message)


async def refusal(call) -> Refused:
    with pytest.raises(grpc.aio.AioRpcError) as caught:
        await call
    return refusal_in(caught.value)


async def drained(stream) -> None:
    while await stream.read():
        pass


async def until(condition):
    """The first true value of an async function, which may meet an outage on the way."""
    async with asyncio.timeout(60):
        while True:
            try:
                if value := await condition():
                    return value
            except grpc.aio.AioRpcError as error:
                if error.code() is not grpc.StatusCode.UNAVAILABLE:
                    raise
            await asyncio.sleep(0.02)


class Guest:
    """`guest.PlayCard(card="2C", ...)` makes that call with the guest's token, and a new request id."""

    def __init__(self, channel, language):
        self.channel, self.language, self.token = channel, language, ""

    @staticmethod
    async def at(channel, known=None, name="", language="en"):
        guest = Guest(channel, language)
        guest.account = known.account if known else await guest.SignInAsGuest(display_name=name)
        guest.token, guest.id = guest.account.access_token.token, guest.account.player.player_id
        return guest

    def as_operator(self, cluster):
        return self.bearing(cluster.settings["operator_key"])

    def bearing(self, token):
        other = Guest(self.channel, self.language)
        other.token = token
        return other

    @property
    def metadata(self):
        return [("accept-language", self.language), ("authorization", f"Bearer {self.token}")]

    def __getattr__(self, name):
        rpc = RPCS[name]
        request, response = GetMessageClass(rpc.input_type), GetMessageClass(rpc.output_type)
        kind = "_".join(
            "stream" if many else "unary" for many in (rpc.client_streaming, rpc.server_streaming)
        )
        path = f"/{rpc.containing_service.full_name}/{name}"
        method = getattr(self.channel, kind)(path, request.SerializeToString, response.FromString)

        def call(timeout=None, **fields):
            if "request_id" in rpc.input_type.fields_by_name:
                fields.setdefault("request_id", str(uuid4()))
            requests = () if rpc.client_streaming else (request(**fields),)
            return method(*requests, metadata=self.metadata, timeout=timeout, wait_for_ready=True)

        return call

    async def new_game(self, **fields):
        return (await self.CreateGame(**fields)).game

    async def view(self, game):
        return (await self.GetGame(game_id=game.game_id)).game

    async def own_turn(self, game):
        """The view once the game waits for this guest alone, or has ended."""

        async def ready():
            view = await self.view(game)
            return view if view.turn.seats == [view.seat] or view.HasField("outcome") else None

        return await until(ready)

    def move(self, view, **fields):
        """Answers the view's turn with its first legal cards."""
        fields = {"game_id": view.game_id, "turn": view.turn.number} | fields
        if view.phase == game_pb2.PHASE_PASSING:
            return self.PassCards(**{"cards": view.hand.legal_cards[:3]} | fields)
        return self.PlayCard(**{"card": view.hand.legal_cards[0]} | fields)

    def hint(self, view, **fields):
        return self.Hint(**{"game_id": view.game_id, "turn": view.turn.number} | fields)

    async def play_until(self, game, stop=lambda view: False):
        """The first view on this guest's turn that `stop` accepts, or else the final one."""
        while not (view := await self.own_turn(game)).HasField("outcome") and not stop(view):
            await self.move(view)
        return view

    async def updates(self, game, after=0):
        """All the updates after a number, up to now."""
        watch = self.Watch(game_id=game.game_id, after_update=after)
        first = await watch.read()
        watch.cancel()
        return list(first.updates)
