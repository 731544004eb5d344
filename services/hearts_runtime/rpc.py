"""Turns an object with one method for each RPC into a gRPC service.

A method gets the request and a `Caller`, and raises `RefusedError` to say no. Authentication, languages
and rich statuses are dealt with here, once.
"""

import re
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn, TypeAlias, TypeVar

import grpc
from google.protobuf.descriptor import FileDescriptor, MethodDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass
from google.rpc import error_details_pb2, status_pb2

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.language import Language
from hearts_runtime.refusals import RefusedError, refusal_for
from hearts_runtime.tokens import Tokens

Context: TypeAlias = "grpc.aio.ServicerContext[Any, Any]"
Handler: TypeAlias = "grpc.RpcMethodHandler[Any, Any]"
Method = TypeVar("Method", bound=Callable[..., object])


class Caller(NamedTuple):
    player_id: str
    token: str
    language: Language


class Service(NamedTuple):
    name: str
    handlers: dict[str, Handler]


def anonymous(method: Method) -> Method:
    """Lets a method be called without a token. Its caller's id is then empty."""
    method.__dict__["anonymous"] = True
    return method


def operators_only(method: Method) -> Method:
    """Asks for the operator's key in place of a token. The caller's id is then empty."""
    method.__dict__["operators_only"] = True
    return method


def service(proto_file: FileDescriptor, api: object, tokens: Tokens) -> Service:
    """The file's one service. An RPC for which `api` has no method answers UNIMPLEMENTED."""
    (descriptor,) = proto_file.services_by_name.values()
    served = [rpc for rpc in descriptor.methods if hasattr(api, rpc.name)]
    return Service(
        descriptor.full_name, {rpc.name: _handler(rpc, getattr(api, rpc.name), tokens) for rpc in served}
    )


def joined(*parts: Service) -> Service:
    """One service from parts that each serve some of its RPCs."""
    (name,) = {part.name for part in parts}
    return Service(name, {rpc: handler for part in parts for rpc, handler in part.handlers.items()})


def _handler(rpc: MethodDescriptor, method: Callable[[Any, Caller], Any], tokens: Tokens) -> Handler:
    request_type = GetMessageClass(rpc.input_type)
    needs_key = hasattr(method, "operators_only")
    needs_token = not needs_key and not hasattr(method, "anonymous")

    def parse(data: bytes) -> Message:
        try:
            return request_type.FromString(data)
        except DecodeError:
            raise RefusedError(reasons.REASON_INVALID_COMMAND) from None

    async def parse_each(stream: AsyncIterable[bytes]) -> AsyncIterator[Message]:
        async for data in stream:
            yield parse(data)

    def identify(context: Context) -> Caller:
        token, language = _headers(context)
        if needs_key:
            tokens.require_operator(token)
        return Caller(tokens.player_of(token) if needs_token else "", token, language)

    async def answer(data: bytes, context: Context) -> bytes:
        try:
            pending: Awaitable[Message] = method(parse(data), identify(context))
            return (await pending).SerializeToString()
        except Exception as error:
            await refuse(context, refusal_for(error))

    async def stream(data: Any, context: Context) -> None:
        try:
            request = parse_each(data) if rpc.client_streaming else parse(data)
            responses: AsyncGenerator[Message] = method(request, identify(context))
            async with aclosing(responses):
                async for response in responses:
                    await context.write(response.SerializeToString())
        except grpc.aio.InternalError:
            pass  # a write failed: the client has gone
        except Exception as error:
            await refuse(context, refusal_for(error))

    if rpc.client_streaming:
        return grpc.stream_stream_rpc_method_handler(stream)
    if rpc.server_streaming:
        return grpc.unary_stream_rpc_method_handler(stream)
    return grpc.unary_unary_rpc_method_handler(answer)


async def refuse(context: Context, refusal: RefusedError) -> NoReturn:
    _, language = _headers(context)
    status = status_pb2.Status(code=refusal.status.value[0], message=refusal.sentence(Language.ENGLISH))
    status.details.add().Pack(
        error_details_pb2.ErrorInfo(reason=str(refusal), domain="hearts", metadata=refusal.metadata)
    )
    status.details.add().Pack(
        error_details_pb2.LocalizedMessage(locale=language, message=refusal.sentence(language))
    )
    trailer = ("grpc-status-details-bin", status.SerializeToString())
    await context.abort(refusal.status, status.message, (trailer,))


def _headers(context: Context) -> tuple[str, Language]:
    metadata = {key: str(value) for key, value in context.invocation_metadata() or ()}
    scheme, _, token = metadata.get("authorization", "").partition(" ")
    language = preferred_language(metadata.get("accept-language", ""))
    return token.strip() if scheme.lower() == "bearer" else "", language


@lru_cache(maxsize=256)
def preferred_language(accept_language: str) -> Language:
    """The best liked of our languages in an Accept-Language value such as "de, tr-TR;q=0.8, en;q=0.5"."""
    offers = re.findall(
        r"(?:^|,)\s*(en|tr)(?![a-z])[^,;]*(?:;\s*q=([01](?:\.\d+)?))?", accept_language.lower()
    )
    code, _ = max(offers, key=lambda offer: float(offer[1] or 1), default=("en", ""))
    return Language(code)
