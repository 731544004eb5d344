"""The game that a request names by its id, or brings as a record."""

import asyncio

from hearts.v1.table_service_pb2 import ReviewGameRequest, TryAgainRequest
from hearts_engine.game.state import Game
from hearts_runtime.rpc.service import Caller
from hearts_table.api import parsing
from hearts_table.views.viewing import Viewing


async def source_of(
    request: ReviewGameRequest | TryAgainRequest, caller: Caller, viewing: Viewing
) -> tuple[str, Game]:
    """With its id, which is empty for a record. Refused if it is closed to the caller."""
    if not request.HasField("record"):
        game_id = parsing.game_id(request)
        return game_id, (await viewing.latest(game_id, caller)).game
    # A long record would hold up every game on this replica.
    game = await asyncio.to_thread(parsing.recorded_game, request.record)
    await viewing.secrecy.admit_record(caller.player_id, game)
    return "", game
