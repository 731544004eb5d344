"""A long game's review, against a stand-in that refuses what the server does."""

import grpc
import pytest

from hearts.v1.table_service_pb2 import ReviewGameRequest, ReviewGameResponse
from hearts_client import RefusedError
from hearts_client._reviews import review


class LongGame:
    def __init__(self, deals):
        self.deals = deals

    async def call_slow(self, _method, request, _timeout):
        numbers = range(request.deal or 1, (request.last_deal or request.deal or self.deals) + 1)
        if numbers[-1] > self.deals:
            raise RefusedError(grpc.StatusCode.FAILED_PRECONDITION, "DEAL_NOT_FINISHED", "")
        if len(numbers) > 50:
            raise RefusedError(grpc.StatusCode.INVALID_ARGUMENT, "REVIEW_TOO_LARGE", "")
        decisions = [{"deal": number, "points_lost": number % 50} for number in numbers]
        worst = sorted(decisions, key=lambda each: -each["points_lost"])[:3]
        return ReviewGameResponse(seat=2, decisions=decisions, mistakes=worst)


@pytest.mark.parametrize(
    ("deals", "asked", "judged", "worst"),
    [
        (51, {}, range(1, 52), [49, 48, 47]),
        (100, {}, range(1, 101), [49, 99, 48]),
        (149, {}, range(1, 150), [49, 99, 149]),
        (149, {"deal": 40, "last_deal": 98}, range(40, 99), [49, 48, 98]),
    ],
)
async def test_every_deal_is_judged_once_and_the_worst_mistakes_are_of_all(deals, asked, judged, worst):
    whole = await review(LongGame(deals), ReviewGameRequest(**asked), timeout=1)
    assert (whole.seat, [each.deal for each in whole.decisions]) == (2, list(judged))
    assert [each.deal for each in whole.mistakes] == worst
