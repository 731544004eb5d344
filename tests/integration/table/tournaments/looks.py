"""Ways of looking at a game."""

import asyncio
from datetime import UTC, datetime

import grpc

from hearts.v1.errors_pb2 import Reason
from hearts.v1.table_service_pb2 import SessionRequest
from hearts_engine.game.evolve import fold
from tests.integration.guest import refusal_in

NOON = datetime(2031, 3, 1, 12, tzinfo=UTC)


def moves(cluster, game):
    """The passes by seat, since they are made in any order, and then the cards."""
    deal = fold(cluster.events(game)).deal
    return deal.passes, list(deal.board.plays())


async def every_route(player, game):
    """How each way of looking at a game comes out: "open", or the reason for refusing."""

    async def in_a_session():
        session = player.Session()
        await session.write(
            SessionRequest(commands=[{"watch": {"game_id": game.game_id, "after_update": 0}}])
        )
        await session.done_writing()
        [result] = [result async for batch in session for result in batch.results]
        return Reason.Name(result.refusal.reason).removeprefix("REASON_") if result.refusal.reason else "open"

    async def outcome(call):
        try:
            await call
        except grpc.aio.AioRpcError as error:
            return refusal_in(error).reason
        return "open"

    calls = (
        player.GetGame(game_id=game.game_id),
        player.ReplayGame(game_id=game.game_id),
        player.ExportGame(game_id=game.game_id),
        player.ReviewGame(game_id=game.game_id),
        player.Watch(game_id=game.game_id).read(),
        player.Watch(game_id=game.game_id, after_update=0).read(),
    )
    return {await in_a_session(), *await asyncio.gather(*map(outcome, calls))}
