"""Another service's calls, passed on untouched, so that clients need only one address."""

from collections.abc import Collection

import grpc
from google.protobuf.descriptor import FileDescriptor

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.auth.access import WHO_MAY
from hearts_runtime.rpc.admission import Admission, Context
from hearts_runtime.rpc.channels import STATUS_DETAILS, Replicas
from hearts_runtime.rpc.refusals import RefusedError, refusal_for
from hearts_runtime.rpc.service import Handler, Service, refuse


def forwarded(
    proto_file: FileDescriptor,
    replicas: Replicas,
    admission: Admission,
    only: Collection[str] = (),
) -> Service:
    """The calls pass this replica's admission too, so that its limits cover them."""
    (descriptor,) = proto_file.services_by_name.values()
    name, rpcs = descriptor.full_name, only or descriptor.methods_by_name
    return Service(name, {rpc: _forwarder(replicas, name, rpc, admission) for rpc in rpcs})


def _forwarder(replicas: Replicas, name: str, rpc: str, admission: Admission) -> Handler:
    access, path = WHO_MAY[rpc], f"/{name}/{rpc}"

    async def forward(request: bytes, context: Context) -> bytes:
        metadata = tuple(context.invocation_metadata() or ())
        try:
            with admission.admit(rpc, await admission.caller(context, access)):
                call: grpc.aio.UnaryUnaryMultiCallable[bytes, bytes] = replicas.channel().unary_unary(path)
                return await call(request, metadata=metadata, timeout=context.time_remaining())
        except grpc.aio.AioRpcError as error:
            trailers = tuple(error.trailing_metadata() or ())
            if error.code() is grpc.StatusCode.UNAVAILABLE and STATUS_DETAILS not in dict(trailers):
                # gRPC's own words would name an inner address.
                await refuse(context, RefusedError(reasons.REASON_UNAVAILABLE))
            await context.abort(error.code(), error.details() or "", trailers)
        except Exception as error:
            await refuse(context, refusal_for(error))

    return grpc.unary_unary_rpc_method_handler(forward)
