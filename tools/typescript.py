"""The public API's types for TypeScript, as the gateway writes them in JSON.

Reads a descriptor set with comments on standard input. Other generators describe protobuf's JSON in general,
in which every field may be missing; the gateway leaves out only those that have presence.
"""

import sys
from collections.abc import Iterator

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    FileDescriptorProto,
    FileDescriptorSet,
)
from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field

PREAMBLE = """\
// Generated from proto/hearts/v1 by `make proto`.

/** A request may leave out any field, at any depth. */
export type Input<T> = T extends (infer Item)[]
  ? readonly Input<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Input<T[Key]> | undefined }
    : T;
"""
SCALARS = {
    **dict.fromkeys((Field.TYPE_INT32, Field.TYPE_UINT32, Field.TYPE_DOUBLE), "number"),
    **dict.fromkeys((Field.TYPE_INT64, Field.TYPE_UINT64, Field.TYPE_FIXED64), "string"),
    **dict.fromkeys((Field.TYPE_STRING, Field.TYPE_BYTES), "string"),
    Field.TYPE_BOOL: "boolean",
}


def declarations(files: list[FileDescriptorProto]) -> Iterator[str]:
    yield PREAMBLE
    for file in files:
        yield from _types(file)
    for name, streaming in (("Rpcs", False), ("Streams", True)):
        yield f"export interface {name} {{"
        for service in (service for file in files for service in file.service):
            for rpc in service.method:
                if rpc.server_streaming == streaming and not rpc.client_streaming:
                    types = f"request: {_short(rpc.input_type)}; response: {_short(rpc.output_type)}"
                    yield f'  "{service.name}/{rpc.name}": {{ {types} }};'
        yield "}\n"


def _types(file: FileDescriptorProto) -> Iterator[str]:
    comments = {
        tuple(place.path): " ".join(place.leading_comments.split())
        for place in file.source_code_info.location
    }
    for number, enum in enumerate(file.enum_type):
        yield f"/** {comments[file.ENUM_TYPE_FIELD_NUMBER, number]} */"
        yield f"export type {enum.name} =" + "".join(f'\n  | "{value.name}"' for value in enum.value) + ";\n"
    for number, message in enumerate(file.message_type):
        path = (file.MESSAGE_TYPE_FIELD_NUMBER, number)
        yield f"/** {comments[path]} */\nexport interface {message.name} {{"
        for place, field in enumerate(message.field):
            yield f"  /** {comments[*path, message.FIELD_FIELD_NUMBER, place]} */"
            yield f"  {_member(field, message)};"
        yield "}\n"


def _member(field: Field, message: DescriptorProto) -> str:
    for entry in message.nested_type:
        if entry.options.map_entry and entry.name == _short(field.type_name):
            return f"{field.json_name}: Record<string, {_type(entry.field[1])}>"
    if field.label == Field.LABEL_REPEATED:
        return f"{field.json_name}: {_type(field)}[]"
    may_be_missing = field.type == Field.TYPE_MESSAGE or field.HasField("oneof_index")
    return f"{field.json_name}{'?' * may_be_missing}: {_type(field)}"


def _type(field: Field) -> str:
    if field.type_name in (".google.protobuf.Timestamp", ".google.protobuf.Duration"):
        return "string"
    return _short(field.type_name) or SCALARS[field.type]


def _short(full_name: str) -> str:
    return full_name.rpartition(".")[2]


if __name__ == "__main__":
    everything = FileDescriptorSet.FromString(sys.stdin.buffer.read()).file
    print("\n".join(declarations([file for file in everything if file.package == "hearts.v1"])), end="")
