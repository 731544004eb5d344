"""Protobuf's JSON by `protobuf-py`, which takes a sixth of the time that Google's library does.

Tests hold its writing to Google's, and its reading to `json_requests`.
"""

from collections.abc import Iterator
from functools import cache

import orjson
from google.protobuf.descriptor import FileDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from protobuf import Message, Registry, wkt

from hearts.v1 import (
    admin_service_pb2,
    bot_service_pb2,
    league_service_pb2,
    player_service_pb2,
    scoring_service_pb2,
    table_service_pb2,
    tournament_service_pb2,
)
from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.rpc.refusals import over_limit

FILES = (
    admin_service_pb2,
    bot_service_pb2,
    league_service_pb2,
    player_service_pb2,
    scoring_service_pb2,
    table_service_pb2,
    tournament_service_pb2,
)
_REQUEST = table_service_pb2.SessionRequest.DESCRIPTOR.full_name
_DEEPEST = 1024
_LONG = 32 << 10
"""A shorter batch that is too large is left to its session, which first answers the moves before it."""


def json_of(kind: str, message: bytes) -> bytes:
    """With zeros and empty lists written out, so that seat 0 does not go missing."""
    return _type(kind).from_binary(message).to_json(always_emit_implicit=True).encode()


def request_if_plain(text: bytes, most_commands: int) -> bytes | None:
    """A SessionRequest, encoded; or None if it might mean anything else, for the strict reader to decide."""
    try:
        if len(text) > _DEEPEST:
            fields = orjson.loads(text)  # which refuses deeper nesting, where `from_json` overflows the stack
            if len(text) > _LONG and len(fields["commands"]) > most_commands:
                raise over_limit("max_batch_commands", reasons.REASON_BATCH_TOO_LARGE)
        message = _type(_REQUEST).from_json(text)
    except (KeyError, ValueError, TypeError, OverflowError, RecursionError):
        return None
    # The library lets a later key replace an earlier one. If each key is still there, so is its colon.
    is_whole = b"\\" not in text and message.to_json().count(":") == text.count(b":")
    return message.to_binary() if is_whole else None


@cache
def _type(kind: str) -> type[Message[str]]:
    described = _registry().message(kind)
    assert described is not None
    return described.type


@cache
def _registry() -> Registry:
    files = FileDescriptorSet()
    for file in dict.fromkeys(each for module in FILES for each in _after_imports(module.DESCRIPTOR)):
        file.CopyToProto(copy := files.file.add())
        for message in copy.message_type:  # generated code leaves these names out
            for field in message.field:
                field.json_name = (
                    file.message_types_by_name[message.name].fields_by_name[field.name].json_name
                )
    return wkt.FileDescriptorSet.from_binary(files.SerializeToString()).to_registry()


def _after_imports(file: FileDescriptor) -> Iterator[FileDescriptor]:
    for imported in file.dependencies:
        yield from _after_imports(imported)
    yield file
