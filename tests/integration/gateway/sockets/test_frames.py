"""What the WebSocket makes of each kind of frame, good or bad."""

import json
from uuid import uuid4

import pytest

from hearts.v1.table_service_pb2 import SessionCommand, SessionRequest
from tests.integration.web_socket import passing, reason_of, watching

NO_GAME = {"watch": {"gameId": str(uuid4())}}


async def test_a_socket_is_greeted_in_text_and_then_answered_in_the_form_of_its_latest_frame(
    guest, open_socket
):
    socket = await open_socket(guest)
    greeting = await socket.read()
    assert (list(greeting), greeting["results"], socket.forms) == (["results", "serverTime"], [], [str])

    for socket.binary, form in [(True, bytes), (False, str)]:
        assert reason_of(await socket.ask(NO_GAME)) == "GAME_NOT_FOUND"
        assert socket.forms[-1] is form

        first, second = await socket.read(), await socket.read()
        assert (second["results"], socket.forms[-1]) == ([], form)
        assert first["serverTime"] != second["serverTime"]


@pytest.mark.parametrize("tag", [-(2**63), 2**63 - 1, "9007199254740993"])
async def test_a_tag_comes_back_whole_as_text(guest, open_socket, tag):
    assert (await (await open_socket(guest)).ask(NO_GAME | {"tag": tag}))["tag"] == str(tag)


async def test_a_command_that_cannot_be_read_is_refused_by_its_tag_and_spoils_no_other(guest, open_socket):
    view, socket = await guest.new_game(), await open_socket(guest)
    commands = [
        passing(view, crads=[]),
        passing(view, turn=True),
        passing(view, cards=["2C", 3]),
        passing(view) | watching(view),
        watching(view, afterUpdateTime="noon"),
        {"surrender": {}},
        {},
        passing(view),
    ]

    await socket.connection.send(socket.frame(*(each | {"tag": n} for n, each in enumerate(commands, 1))))

    *refused, good = [await socket.next(tag) for tag in range(1, 9)]
    assert {reason_of(result) for result in refused} == {"INVALID_COMMAND"}
    assert [result["refusal"]["metadata"].get("field") for result in refused] == [
        "passCards.crads",
        "passCards.turn",
        "passCards.cards[1]",
        "watch",
        "watch.afterUpdateTime",
        "surrender",
        None,
    ]
    assert "passCards" in good


async def test_json_may_be_spelt_in_any_way_that_connect_accepts(guest, open_socket):
    view, socket = await guest.new_game(), await open_socket(guest)
    request = {"request_id": "x", "game_id": view.game_id, "turn": "0", "seat": None}

    result = await socket.ask({"pass_cards": request | {"cards": view.hand.cards[:3]}})

    assert result["passCards"]["updateNumber"] > view.update_number


async def test_a_field_that_comes_twice_or_is_unknown_in_binary_is_not_skipped(guest, open_socket):
    view, socket = await guest.new_game(), await open_socket(guest)
    twice = socket.frame(passing(view) | {"tag": 1}).replace('"turn": 0', '"turn": 9, "turn": 0')
    newer = SessionCommand(tag=2, token=guest.token, watch={"game_id": view.game_id})
    newer.watch.MergeFromString(b"\xf8\x3f\x01")  # field 1023

    await socket.connection.send(twice)
    await socket.connection.send(SessionRequest(commands=[newer]).SerializeToString())

    assert [reason_of(await socket.next(tag)) for tag in (1, 2)] == ["INVALID_COMMAND"] * 2


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    ("frame", "text"),
    [
        ("", True),
        ("{", True),
        ("[]", True),
        ('{"commands": 7}', True),
        ('{"commands": [7]}', True),
        ('{"comands": []}', True),
        ("[" * 100_000, True),
        ('{"commands":' * 50_000 + "1" + "}" * 50_000, True),
        (b'{"commands": [{"token": "\xff"}]}', True),
        (b"\xff", False),
        (b"\x0a\x05\x08", False),
    ],
    ids=range(11),
)
async def test_a_frame_that_is_no_request_ends_the_socket(guest, open_socket, frame, text, is_first):
    socket = await open_socket(guest)
    if not is_first:
        await socket.ask(NO_GAME)

    await socket.connection.send(frame, text=text)

    assert await socket.ending() == (1007, "INVALID_COMMAND", "INVALID_COMMAND")


async def test_a_request_without_commands_does_nothing(guest, open_socket):
    socket = await open_socket(guest)

    for frame in (b"", "{}", json.dumps({"commands": []})):
        await socket.connection.send(frame)

    assert reason_of(await socket.ask(NO_GAME)) == "GAME_NOT_FOUND"


@pytest.mark.parametrize("binary", [False, True])
async def test_a_message_may_come_in_fragments_with_pings_between_them(guest, open_socket, binary):
    socket = await open_socket(guest, binary=binary)
    whole = socket.frame(NO_GAME | {"tag": 7})

    async def fragments():
        for start in range(0, len(whole), 50):
            yield whole[start : start + 50]
            await (await socket.connection.ping())
            await socket.connection.pong()

    await socket.connection.send(fragments())

    assert reason_of(await socket.next(7)) == "GAME_NOT_FOUND"


@pytest.mark.parametrize(
    "frames",
    [
        b"\x80\x80\0\0\0\0",
        b"\x01\x80\0\0\0\0\x81\x80\0\0\0\0",
        b"\x81\x02{}",
        b"\xc1\x82\0\0\0\0{}",
        b"\x83\x80\0\0\0\0",
        b"\x09\x80\0\0\0\0",
    ],
    ids=["stray fragment", "message in a message", "no mask", "compressed", "unknown kind", "half a ping"],
)
async def test_a_frame_that_breaks_the_protocol_ends_the_socket(guest, open_socket, frames):
    socket = await open_socket(guest)

    socket.connection.transport.write(frames)
    await socket.send(NO_GAME)

    assert (await socket.ending()).code == 1002


@pytest.mark.parametrize("code", [1000, 1001, 4000])
async def test_a_close_is_answered_with_its_own_code(guest, open_socket, code):
    socket = await open_socket(guest)
    await socket.ask(NO_GAME)

    await socket.connection.close(code, "Hoşça kal")

    assert await socket.ending() == (code, "", None)
