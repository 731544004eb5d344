"""A request in protobuf's JSON, read strictly. Protobuf's own reader takes `true` or 2.5 for a level, and
`[]` for the rules, and its errors do not give the field's path."""

import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor
from google.protobuf.message import Message as Request
from google.protobuf.timestamp_pb2 import Timestamp

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import game_pb2
from hearts.v1.table_service_pb2 import SessionCommand, SessionRequest
from hearts_locales import Message
from hearts_runtime.rpc.refusals import RefusedError, over_limit
from hearts_runtime.rpc.unknown_fields import NO_SUCH_FIELD, bad_field

_NOT_JSON = Message("The request must be a JSON object.")
_PERHAPS = Message("There is no field {field}. Did you mean {other}?")
_TWICE = Message("{field} is given twice.")
_NOT_BOTH = Message("Give {field} or {other}, not both.")
_NOT_AN_OBJECT = Message("{field} must be an object.")
_NOT_A_LIST = Message("{field} must be a list.")
_NOT_A_CHOICE = Message("{field} must be one of {other}.")
_NOT_A_NUMBER = Message("{field} must be a whole number that fits its type.")
_NOT_A_DURATION = Message("{field} must be text that gives seconds, such as 45s.")
_NOT_A_TIME = Message("{field} must be text that gives a time, such as 2026-12-25T18:30:00Z.")
_NOT_OF_TYPE = {
    FieldDescriptor.TYPE_BOOL: Message("{field} must be true or false."),
    FieldDescriptor.TYPE_STRING: Message("{field} must be text."),
    FieldDescriptor.TYPE_BYTES: Message("{field} must be text in base64."),
    FieldDescriptor.TYPE_MESSAGE: _NOT_A_DURATION,
}
_OWN_REASONS = {
    game_pb2.Level.DESCRIPTOR.full_name: reasons.REASON_INVALID_LEVEL,
    game_pb2.Style.DESCRIPTOR.full_name: reasons.REASON_INVALID_STYLE,
}
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]*={0,2}")
_LONGEST_NAME = 64


class _Object(tuple[tuple[str, Any], ...]):
    """A JSON object as its pairs, since a dict would hide a key that comes twice."""


def read_request(data: bytes, request: Request) -> None:
    """Fills in the request, or raises RefusedError."""
    _read_object(_parsed(data), request, "")


def read_commands(data: bytes, most: int) -> Iterator[tuple[SessionCommand, RefusedError | None]]:
    """Those of a SessionRequest, each with its fault. A bad one keeps its tag."""
    for _, commands, path in list(_fields(_parsed(data), SessionRequest.DESCRIPTOR, "")):
        if not isinstance(commands, list):
            raise bad_field(_NOT_A_LIST, path)
        if len(commands) > most:
            raise over_limit("max_batch_commands", reasons.REASON_BATCH_TOO_LARGE)
        for place, pairs in enumerate(commands):
            if not isinstance(pairs, _Object):
                raise bad_field(_NOT_AN_OBJECT, f"{path}[{place}]")
            command, fault = SessionCommand(), None
            try:
                _read_object(_Object(sorted(pairs, key=lambda pair: pair[0] != "tag")), command, "")
            except RefusedError as refusal:
                if refusal.metadata == {"field": "tag"}:
                    raise  # there is nothing to answer it by
                fault = refusal
            yield command, fault


def _parsed(data: bytes) -> _Object:
    try:
        pairs = json.loads(data, object_pairs_hook=_Object)
    except (ValueError, RecursionError):
        pairs = None
    if not isinstance(pairs, _Object):
        raise RefusedError(reasons.REASON_INVALID_COMMAND, _NOT_JSON)
    return pairs


def _read_object(pairs: _Object, message: Any, prefix: str) -> None:
    for field, value, path in _fields(pairs, message.DESCRIPTOR, prefix):
        if field.is_repeated:
            if not isinstance(value, list):
                raise bad_field(_NOT_A_LIST, path)
            _read_list(value, message, field, path)
        elif field.message_type and field.message_type.file.package == "hearts.v1":
            if not isinstance(value, _Object):
                raise bad_field(_NOT_AN_OBJECT, path)
            getattr(message, field.name).SetInParent()
            _read_object(value, getattr(message, field.name), f"{path}.")
        elif field.enum_type:
            setattr(message, field.name, _enum_number(value, field.enum_type, path))
        elif not _sets(message, field, value):
            is_time = field.message_type is Timestamp.DESCRIPTOR
            raise bad_field(_NOT_A_TIME if is_time else _NOT_OF_TYPE.get(field.type, _NOT_A_NUMBER), path)


def _fields(pairs: _Object, kind: Descriptor, prefix: str) -> Iterator[tuple[FieldDescriptor, Any, str]]:
    """Those that are not null, each with its value and its path."""
    given, chosen = set[str](), dict[str, str]()
    for key, value in pairs:
        name = key[:_LONGEST_NAME].encode(errors="backslashreplace").decode()
        path = prefix + name
        field = next((each for each in kind.fields if key in (each.json_name, each.name)), None)
        if field is None:
            near = get_close_matches(name, [each.json_name for each in kind.fields], 1)
            raise bad_field(_PERHAPS, path, other=near[0]) if near else bad_field(NO_SUCH_FIELD, path)
        if field.name in given:
            raise bad_field(_TWICE, path)
        given.add(field.name)
        if value is None:
            continue
        if field.containing_oneof and (other := chosen.setdefault(field.containing_oneof.name, path)) != path:
            raise bad_field(_NOT_BOTH, path, other=other)
        yield field, value, path


def _read_list(values: list[Any], message: Request, field: FieldDescriptor, path: str) -> None:
    if not _sets(message, field, values):
        # Protobuf has kept the values before the bad one.
        place = len(getattr(message, field.name))
        raise bad_field(_NOT_OF_TYPE.get(field.type, _NOT_A_NUMBER), f"{path}[{place}]")


def _sets(message: Request, field: FieldDescriptor, value: Any) -> bool:
    # Python's base64 skips whatever is not of its alphabet.
    if field.type == field.TYPE_BYTES and isinstance(value, str) and not _BASE64.fullmatch(value):
        return False
    try:
        json_format.ParseDict({field.name: value}, message)
    except json_format.ParseError:
        return False
    return True


def _enum_number(value: object, enum: EnumDescriptor, path: str) -> int:
    """LEVEL_HARD may also be written as hard, in any case, or as its number."""
    prefix = enum.values[0].name.removesuffix("UNSPECIFIED")
    for choice in enum.values:
        spellings = (choice.name, choice.name.removeprefix(prefix), str(choice.number), f"{choice.number}.0")
        if isinstance(value, str | int | float) and str(value).upper() in spellings:
            return int(choice.number)
    reason = _OWN_REASONS.get(enum.full_name, reasons.REASON_INVALID_COMMAND)
    raise bad_field(_NOT_A_CHOICE, path, reason, other=", ".join(choice.name for choice in enum.values[1:]))
