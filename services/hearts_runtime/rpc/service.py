"""Turns an object with one method for each RPC into a gRPC service.

A method gets the request and a `Caller`, and raises `RefusedError` to say no. One that streams yields its
messages encoded. The admission and rich statuses are dealt with here, once.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, closing
from typing import Any, NamedTuple, NoReturn, TypeAlias

import grpc
import structlog
from google.protobuf.descriptor import FileDescriptor, MethodDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass
from google.rpc import error_details_pb2, status_pb2

from hearts.v1 import errors_pb2 as reasons
from hearts_locales import Language
from hearts_runtime.auth.access import WHO_MAY
from hearts_runtime.process.alarm import Alarm
from hearts_runtime.rpc.admission import Admission, Caller, Context, language_of
from hearts_runtime.rpc.channels import STATUS_DETAILS
from hearts_runtime.rpc.refusals import RefusedError, refusal_for
from hearts_runtime.rpc.unknown_fields import refuse_unknown_fields
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_runtime.telemetry.metrics import count_call
from hearts_wire.times import duration

__all__ = [
    "Caller",
    "Handler",
    "Service",
    "joined",
    "message_of",
    "refuse",
    "service",
    "status_of",
]

log = structlog.get_logger()

Handler: TypeAlias = "grpc.RpcMethodHandler[Any, Any]"

DEFAULT_PAGE_SIZE = 20
REFUSAL = "hearts-refusal-bin"
"""The trailer for clients that have our proto files and not Google's."""


class Service(NamedTuple):
    name: str
    handlers: dict[str, Handler]


def service(proto_file: FileDescriptor, api: object, admission: Admission) -> Service:
    """The file's one service. An RPC for which `api` has no method answers UNIMPLEMENTED."""
    (descriptor,) = proto_file.services_by_name.values()
    served = [rpc for rpc in descriptor.methods if hasattr(api, rpc.name)]
    return Service(
        descriptor.full_name, {rpc.name: _handler(rpc, getattr(api, rpc.name), admission) for rpc in served}
    )


def joined(*parts: Service) -> Service:
    """One service from parts that each serve some of its RPCs."""
    (name,) = {part.name for part in parts}
    return Service(name, {rpc: handler for part in parts for rpc, handler in part.handlers.items()})


def _handler(rpc: MethodDescriptor, method: Callable[[Any, Caller], Any], admission: Admission) -> Handler:
    request_type = GetMessageClass(rpc.input_type)
    access = WHO_MAY[rpc.name]
    is_paged = "page_size" in rpc.input_type.fields_by_name

    def parse(data: bytes) -> Message:
        try:
            request: Any = request_type.FromString(data)
        except DecodeError:
            raise RefusedError(reasons.REASON_INVALID_COMMAND) from None
        if not rpc.client_streaming:  # a session refuses its commands one by one
            refuse_unknown_fields(request)
        if is_paged:
            if request.page_size < 0:
                raise RefusedError(reasons.REASON_INVALID_PAGE)
            request.page_size = min(request.page_size or DEFAULT_PAGE_SIZE, admission.max_page_size)
        message: Message = request
        return message

    async def parse_each(context: Context) -> AsyncIterator[Message]:
        while isinstance(data := await context.read(), bytes):
            yield parse(data)

    async def answer(data: bytes, context: Context) -> bytes:
        began, code = time.monotonic(), "CANCELLED"
        try:
            caller = await admission.caller(context, access)
            with admission.admit(rpc.name, caller):
                request = parse(data)
                REQUEST_ID.set(getattr(request, "request_id", "")[:64])
                response: Message = await method(request, caller)
            code = "OK"
            return response.SerializeToString()
        except Exception as error:
            refusal = refusal_for(error)
            code = refusal.status.name
            await refuse(context, refusal)
        finally:
            count_call(rpc.name, code, began)

    async def stream(data: Any, context: Context) -> None:
        code = "CANCELLED"
        try:
            caller = await admission.caller(context, access)
            with admission.admit(rpc.name, caller):
                request = parse_each(context) if rpc.client_streaming else parse(data)
                async with admission.tokens.revocations.interrupting(caller.player_id, caller.is_guest):
                    await _write_all(method(request, caller), context, admission.stall_seconds)
            code = "OK"
        except grpc.aio.InternalError:
            pass  # a write failed: the client has gone
        except Exception as error:
            refusal = refusal_for(error)
            code = refusal.status.name
            await refuse(context, refusal)
        finally:
            count_call(rpc.name, code)

    if rpc.client_streaming:
        return grpc.stream_stream_rpc_method_handler(stream)
    if rpc.server_streaming:
        return grpc.unary_stream_rpc_method_handler(stream)
    return grpc.unary_unary_rpc_method_handler(answer)


async def _write_all(responses: AsyncGenerator[bytes], context: Context, stall_seconds: float) -> None:
    try:
        async with aclosing(responses), asyncio.timeout(None) as deadline:
            with closing(Alarm(stall_seconds, lambda: deadline.reschedule(0))) as stall:
                async for response in responses:
                    stall.set()
                    await context.write(response)
                    stall.clear()
    except TimeoutError:
        log.info("dropped a stream that was not read")
        raise RefusedError(reasons.REASON_WATCHER_TOO_SLOW) from None


async def refuse(context: Context, refusal: RefusedError) -> NoReturn:
    log.debug("refused", reason=str(refusal))
    language = language_of(context)
    status, plain = status_of(refusal, language), message_of(refusal, language)
    trailers = ((STATUS_DETAILS, status.SerializeToString()), (REFUSAL, plain.SerializeToString()))
    await context.abort(refusal.status, status.message, trailers)


def message_of(refusal: RefusedError, language: Language) -> reasons.Refusal:
    return reasons.Refusal(
        code=refusal.status.value[0],
        reason=refusal.reason,
        message=refusal.sentence(language),
        metadata=refusal.metadata,
        retry_delay=duration(refusal.retry_after),
    )


def status_of(refusal: RefusedError, language: Language) -> status_pb2.Status:
    status = status_pb2.Status(code=refusal.status.value[0], message=refusal.sentence(Language.ENGLISH))
    status.details.add().Pack(
        error_details_pb2.ErrorInfo(reason=str(refusal), domain="hearts", metadata=refusal.metadata)
    )
    status.details.add().Pack(
        error_details_pb2.LocalizedMessage(locale=language, message=refusal.sentence(language))
    )
    if refusal.retry_after:
        status.details.add().Pack(error_details_pb2.RetryInfo(retry_delay=duration(refusal.retry_after)))
    return status
