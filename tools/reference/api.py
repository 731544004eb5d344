"""The pages of the gRPC API, from the comments in the proto files."""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from google.protobuf.descriptor_pb2 import DescriptorProto, FileDescriptorProto, FileDescriptorSet
from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field

from hearts_runtime.auth.access import WHO_MAY
from tools.reference.markdown import code, link_to_heading, table

PACKAGE = "hearts.v1"
REASONS = "Reason"


@dataclass(frozen=True)
class Proto:
    file: FileDescriptorProto
    comments: dict[tuple[int, ...], str]
    """By the path of field numbers and indexes with which protobuf locates a declaration."""


def read_protos(folder: Path) -> list[Proto]:
    """The generated Python has no comments, so buf compiles the files again."""
    buf = Path(sys.executable).with_name("buf")
    build = [str(buf), "build", str(folder), "--as-file-descriptor-set", "-o", "-"]
    files = FileDescriptorSet.FromString(subprocess.check_output(build)).file
    public = sorted((file for file in files if file.package == PACKAGE), key=lambda file: file.name)
    return [Proto(file, _comments(file)) for file in public]


def calls_page(protos: list[Proto]) -> Iterator[str]:
    yield "# API: services and calls"
    yield (
        f"These are the services of the package `{PACKAGE}`, from the files in "
        "[proto/hearts/v1](../../proto/hearts/v1). One address answers for all of them. "
        "To learn the API, start with [Write a client](../client-developers/README.md)."
    )
    for proto in protos:
        for index, service in enumerate(proto.file.service):
            path = (proto.file.SERVICE_FIELD_NUMBER, index)
            rows = [
                (
                    code(call.name),
                    proto.comments[*path, service.METHOD_FIELD_NUMBER, place],
                    ", ".join(str(role.name).lower() for role in WHO_MAY[call.name]),
                    "stream of " * call.client_streaming + _named_type(call.input_type, "messages.md"),
                    "stream of " * call.server_streaming + _named_type(call.output_type, "messages.md"),
                )
                for place, call in enumerate(service.method)
            ]
            yield f"## {service.name}"
            yield proto.comments[path]
            yield table(("Call", "What it does", "Who may call", "Request", "Response"), rows)


def messages_page(protos: list[Proto]) -> Iterator[str]:
    yield "# API: messages"
    yield (
        f"These are the messages and enums of the package `{PACKAGE}`. [Services and calls](api.md) says "
        "where they are used. In the gateway's JSON, a field such as `game_id` is spelled `gameId`."
    )
    # A comment that belongs to no declaration speaks of the whole API.
    for proto in protos:
        for place in proto.file.source_code_info.location:
            yield from map(_unindented, place.leading_detached_comments)
    for proto in protos:
        yield f"## {Path(proto.file.name).name}"
        yield from _enums(proto)
        yield from _messages(proto)


def refusals_page(protos: list[Proto]) -> Iterator[str]:
    [(proto, index, reasons)] = [
        (proto, index, enum)
        for proto in protos
        for index, enum in enumerate(proto.file.enum_type)
        if enum.name == REASONS
    ]
    path = (proto.file.ENUM_TYPE_FIELD_NUMBER, index)
    rows = []
    for place, value in enumerate(reasons.value):
        if value.number:  # zero is never sent
            status, meaning = proto.comments[*path, reasons.VALUE_FIELD_NUMBER, place].split(".", 1)
            rows.append((code(value.name.removeprefix("REASON_")), code(status), meaning))

    yield "# API: reasons for a refusal"
    yield (
        f"A refused call changes nothing, and gives one of these reasons. In the enum `{PACKAGE}.{REASONS}` "
        "each name begins with `REASON_`. [Errors and retries](../client-developers/errors.md) explains how "
        "to read a refusal and what to do about it."
    )
    yield table(("Reason", "gRPC status", "Meaning"), rows)


def _enums(proto: Proto) -> Iterator[str]:
    for index, enum in enumerate(proto.file.enum_type):
        path = (proto.file.ENUM_TYPE_FIELD_NUMBER, index)
        yield f"### {enum.name}"
        if enum.name == REASONS:
            yield "Why a call was refused. [Reasons for a refusal](refusals.md) lists the values."
            continue
        rows = [
            (code(value.name), proto.comments[*path, enum.VALUE_FIELD_NUMBER, place])
            for place, value in enumerate(enum.value)
        ]
        yield proto.comments[path]
        yield table(("Value", "Meaning"), rows)


def _messages(proto: Proto) -> Iterator[str]:
    for index, message in enumerate(proto.file.message_type):
        path = (proto.file.MESSAGE_TYPE_FIELD_NUMBER, index)
        rows = [
            (
                code(field.name),
                _field_type(field, message),
                proto.comments[*path, message.FIELD_FIELD_NUMBER, place],
            )
            for place, field in enumerate(message.field)
        ]
        yield f"### {message.name}"
        yield proto.comments[path]
        yield table(("Field", "Type", "Meaning"), rows) if rows else "It has no fields."


def _field_type(field: Field, message: DescriptorProto) -> str:
    for entry in message.nested_type:
        if entry.options.map_entry and field.type_name.endswith(f".{entry.name}"):
            key, value = map(_value_type, entry.field)
            return f"map from {key} to {value}"
    if field.label == Field.LABEL_REPEATED:
        return f"list of {_value_type(field)}"
    if field.proto3_optional:
        return f"optional {_value_type(field)}"
    if field.HasField("oneof_index"):
        return f"{_value_type(field)}, in the oneof {code(message.oneof_decl[field.oneof_index].name)}"
    return _value_type(field)


def _value_type(field: Field) -> str:
    if field.type_name:
        return _named_type(field.type_name)
    return code(Field.Type.Name(field.type).removeprefix("TYPE_").lower())


def _named_type(full_name: str, page: str = "") -> str:
    package, _, name = full_name.removeprefix(".").rpartition(".")
    return link_to_heading(name, page) if package == PACKAGE else code(f"{package}.{name}")


def _comments(file: FileDescriptorProto) -> dict[tuple[int, ...], str]:
    return {
        tuple(place.path): _unindented(place.leading_comments)
        for place in file.source_code_info.location
        if place.leading_comments
    }


def _unindented(comment: str) -> str:
    return "\n".join(line.removeprefix(" ") for line in comment.splitlines())
