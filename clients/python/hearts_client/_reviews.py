"""Reviews of any length, of which the server does a part at a time."""

import time
from collections.abc import Callable, Sequence
from typing import TypeAlias

from hearts.v1.advice_pb2 import ReviewedDecision
from hearts.v1.table_service_pb2 import (
    ListMistakesRequest,
    ListMistakesResponse,
    ReviewGameRequest,
    ReviewGameResponse,
)
from hearts_client._errors import RefusedError
from hearts_client._reasons import Reason
from hearts_client._transport.connection import Connection

DEALS_IN_A_PART = 50
WORST_MISTAKES = 3
POINTS_A_WIN = 20
"""As the server ranks mistakes."""
MISTAKES_SECONDS = 30
"""For one answer, which the server means to give in 10."""

OnProgress: TypeAlias = Callable[[ListMistakesResponse], object]


async def mistakes(
    connection: Connection, max_games: int, on_progress: OnProgress | None, timeout: float
) -> ListMistakesResponse:
    request, ends = ListMistakesRequest(max_games=max_games), time.monotonic() + timeout
    while True:
        found = await connection.call_slow(
            lambda channel: channel.table.ListMistakes, request, MISTAKES_SECONDS
        )
        if found.complete or time.monotonic() >= ends:
            return found
        if on_progress:
            on_progress(found)


async def review(connection: Connection, request: ReviewGameRequest, timeout: float) -> ReviewGameResponse:
    async def ask() -> ReviewGameResponse:
        return await connection.call_slow(lambda channel: channel.table.ReviewGame, request, timeout)

    try:
        return await ask()
    except RefusedError as error:
        if error.reason != Reason.REVIEW_TOO_LARGE:
            raise
    first, last = request.deal or 1, request.last_deal or None
    parts, size = list[ReviewGameResponse](), DEALS_IN_A_PART
    while size and (last is None or first <= last):
        request.deal, request.last_deal = first, min(first + size - 1, last or first + size)
        try:
            parts.append(await ask())
            first = request.last_deal + 1
        except RefusedError as refusal:
            if refusal.reason != Reason.DEAL_NOT_FINISHED or not parts:
                raise
            size //= 2
    return _joined(parts)


def _joined(parts: Sequence[ReviewGameResponse]) -> ReviewGameResponse:
    mistakes = sorted((each for part in parts for each in part.mistakes), key=_cost, reverse=True)
    decisions = [each for part in parts for each in part.decisions]
    return ReviewGameResponse(seat=parts[0].seat, decisions=decisions, mistakes=mistakes[:WORST_MISTAKES])


def _cost(mistake: ReviewedDecision) -> float:
    return max(mistake.points_lost, POINTS_A_WIN * mistake.chance_lost)
