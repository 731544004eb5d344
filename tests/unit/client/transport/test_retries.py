import asyncio

import pytest

from hearts.v1 import errors_pb2
from hearts_client import HeartsError
from hearts_client._errors import from_refusal
from hearts_client._settings import Settings
from hearts_client._transport.connection import Connection

RESOURCE_EXHAUSTED, UNAVAILABLE = 8, 14


@pytest.fixture
def pauses(monkeypatch):
    async def sleep(seconds):
        pauses.append(seconds)

    pauses = []
    monkeypatch.setattr(asyncio, "sleep", sleep)
    return pauses


async def refused_once(code, reason, seconds, timeout=5):
    """Gives what `on_outage` was told."""
    refusal = errors_pb2.Refusal(code=code, reason=f"REASON_{reason}", retry_delay={"seconds": seconds})
    refusals, outages = [from_refusal(refusal)], []

    async def attempt():
        if refusals:
            raise refusals.pop()

    connection = Connection(Settings("127.0.0.1:1", None, "en", 60, timeout, outages.append))
    try:
        await connection.with_retries(attempt)
    finally:
        await connection.close()
    return outages


@pytest.mark.parametrize(
    ("code", "reason", "seconds"),
    [
        (RESOURCE_EXHAUSTED, "RATE_LIMITED", 7),
        (UNAVAILABLE, "OVERLOADED", 2),
        (UNAVAILABLE, "WATCHER_TOO_SLOW", 0),
    ],
)
async def test_a_retry_waits_as_long_as_the_server_asks_and_a_little_more(pauses, code, reason, seconds):
    await refused_once(code, reason, seconds)
    assert seconds < pauses[0] < seconds + 1


@pytest.mark.parametrize(("reason", "seconds"), [("RATE_LIMITED", 61), ("TOO_MANY_STREAMS", 0)])
async def test_a_wait_beyond_patience_or_of_no_use_is_not_begun(pauses, reason, seconds):
    with pytest.raises(HeartsError) as refused:
        await refused_once(RESOURCE_EXHAUSTED, reason, seconds)
    assert (refused.value.reason, pauses) == (reason, [])


@pytest.mark.parametrize(
    ("reason", "delay", "timeout", "told"),
    [
        pytest.param("UNAVAILABLE", 0, 3600, [], id="a break"),
        pytest.param("SHUTTING_DOWN", 0, 1e-9, [], id="a quiet watch that is sent on"),
        pytest.param("UNAVAILABLE", 0, 1e-9, [True, False], id="a call that timed out"),
        pytest.param("OVERLOADED", 2, 3600, [True, False], id="a long wait"),
    ],
)
async def test_only_a_prompt_retry_is_no_outage(pauses, reason, delay, timeout, told):
    assert await refused_once(UNAVAILABLE, reason, delay, timeout) == told
