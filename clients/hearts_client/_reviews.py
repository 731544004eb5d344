"""Reviews of any length, of which the server does 50 deals at a time."""

from collections.abc import Sequence

from hearts.v1.table_service_pb2 import ReviewGameRequest, ReviewGameResponse
from hearts_client._errors import RefusedError
from hearts_client._transport.connection import Connection

DEALS_IN_A_PART = 50
WORST_MISTAKES = 3


async def review(connection: Connection, request: ReviewGameRequest, timeout: float) -> ReviewGameResponse:
    async def ask() -> ReviewGameResponse:
        return await connection.call_slow(lambda channel: channel.table.ReviewGame, request, timeout)

    try:
        return await ask()
    except RefusedError as error:
        if error.reason != "REVIEW_TOO_LARGE":
            raise
    first, last = request.deal or 1, request.last_deal or None
    parts, size = list[ReviewGameResponse](), DEALS_IN_A_PART
    while size and (last is None or first <= last):
        request.deal, request.last_deal = first, min(first + size - 1, last or first + size)
        try:
            parts.append(await ask())
            first = request.last_deal + 1
        except RefusedError as error:
            if error.reason != "DEAL_NOT_FINISHED" or not parts:
                raise
            size //= 2
    return _joined(parts)


def _joined(parts: Sequence[ReviewGameResponse]) -> ReviewGameResponse:
    mistakes = sorted((each for part in parts for each in part.mistakes), key=lambda each: -each.points_lost)
    decisions = [each for part in parts for each in part.decisions]
    return ReviewGameResponse(seat=parts[0].seat, decisions=decisions, mistakes=mistakes[:WORST_MISTAKES])
