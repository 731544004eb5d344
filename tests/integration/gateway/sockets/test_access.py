"""Which pages may open the WebSocket, and whose commands it takes."""

from datetime import UTC, datetime, timedelta

import pytest
from websockets.exceptions import InvalidStatus

from hearts_runtime.auth.tokens import own_token
from tests.integration.web_socket import passing, reason_of, watching


@pytest.mark.parametrize(
    ("origin", "headers", "status"),
    [
        (None, {}, 101),
        ("http://{own}", {}, 101),
        ("https://hearts.example", {}, 101),
        ("https://shop.example", {}, 101),
        ("https://proxy.example", {"x-forwarded-host": "proxy.example"}, 101),
        ("https://elsewhere.example", {}, 403),
        ("https://elsewhere.example", {"x-forwarded-host": "proxy.example"}, 403),
        ("http://shop.example", {}, 403),
        ("https://shop.example.elsewhere.example", {}, 403),
        ("http://127.0.0.1:1", {}, 403),
        ("null", {}, 403),
    ],
)
async def test_only_its_own_page_and_the_listed_sites_may_open_it(
    served, open_socket, origin, headers, status
):
    origin = origin and origin.format(own=served.addresses["gateway"])
    try:
        response = (await open_socket(origin=origin, additional_headers=headers)).connection.response
    except InvalidStatus as refusal:
        response = refusal.response
        assert b"HEARTS_CORS_ORIGINS" in response.body

    assert response.status_code == status


@pytest.mark.parametrize("binary", [False, True])
async def test_each_command_needs_a_good_token_before_and_after_one_has_been_shown(
    served, guest, open_socket, binary
):
    view, socket, now = await guest.new_game(), await open_socket(binary=binary), datetime.now(UTC)
    bad_tokens = {
        "": "TOKEN_MISSING",
        "nonsense ş": "TOKEN_INVALID",
        own_token("another key" * 4, guest.id, now + timedelta(hours=1)): "TOKEN_INVALID",
        own_token(served.settings["token_key"], guest.id, now - timedelta(hours=1)): "TOKEN_EXPIRED",
        served.settings["operator_key"]: "TOKEN_INVALID",
    }

    for _ in range(2):
        for command in (watching(view), passing(view)):
            reasons = {token: reason_of(await socket.ask(command | {"token": token})) for token in bad_tokens}
            assert reasons == bad_tokens
        shown = await socket.ask(watching(view) | {"token": guest.token})
        assert 0 in shown["watch"]["snapshot"]["turn"]["seats"]


async def test_a_header_gives_the_token_for_commands_that_have_none(served, guest, sign_in, open_socket):
    view, other = await guest.new_game(), await sign_in(served.address)
    socket = await open_socket(additional_headers={"authorization": f"Bearer {guest.token}"})

    assert reason_of(await socket.ask(passing(view) | {"token": other.token})) == "NOT_SEATED"
    assert "passCards" in await socket.ask(passing(view))


async def test_a_refusal_is_in_the_language_that_the_address_names(guest, open_socket):
    socket = await open_socket(guest, query="?lang=tr")

    by_the_table = await socket.ask({"watch": {"gameId": "00000000-0000-4000-8000-000000000000"}})
    by_the_gateway = await socket.ask({"watch": {"gameId": 7}})

    assert by_the_table["refusal"]["message"] == "Böyle bir oyun yok."
    assert by_the_gateway["refusal"]["message"].endswith("metin olmalı.")


@pytest.mark.parametrize("command", [{"watch": {}}, {"token": "nonsense", "watch": {}}, {"surrender": {}}])
async def test_a_socket_without_a_good_token_is_closed_at_its_hundredth_refusal(open_socket, command):
    socket = await open_socket()
    await socket.connection.send(socket.frame(*[command | {"tag": 1}] * 98))
    reason = reason_of(await socket.ask(command | {"tag": 2}))

    await socket.send(command)

    assert (await socket.ending())[1:] == (reason, reason)
    assert len(socket.waiting(1)) == 98


@pytest.mark.parametrize(("act", "reason"), [("BanPlayer", "BANNED"), ("ErasePlayer", "TOKEN_INVALID")])
async def test_a_socket_ends_with_its_first_player_and_only_a_watch_with_any_other(
    served, guest, sign_in, open_socket, act, reason
):
    other, operator = await sign_in(served.address), guest.as_operator(served)
    view, socket = await guest.own_turn(await guest.new_game()), await open_socket(guest)
    await socket.ask(watching(view))
    others_watch = (await socket.ask(watching(view) | {"token": other.token}))["tag"]

    await getattr(operator, act)(player_id=other.id)
    assert reason_of(await socket.next(others_watch)) == reason
    assert "passCards" in await socket.ask(passing(view))

    await getattr(operator, act)(player_id=guest.id)
    assert await socket.ending() == (1008, reason, reason)
    assert reason_of(await (await open_socket(guest)).ask(watching(view))) == reason
