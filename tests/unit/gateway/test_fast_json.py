"""The quick JSON, held to Google's writer and to the strict reader."""

import json
from random import Random

import pytest
from google.protobuf import json_format
from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.message_factory import GetMessageClass
from hypothesis import given, settings

from hearts.v1.table_service_pb2 import SessionRequest
from hearts_gateway.fast_json import FILES, json_of, request_if_plain
from hearts_gateway.json_requests import read_commands
from hearts_runtime.rpc.refusals import RefusedError
from tests.stories import seeds

RESPONSES = [
    GetMessageClass(rpc.output_type)
    for file in FILES
    for service in file.DESCRIPTOR.services_by_name.values()
    for rpc in service.methods
]
VALUES = {
    Field.TYPE_BOOL: [False, True],
    Field.TYPE_STRING: ["", "QS", "a: b", 'Şu "ad" \\ </script>\n\u2028🂡'],
    Field.TYPE_BYTES: [b"", b"\xff\xfe", b"\x00" * 32],
    Field.TYPE_DOUBLE: [0.0, -1.5, 1e-7, 26.0],
    Field.TYPE_INT32: [0, 3, -1, 2**31 - 1],
    Field.TYPE_INT64: [0, 3, -1, 2**63 - 1],
}
ODD_VALUES = [
    "null",
    "true",
    "1.5",
    "2.0",
    '"7"',
    '"1e2"',
    '"',
    '1"',
    '""',
    '"a$"',
    '"QQ"',
    '"QQ="',
    "[]",
    "[null]",
    "{}",
    "4294967296",
    "-1",
]


def filled(message, chance, depth=0):
    if message.DESCRIPTOR.file.package == "google.protobuf":  # a time, or a length of time
        message.seconds, message.nanos = chance.choice([0, 1_800_000_000]), chance.choice([0, 5000, 10**8])
        return message
    for field in message.DESCRIPTOR.fields:
        if chance.random() < 0.3 + depth / 20:
            continue
        held = getattr(message, field.name)
        if field.message_type and field.message_type.GetOptions().map_entry:
            held["limit"] = chance.choice(VALUES[Field.TYPE_STRING])
        elif field.message_type:
            filled(held.add() if field.is_repeated else held, chance, depth + 1)
        else:
            values = (
                list(field.enum_type.values_by_number) if field.enum_type else VALUES.get(field.type, [0, 3])
            )
            if field.is_repeated:
                held.extend(chance.choices(values, k=2))
            else:
                setattr(message, field.name, chance.choice(values))
    return message


def spoiled(value, chance):
    """As JSON in which a key may come twice or in snake case, and a value may be of any kind."""
    if chance.random() < 0.05:
        return chance.choice(ODD_VALUES)
    if isinstance(value, list):
        return f"[{','.join(spoiled(each, chance) for each in value)}]"
    if not isinstance(value, dict):
        return json.dumps(value)
    pairs = list(value.items())
    if chance.random() < 0.15:
        pairs.append(chance.choice([*pairs, ("unwatch", {}), ("game_id", "other"), ("colour", 1)]))
    return "{" + ",".join(f'"{key}":{spoiled(each, chance)}' for key, each in pairs) + "}"


@settings(max_examples=10)
@given(seeds)
def test_every_response_is_written_as_googles_library_writes_it(seed):
    for kind in RESPONSES:
        response = filled(kind(), Random(seed))

        written = json_of(kind.DESCRIPTOR.full_name, response.SerializeToString())

        plain = json_format.MessageToDict(response, always_print_fields_with_no_presence=True)
        assert json.loads(written) == plain


def test_what_is_read_quickly_is_what_the_strict_reader_would_have_read():
    chance, read_quickly = Random(1), 0

    for _ in range(4000):
        text = spoiled(json_format.MessageToDict(filled(SessionRequest(), chance)), chance).encode()
        if quick := request_if_plain(text, 10):
            read_quickly += 1
            commands = SessionRequest.FromString(quick).commands
            assert list(read_commands(text, 10)) == [(command, None) for command in commands], text

    assert 500 < read_quickly < 3000


@pytest.mark.parametrize(
    "command",
    [
        {"watch": {"gameId": "g", "afterUpdate": 0, "afterUpdateTime": "2026-12-25T18:30:00.123456Z"}},
        {"playCard": {"gameId": "g", "requestId": "a+b/c=", "turn": 0, "card": "2C"}},
        {"passCards": {"gameId": "g", "requestId": "r", "turn": 4, "cards": ["2C", "QS", "AH"]}},
    ],
)
def test_what_a_page_sends_is_read_quickly(command):
    request = {"commands": [{"tag": 1, "token": "a.b.c", **command}]}

    quick = request_if_plain(json.dumps(request).encode(), 10)

    assert SessionRequest.FromString(quick) == json_format.ParseDict(request, SessionRequest())


def test_a_long_frame_of_too_many_commands_is_refused_before_it_is_converted():
    with pytest.raises(RefusedError, match="BATCH_TOO_LARGE"):
        request_if_plain(json.dumps({"commands": [{}] * 10_000}).encode(), 1000)
