"""Another service's calls, passed on untouched, so that clients need only one address."""

from collections.abc import Collection

import grpc
from google.protobuf.descriptor import FileDescriptor

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.refusals import RefusedError
from hearts_runtime.rpc import Context, Handler, Service, refuse

_DETAILS = "grpc-status-details-bin"
_CHANNEL_OPTIONS = {
    "grpc.initial_reconnect_backoff_ms": 100,
    "grpc.max_reconnect_backoff_ms": 1000,
    "grpc.lb_policy_name": "round_robin",
    "grpc.enable_http_proxy": 0,
}


def channel_to(address: str) -> grpc.aio.Channel:
    return grpc.aio.insecure_channel(address, options=list(_CHANNEL_OPTIONS.items()))


def forwarded(proto_file: FileDescriptor, channel: grpc.aio.Channel, only: Collection[str] = ()) -> Service:
    (descriptor,) = proto_file.services_by_name.values()
    name, rpcs = descriptor.full_name, only or descriptor.methods_by_name
    return Service(name, {rpc: _forwarder(channel, f"/{name}/{rpc}") for rpc in rpcs})


def _forwarder(channel: grpc.aio.Channel, path: str) -> Handler:
    call: grpc.aio.UnaryUnaryMultiCallable[bytes, bytes] = channel.unary_unary(path)

    async def forward(request: bytes, context: Context) -> bytes:
        metadata = tuple(context.invocation_metadata() or ())
        try:
            return await call(request, metadata=metadata, timeout=context.time_remaining())
        except grpc.aio.AioRpcError as error:
            trailers = tuple(error.trailing_metadata() or ())
            if error.code() is grpc.StatusCode.UNAVAILABLE and _DETAILS not in dict(trailers):
                # gRPC's own words would name an inner address.
                await refuse(context, RefusedError(reasons.REASON_UNAVAILABLE))
            await context.abort(error.code(), error.details() or "", trailers)

    return grpc.unary_unary_rpc_method_handler(forward)
