"""What can go wrong, however gRPC reported it."""

from collections.abc import Mapping
from contextlib import suppress

import grpc
from google.protobuf.duration_pb2 import Duration
from google.protobuf.message import DecodeError
from google.rpc import error_details_pb2, status_pb2

from hearts.v1 import errors_pb2
from hearts_client._reasons import Reason

_CODES = {code.value[0]: code for code in grpc.StatusCode}

# What gRPC itself says when a connection breaks under a call.
_BROKEN = {
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.CANCELLED,
    grpc.StatusCode.INTERNAL,
}


class HeartsError(Exception):
    """`reason` is for programs, such as `Reason.MUST_FOLLOW_SUIT`; `message` is a sentence for the player."""

    def __init__(
        self,
        code: grpc.StatusCode,
        reason: str,
        message: str,
        retry_delay: float | None = None,
        metadata: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(code, str(reason), message)
        self.code = code
        self.reason = Reason(reason)
        self.message = message
        self.retry_delay = retry_delay
        """The seconds after which the server would accept the request again, if it said."""
        self.metadata = dict(metadata or {})
        """What else the server said, such as the `player_id` of a player who is BANNED."""

    def __str__(self) -> str:
        return self.message


class RefusedError(HeartsError):
    """The server said no, and nothing changed."""


class UnavailableError(HeartsError):
    """The server was not there, or stayed away too long. A command may or may not have been stored."""


class UnfairDealError(HeartsError):
    """A deal that is over does not match what the server promised, acknowledged or dealt."""


def unavailable(message: str) -> UnavailableError:
    return UnavailableError(grpc.StatusCode.UNAVAILABLE, Reason.UNAVAILABLE, message)


def from_refusal(refusal: errors_pb2.Refusal) -> HeartsError:
    code = _CODES.get(refusal.code, grpc.StatusCode.UNKNOWN)
    known = refusal.reason in errors_pb2.Reason.values()
    reason = errors_pb2.Reason.Name(refusal.reason).removeprefix("REASON_") if known else code.name
    return _error_for(code, reason, refusal.message, refusal.retry_delay, refusal.metadata)


def from_status(error: grpc.aio.AioRpcError, when_broken: str) -> HeartsError:
    info, localized = error_details_pb2.ErrorInfo(), error_details_pb2.LocalizedMessage()
    retry = error_details_pb2.RetryInfo()
    for key, value in error.trailing_metadata() or ():
        if key == "grpc-status-details-bin" and isinstance(value, bytes):
            with suppress(DecodeError):  # whatever answered, its status still says something
                for detail in status_pb2.Status.FromString(value).details:
                    detail.Unpack(info)
                    detail.Unpack(localized)
                    detail.Unpack(retry)
    code = error.code()
    if not info.reason and code in _BROKEN:
        return unavailable(when_broken)
    message = localized.message or error.details() or code.name
    return _error_for(code, info.reason or code.name, message, retry.retry_delay, info.metadata)


def _error_for(
    code: grpc.StatusCode, reason: str, message: str, delay: Duration, metadata: Mapping[str, str]
) -> HeartsError:
    kind = UnavailableError if code is grpc.StatusCode.UNAVAILABLE else RefusedError
    return kind(code, reason, message, delay.ToNanoseconds() / 1e9 or None, metadata)
