from types import SimpleNamespace

import pytest

from hearts.v1.game_pb2 import ENDING_FINISHED
from hearts.v1.scoring_service_pb2 import GetDailyResponse
from hearts.v1.table_service_pb2 import ListGamesResponse
from hearts_client._waiting import wait_for_daily

DAY = {"date": "2026-12-25"}
PENDING = GetDailyResponse(day=DAY)
WITH_PAR = GetDailyResponse(day=DAY, par=0)
SCORED = GetDailyResponse(day=DAY, par=0, result={"game_id": "attempt"})


class Server:
    """Scoring gets one step further with each question."""

    def __init__(self, games):
        self.dates = []
        self._steps = iter([PENDING, WITH_PAR, SCORED])
        self.scoring = SimpleNamespace(GetDaily=self._get_daily)
        self.table = SimpleNamespace(ListGames=lambda _: ListGamesResponse(games=games))

    async def call(self, method, request):
        return method(self)(request)

    def _get_daily(self, request):
        self.dates.append(request.date)
        return next(self._steps)


@pytest.mark.parametrize(
    ("game", "awaited"),
    [
        ({"daily": {"day": DAY}, "outcome": {"ending": ENDING_FINISHED}}, SCORED),
        ({"daily": {"day": DAY}}, WITH_PAR),
        ({"daily": {"day": {"date": "2026-12-24"}}, "outcome": {"ending": ENDING_FINISHED}}, WITH_PAR),
    ],
    ids=["ended", "under way", "another day's"],
)
async def test_a_result_is_waited_for_only_if_an_attempt_at_that_day_has_ended(game, awaited):
    assert await wait_for_daily(Server([game]), "", wait=3600) == awaited


async def test_midnight_does_not_change_the_day_that_is_waited_for():
    server = Server([])
    await wait_for_daily(server, "", wait=3600)
    assert server.dates == ["", "2026-12-25"]
