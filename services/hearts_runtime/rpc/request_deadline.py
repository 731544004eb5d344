"""A time limit on a call's one request message, for which gRPC itself would wait for ever."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

import grpc

from hearts_runtime.process.ports import REQUEST_SECONDS
from hearts_runtime.rpc.admission import Context
from hearts_runtime.rpc.service import Handler


class RequestDeadline(grpc.aio.ServerInterceptor):
    async def intercept_service(
        self,
        continuation: Callable[[grpc.HandlerCallDetails], Awaitable[Any]],
        handler_call_details: grpc.HandlerCallDetails,
    ) -> Any:
        handler = await continuation(handler_call_details)
        return handler if handler is None or handler.request_streaming else _reading_for_itself(handler)


@cache
def _reading_for_itself(handler: Handler) -> Handler:
    """On the wire, one message is a stream of one, and a stream's handler starts before any has come."""
    method: Any = handler.unary_stream or handler.unary_unary

    async def serve(_: object, context: Context) -> Any:
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                request = await context.read()
        except TimeoutError:
            await context.abort(grpc.StatusCode.DEADLINE_EXCEEDED, "The request did not arrive in time.")
        if request is grpc.aio.EOF:
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, "The call has no request.")
        return await method(request, context)

    kind = (
        grpc.stream_stream_rpc_method_handler
        if handler.response_streaming
        else grpc.stream_unary_rpc_method_handler
    )
    return kind(serve, handler.request_deserializer, handler.response_serializer)
