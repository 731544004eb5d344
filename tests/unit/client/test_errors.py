import pickle

import grpc

from hearts.v1.errors_pb2 import REASON_SHUTTING_DOWN, Refusal
from hearts_client import RefusedError, UnavailableError
from hearts_client._errors import from_refusal


def test_a_reason_from_a_newer_server_goes_by_its_code():
    error = from_refusal(Refusal(code=9, reason=9999, message="Not now."))
    assert (type(error), error.reason, str(error)) == (RefusedError, "FAILED_PRECONDITION", "Not now.")


def test_an_error_can_cross_to_another_process():
    error = pickle.loads(pickle.dumps(from_refusal(Refusal(code=14, reason=REASON_SHUTTING_DOWN))))
    assert (type(error), error.reason) == (UnavailableError, "SHUTTING_DOWN")
    assert error.code is grpc.StatusCode.UNAVAILABLE
