"""Protobuf skips a field that it does not know, or that has the wrong type. In a request, that could be a
house rule, so the request is refused."""

from collections.abc import Iterator

from google.protobuf.message import Message as Request
from google.protobuf.unknown_fields import UnknownFieldSet

from hearts.v1 import errors_pb2 as reasons
from hearts_locales import Message
from hearts_runtime.rpc.refusals import Reason, RefusedError

NO_SUCH_FIELD = Message("There is no field {field}.")
_WRONG_TYPE = Message("{field} has the wrong type.")


def bad_field(
    complaint: Message, path: str, reason: Reason = reasons.REASON_INVALID_COMMAND, **details: str
) -> RefusedError:
    return RefusedError(reason, complaint.filled(field=path, **details), {"field": path})


def has_unknown_fields(request: Request) -> bool:
    known = type(request)()
    known.CopyFrom(request)
    known.DiscardUnknownFields()
    return known.ByteSize() != request.ByteSize()


def refuse_unknown_fields(request: Request) -> None:
    if has_unknown_fields(request):  # far cheaper than the search
        raise next(_refusals(request, ""), RefusedError(reasons.REASON_INVALID_COMMAND))


def _refusals(message: Request, prefix: str) -> Iterator[RefusedError]:
    for unknown in UnknownFieldSet(message):  # type: ignore[attr-defined]
        if named := message.DESCRIPTOR.fields_by_number.get(unknown.field_number):
            yield bad_field(_WRONG_TYPE, f"{prefix}{named.name}")
        else:
            yield bad_field(NO_SUCH_FIELD, f"{prefix}{unknown.field_number}")
    for field, value in message.ListFields():
        if isinstance(value, Request):
            yield from _refusals(value, f"{prefix}{field.name}.")
