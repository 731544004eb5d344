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
    player_service_pb2,
    scoring_service_pb2,
    table_service_pb2,
)

FILES = (admin_service_pb2, bot_service_pb2, player_service_pb2, scoring_service_pb2, table_service_pb2)
_DEEPEST = 1024


def json_of(kind: str, message: bytes) -> bytes:
    """With zeros and empty lists written out, so that seat 0 does not go missing."""
    return _type(kind).from_binary(message).to_json(always_emit_implicit=True).encode()


def encoded_if_plain(kind: str, text: bytes) -> bytes | None:
    """None unless it is certain to mean just this. The strict reader then has the last word."""
    try:
        if len(text) > _DEEPEST:
            orjson.loads(text)  # which refuses deeper nesting, on which `from_json` overflows the stack
        message = _type(kind).from_json(text)
    except (ValueError, TypeError, OverflowError, RecursionError):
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
