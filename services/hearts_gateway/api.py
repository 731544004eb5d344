"""Every public RPC but `Session`, as Connect and gRPC-Web. The proto files say what there is."""

from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any, TypeVar

from connectrpc.compat import google_protobuf_binary_codec
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.server import ConnectASGIApplication, Endpoint
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from starlette.datastructures import Headers

from hearts_gateway.fast_json import FILES, json_of
from hearts_gateway.json_requests import read_request
from hearts_gateway.upstream import Upstream, connect_error
from hearts_runtime.rpc.admission import preferred_language
from hearts_runtime.rpc.refusals import RefusedError

PREFIX = "/hearts.v1."

_SCOPE = ContextVar[Any]("scope")
"""The request under way. A codec is not shown it, and must refuse in its language."""

M = TypeVar("M", bound=Message)


class JsonCodec:
    def name(self) -> str:
        return "json"

    def encode(self, message: Message) -> bytes:
        return json_of(message.DESCRIPTOR.full_name, message.SerializeToString())

    def decode(self, data: bytes | bytearray, message_class: type[M]) -> M:
        request = message_class()
        try:
            read_request(bytes(data), request)
        except RefusedError as refusal:
            language = preferred_language(Headers(scope=_SCOPE.get()).get("accept-language", ""))
            raise connect_error(refusal, language) from None
        return request


class Api(ConnectASGIApplication[Upstream]):
    def __init__(self, upstream: Upstream, max_message_bytes: int) -> None:
        super().__init__(
            service=upstream,
            endpoints=lambda upstream: dict(_endpoints(upstream)),
            read_max_bytes=max_message_bytes,
            codecs=[google_protobuf_binary_codec(), JsonCodec()],
        )

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        _SCOPE.set(scope)
        await super().__call__(scope, receive, send)

    @property
    def path(self) -> str:
        return PREFIX


def _endpoints(upstream: Upstream) -> Iterator[tuple[str, Any]]:
    for service in (service for file in FILES for service in file.DESCRIPTOR.services_by_name.values()):
        for rpc in (rpc for rpc in service.methods if not rpc.client_streaming):
            method = MethodInfo(
                name=rpc.name,
                service_name=service.full_name,
                input=GetMessageClass(rpc.input_type),
                output=GetMessageClass(rpc.output_type),
                idempotency_level=IdempotencyLevel.UNKNOWN,
                stream_type=StreamType.SERVER_STREAM if rpc.server_streaming else StreamType.UNARY,
            )
            yield (
                f"/{service.full_name}/{rpc.name}",
                Endpoint.server_stream(method, upstream.stream)
                if rpc.server_streaming
                else Endpoint.unary(method, upstream.call),
            )
