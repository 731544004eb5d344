"""A browser's call as a gRPC call to the table service, and its failure as the browser's."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import grpc
import structlog
from connectrpc.code import Code
from connectrpc.errors import ConnectError
from connectrpc.request import RequestContext
from google.protobuf.message import Message
from google.rpc import status_pb2
from protobuf.wkt import Any as Packed

from hearts.v1 import errors_pb2 as reasons
from hearts_locales import Language
from hearts_runtime.auth.gateway import PROOF, GatewayKey
from hearts_runtime.rpc.admission import preferred_language
from hearts_runtime.rpc.channels import STATUS_DETAILS, Replicas
from hearts_runtime.rpc.refusals import Reason, RefusedError
from hearts_runtime.rpc.service import REFUSAL, message_of, status_of
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_runtime.telemetry.metrics import count_call

log = structlog.get_logger()

Context: TypeAlias = RequestContext[Any, Any]

_CODES = {status.value[0]: Code[status.name] for status in grpc.StatusCode if status.name in Code.__members__}


class Upstream:
    def __init__(self, tables: Replicas, key: GatewayKey) -> None:
        self._proof = key.proof
        self._tables = tables
        self._streams: set[grpc.aio.Call] = set()
        self._stopping = False

    async def call(self, request: Message, context: Context) -> Message:
        REQUEST_ID.set(getattr(request, "request_id", "")[:64])
        method = self._channel_for(request).unary_unary(*_route(context))
        with self._forwarding(call := method(request, **_options(context, self._proof)), context):
            response: Message = await call
            return response

    async def stream(self, request: Message, context: Context) -> AsyncIterator[Message]:
        if self._stopping:
            raise _refusal(reasons.REASON_SHUTTING_DOWN, context)
        method = self._channel_for(request).unary_stream(*_route(context))
        call = method(request, **_options(context, self._proof))
        context.response_headers["x-accel-buffering"] = "no"  # or nginx would hold updates back
        self._streams.add(call)
        try:
            with self._forwarding(call, context):
                async for response in call:
                    yield response
        finally:
            self._streams.discard(call)

    def end_streams(self) -> None:
        """Streams do not end by themselves, so their readers are told to resume at another gateway."""
        self._stopping = True
        for call in self._streams:
            call.cancel()

    def _channel_for(self, request: Message) -> grpc.aio.Channel:
        """Any replica would do, but a game whose calls all go to one costs the others nothing."""
        return self._tables.channel(getattr(request, "game_id", ""))

    @contextmanager
    def _forwarding(self, call: grpc.aio.Call, context: Context) -> Iterator[None]:
        began, code = time.monotonic(), "CANCELLED"
        try:
            yield
            code = "OK"
        except grpc.aio.AioRpcError as error:
            code = error.code().name
            raise _failure(error, context) from None
        except asyncio.CancelledError:
            task = asyncio.current_task()
            if task and task.cancelling():  # the browser has left, or its time is up
                raise
            raise _refusal(reasons.REASON_SHUTTING_DOWN, context) from None
        finally:
            call.cancel()
            count_call(context.method.name, code, None if call in self._streams else began)
            log.debug("forwarded", method=context.method.name, code=code)


def _route(context: Context) -> tuple[str, Any, Any]:
    method = context.method
    return f"/{method.service_name}/{method.name}", method.input.SerializeToString, method.output.FromString


def _options(context: Context, proof: str) -> dict[str, Any]:
    headers = context.request_headers
    passed_on = {name: headers.get(name, "") for name in ("authorization", "accept-language")}
    passed_on[PROOF] = proof
    # The table decides which of the earlier proxies it trusts.
    browser = (context.client_address or "").rpartition(":")[0]
    passed_on["x-forwarded-for"] = ", ".join([*headers.getall("x-forwarded-for")[-8:], browser])[-512:]
    return {
        "metadata": [(name, _sendable(value)) for name, value in passed_on.items() if value],
        "timeout": None if context.timeout_ms is None else context.timeout_ms / 1000,
    }


def _sendable(value: str) -> str:
    """gRPC takes only printable ASCII, and not much of it."""
    return "".join(letter if " " <= letter <= "~" else "?" for letter in value[:7000])


def _failure(error: grpc.aio.AioRpcError, context: Context) -> ConnectError:
    trailers = dict(tuple(error.trailing_metadata() or ()))
    status, refusal = trailers.get(STATUS_DETAILS), trailers.get(REFUSAL)
    if isinstance(status, bytes) and isinstance(refusal, bytes):
        return _error_from(status_pb2.Status.FromString(status), reasons.Refusal.FromString(refusal))
    if error.code() in (grpc.StatusCode.DEADLINE_EXCEEDED, grpc.StatusCode.RESOURCE_EXHAUSTED):
        return ConnectError(_CODES[error.code().value[0]], error.details() or "")
    if error.code() is grpc.StatusCode.UNIMPLEMENTED:
        return ConnectError(Code.UNIMPLEMENTED, "The table service does not offer this call.")
    return _refusal(reasons.REASON_UNAVAILABLE, context)


def _refusal(reason: Reason, context: Context) -> ConnectError:
    language = preferred_language(context.request_headers.get("accept-language", ""))
    return connect_error(RefusedError(reason), language)


def connect_error(refusal: RefusedError, language: Language) -> ConnectError:
    return _error_from(status_of(refusal, language), message_of(refusal, language))


def _error_from(status: status_pb2.Status, refusal: reasons.Refusal) -> ConnectError:
    """Beside Google's details goes the `Refusal`, which a client can read with our proto files alone."""
    status.details.add().Pack(refusal)
    details = [Packed(type_url=detail.type_url, value=detail.value) for detail in status.details]
    return ConnectError(_CODES.get(status.code, Code.UNKNOWN), status.message, details)
