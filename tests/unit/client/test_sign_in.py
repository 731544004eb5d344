"""The pace of the device flow, on a clock that the test turns."""

import time
from datetime import timedelta
from types import SimpleNamespace

import pytest

from hearts.v1.player_service_pb2 import BeginDeviceSignInResponse, FinishSignInResponse
from hearts_client import RefusedError, _sign_in
from hearts_client._settings import Settings

PENDING, SLOW_DOWN = FinishSignInResponse(pending=True), FinishSignInResponse(pending=True, slow_down=True)
DONE = FinishSignInResponse(credential="new")


@pytest.fixture
def pauses(monkeypatch):
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(_sign_in, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(_sign_in, "time", SimpleNamespace(time=time.time, monotonic=lambda: sum(pauses)))
    return pauses


async def sign_in(lifetime, *answers):
    expire_time = {"seconds": int(time.time()) + lifetime}
    script = iter(
        [BeginDeviceSignInResponse(expire_time=expire_time, interval=timedelta(seconds=30)), *answers]
    )

    async def call(*_, **__):
        return next(script)

    settings = Settings("127.0.0.1:1", None, "en", 1, 1, None)
    return await _sign_in.by_device_code(SimpleNamespace(call=call, credential="", settings=settings), id)


async def test_it_asks_at_the_interval_and_more_slowly_each_time_that_it_is_told_to(pauses):
    assert await sign_in(600, PENDING, SLOW_DOWN, PENDING, SLOW_DOWN, DONE) == DONE
    assert pauses == [30, 30, 35, 35, 40]


async def test_it_gives_up_once_the_code_has_expired(pauses):
    with pytest.raises(RefusedError, match="expired"):
        await sign_in(80, *[PENDING] * 9)
    assert pauses == [30] * 3


@pytest.mark.usefixtures("pauses")
async def test_a_clock_that_is_far_ahead_does_not_stop_it():
    assert await sign_in(-3600, PENDING, DONE) == DONE
