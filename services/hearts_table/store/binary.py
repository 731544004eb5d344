"""Appends as a `hearts.stream_append[]`, in PostgreSQL's binary form.

This is fast code: PostgreSQL reads the form several times as fast as JSON, and psycopg is slow to write it.
An array is a header, and each element's length and bytes. A record is the number of its fields, and each
field's type, length and bytes.
"""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from struct import Struct
from typing import TYPE_CHECKING, NamedTuple

import orjson
import psycopg
from psycopg.adapt import Dumper
from psycopg.postgres import types
from psycopg.pq import Format

if TYPE_CHECKING:
    from hearts_table.store.writer import Append

_BOOL, _INT, _TEXT, _TIME, _UUID, _BYTEA = (
    types[name].oid for name in ("bool", "int4", "text", "timestamptz", "uuid", "bytea")
)
_BYTEAS = types["bytea"].array_oid
_OURS = 0
"""Our own types have different numbers in each database, so PostgreSQL does not check them."""
_NULL = -1
_EPOCH, _MICROSECOND = datetime(2000, 1, 1, tzinfo=UTC), timedelta(microseconds=1)

_length = Struct("!i").pack
_field = Struct("!ii").pack
_time = Struct("!iiq").pack
_array_header = Struct("!5i").pack
_integers = Struct("!iii iii").pack
_fixed_fields = Struct("!iii iii iiq iiq ii?").pack

_APPEND_FIELDS, _NOTIFICATION_FIELDS = _length(15), _length(4)
_NO_TIME, _NO_UUID, _NO_TEXT, _NO_BYTES = (_field(each, _NULL) for each in (_TIME, _UUID, _TEXT, _BYTEA))
_NO_RECEIPT = _NO_UUID + _NO_TEXT + _NO_BYTES


class Appends(NamedTuple):
    """A statement can take this as a value."""

    each: Sequence["Append"]


class _AppendsDumper(Dumper):
    format = Format.BINARY

    def dump(self, obj: Appends) -> bytes:
        return _array(_OURS, list(map(_record, obj.each)))


def _record(append: "Append") -> bytes:
    stream_id, kind, old_version, old_at, events, at, ended, due_at, key, game, status, notifications = append
    stored = _array(_BYTEA, events)
    receipt = _NO_RECEIPT
    if key:
        receipt = _uuid(key.player_id) + _text(key.request_id) + _field(_BYTEA, len(key.digest)) + key.digest
    told = _array(
        _OURS,
        [
            _NOTIFICATION_FIELDS
            + _uuid(player_id)
            + _integers(_INT, 4, news, _INT, 4, turn)
            + (_NO_UUID if rematch_of is None else _uuid(rematch_of))
            for player_id, news, turn, rematch_of in notifications
        ],
    )
    return b"".join(
        (
            _APPEND_FIELDS,
            _uuid(stream_id),
            _text(kind),
            _fixed_fields(
                _INT, 4, old_version,
                _INT, 4, old_version + len(events),
                _TIME, 8, (old_at - _EPOCH) // _MICROSECOND,
                _TIME, 8, (at - _EPOCH) // _MICROSECOND,
                _BOOL, 1, ended,
            ),
            _NO_TIME if due_at is None else _time(_TIME, 8, (due_at - _EPOCH) // _MICROSECOND),
            _NO_BYTES if status is None else _field(_BYTEA, len(status)) + status,
            _field(_BYTEAS, len(stored)) + stored,
            receipt,
            _field(_OURS, len(told)) + told,
            _NO_TEXT if game is None else _text(_json(game)),
        )
    )  # fmt: skip


def _array(element_type: int, elements: Sequence[bytes]) -> bytes:
    parts = [_array_header(1, 0, element_type, len(elements), 1)]  # one dimension, no nulls, counted from 1
    for element in elements:
        parts += _length(len(element)), element
    return b"".join(parts)


def _uuid(value: str) -> bytes:
    return _field(_UUID, len(data := bytes.fromhex(value.replace("-", "")))) + data


def _text(value: str) -> bytes:
    return _field(_TEXT, len(data := value.encode())) + data


def _json(value: Mapping[str, object]) -> str:
    return orjson.dumps(value, default=lambda data: "\\x" + data.hex()).decode()


psycopg.adapters.register_dumper(Appends, _AppendsDumper)
