import asyncio
import json
import pickle

import grpc
import pytest

from hearts.v1 import errors_pb2
from hearts.v1.errors_pb2 import REASON_SHUTTING_DOWN, Refusal
from hearts_client import Client, Game, Reason, RefusedError, UnavailableError
from hearts_client._errors import from_refusal
from hearts_client._game.fairness import Violation
from tests.unit.client.stand_in import details
from tests.unit.client.test_coverage import ID, MY_TURN


def test_the_reasons_are_the_servers_and_the_sdks_own():
    servers = {
        each.name.removeprefix("REASON_") for each in errors_pb2.Reason.DESCRIPTOR.values if each.number
    }
    assert set(Reason) == {*servers, *Violation.__members__, "CLIENT_CLOSED", "WEB_ADDRESS", "UNIMPLEMENTED"}


def test_a_reason_is_still_a_string():
    reason = from_refusal(Refusal(code=9, reason=errors_pb2.REASON_NOT_YOUR_TURN)).reason
    assert reason is Reason.NOT_YOUR_TURN
    assert (reason, f"{reason}", json.loads(json.dumps(reason))) == ("NOT_YOUR_TURN",) * 3
    assert {"NOT_YOUR_TURN": "found"}[reason] == "found"


def test_a_reason_from_a_newer_server_goes_by_its_code():
    error = from_refusal(Refusal(code=9, reason=9999, message="Not now."))
    assert (type(error), error.reason, str(error)) == (RefusedError, "FAILED_PRECONDITION", "Not now.")


@pytest.mark.parametrize(
    ("sent", "reason"),
    [(details("NEWER"), "NEWER"), (b"\xff", "PERMISSION_DENIED")],
    ids=["newer", "unreadable"],
)
async def test_a_refusal_that_the_sdk_does_not_know_is_raised_all_the_same(server, sent, reason):
    server.details = sent
    with pytest.raises(RefusedError) as refused:
        await Client(server.address).server_options()
    assert refused.value.reason == pickle.loads(pickle.dumps(refused.value)).reason == reason


def test_an_error_can_cross_to_another_process():
    refusal = Refusal(
        code=14, reason=REASON_SHUTTING_DOWN, message="Bye.", metadata={"a": "b"}, retry_delay={"seconds": 2}
    )
    error = pickle.loads(pickle.dumps(from_refusal(refusal)))
    assert (type(error), str(error), error.metadata, error.retry_delay) == (
        UnavailableError,
        "Bye.",
        {"a": "b"},
        2,
    )
    assert error.reason is Reason.SHUTTING_DOWN
    assert error.code is grpc.StatusCode.UNAVAILABLE


WAITS = {
    "a call": lambda client: client.get_view(ID),
    "a review": lambda client: client.review(ID),
    "a stream": lambda client: anext(client.notifications()),
    "a move": lambda client: Game(client._session, MY_TURN).turn.play("QS"),
}


@pytest.mark.parametrize("wait", WAITS.values(), ids=WAITS)
async def test_whatever_waits_when_the_client_closes_gets_an_error_and_is_not_cancelled(server, wait):
    server.holds = True
    async with Client(server.address, timeout=3600, silence=3600) as client:
        waiting = asyncio.ensure_future(wait(client))
        await server.is_holding.wait()

    with pytest.raises(UnavailableError) as raised:
        await waiting
    assert raised.value.reason is Reason.CLIENT_CLOSED


@pytest.mark.parametrize("wait", WAITS.values(), ids=WAITS)
async def test_whatever_waits_can_still_be_cancelled(server, wait):
    server.holds = True
    async with Client(server.address, timeout=3600, silence=3600) as client:
        waiting = asyncio.ensure_future(wait(client))
        await server.is_holding.wait()
        waiting.cancel()
        await asyncio.wait([waiting])
    assert waiting.cancelled()


async def test_a_review_whose_connection_another_call_gave_up_is_an_outage(server):
    server.holds = True
    async with Client(server.address) as client:
        review = asyncio.ensure_future(client.review(ID))
        await server.is_holding.wait()
        given_up = client._connection.channel
        client._connection.reconnect(given_up)
        await given_up.close()

        with pytest.raises(UnavailableError) as raised:
            await review
    assert raised.value.reason is Reason.UNAVAILABLE
