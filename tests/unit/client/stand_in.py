"""A gRPC server that notes what the SDK sends, and refuses all that the SDK can go on without."""

import asyncio
import hashlib
import hmac
import importlib
import pkgutil
from contextlib import asynccontextmanager

import grpc
from google.protobuf.message_factory import GetMessageClass
from google.rpc import error_details_pb2, status_pb2

import hearts.v1
from hearts.v1.table_service_pb2 import SessionResponse

CREDENTIAL = "credential"
REASON = "BANNED"

CALLS = {
    f"/{service.full_name}/{call.name}": call
    for module in pkgutil.iter_modules(hearts.v1.__path__)
    if module.name.endswith("_pb2")
    for service in importlib.import_module(f"hearts.v1.{module.name}").DESCRIPTOR.services_by_name.values()
    for call in service.methods
}


def details(reason):
    status = status_pb2.Status()
    status.details.add().Pack(error_details_pb2.ErrorInfo(reason=reason, domain="hearts"))
    return status.SerializeToString()


class StandIn(grpc.GenericRpcHandler):
    def __init__(self):
        self.address = ""
        self.requests = []
        self.details = details(REASON)
        self.holds = False
        """Whether it keeps a call waiting that it would refuse."""
        self.is_holding = asyncio.Event()

    def service(self, asked):
        call = CALLS[asked.method]

        async def handle(requests, context):
            if call.client_streaming:
                yield SessionResponse()
            async for request in requests:
                self.requests.append(request)
                if (answer := self._answer(call, request)) is not None:
                    yield GetMessageClass(call.output_type)(**answer)
                elif self.holds:
                    self.is_holding.set()
                    await asyncio.Event().wait()
                else:
                    trailers = (("grpc-status-details-bin", self.details),)
                    await context.abort(grpc.StatusCode.PERMISSION_DENIED, "No.", trailers)

        return grpc.stream_stream_rpc_method_handler(
            handle, GetMessageClass(call.input_type).FromString, lambda answer: answer.SerializeToString()
        )

    def _answer(self, call, request):
        match call.name:
            case "SignInAsGuest":
                return {"credential": CREDENTIAL, "access_token": {"token": "token"}}
            case "ProveIssuer":
                key = hashlib.sha256(CREDENTIAL.encode()).digest()
                return {"proof": hmac.digest(key, request.nonce, "sha256")}
            case "RenewToken" | "GetPlayer":
                return {}
            case "BeginDeviceSignIn":
                return {"device_code": "code"}
            case "Session" if not self.holds:
                refusal = {"code": grpc.StatusCode.PERMISSION_DENIED.value[0], "reason": f"REASON_{REASON}"}
                return {"results": [{"tag": each.tag, "refusal": refusal} for each in request.commands]}
        return {"next_page_token": "next"} if getattr(request, "page_token", None) == "" else None


@asynccontextmanager
async def stand_in():
    handler = StandIn()
    server = grpc.aio.server(handlers=[handler])
    handler.address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    await server.start()
    try:
        yield handler
    finally:
        await server.stop(0)
