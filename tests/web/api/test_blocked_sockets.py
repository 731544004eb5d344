"""Where no socket can be had, a game is played over Connect."""

import asyncio
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.web.page_player import QUICK, PagePlayer
from tests.web.sockets import NO_SOCKET, SESSION, Traffic, is_handshake, network_to, until
from tests.web.table.shared_table import SharedTable, pass_three

NOTE_NOTICES = """{
    window.noticed = "";
    const note = () => { noticed += document.getElementById("notices")?.textContent ?? "" };
    new MutationObserver(note).observe(document, {childList: true, subtree: true});
}"""


def refuse(link):
    link.reply(b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n")
    link.cut()


def close(link):
    link.cut()


def swallow(link):
    link.withheld = bytearray()


def pass_only_the_handshake(link):
    def once_it_has_come():
        handshake, end, _ = link.withheld.partition(b"\r\n\r\n")
        if end:
            link.withheld = handshake + end
            link.release()
            swallow(link)
        else:
            asyncio.get_running_loop().call_later(0.01, once_it_has_come)

    swallow(link)
    once_it_has_come()


def pass_no_command(link):
    def request(data):
        type(link).request(link, data)
        link.request = lambda data: None

    link.request = request


@pytest.mark.parametrize("block", [refuse, close, swallow, pass_only_the_handshake, pass_no_command])
def test_a_network_that_blocks_sockets_goes_unnoticed_and_is_waited_for_only_once(new_page, system, block):
    with network_to(system) as (network, behind_it):
        network.overhear = lambda link, sent: is_handshake(sent) and block(link)
        ada, order = PagePlayer(new_page(behind_it, **QUICK, expected_errors=[*NO_SOCKET, "net::ERR_"])), []
        ada.page.add_init_script(NOTE_NOTICES)
        traffic = Traffic(ada.page)
        ada.page.on("websocket", lambda socket: order.append("socket"))
        ada.page.on("request", lambda request: request.url.endswith("/Watch") and order.append("Connect"))

        ada.start().pass_three()
        ada.play()

        expect(ada.page.get_by_role("heading", name="Trick 2/13")).to_be_visible()
        assert order[:2] == ["socket", "Connect"]
        assert [call for call in traffic.over_http if call != "AddEntropy"] == [
            "Watch",
            "PassCards",
            "PlayCard",
        ]
        assert "onnect" not in ada.page.evaluate("noticed")

        ada.page.goto("about:blank")
        order.clear()
        ada.start()
        assert order[0] == "Connect"


def test_a_table_moves_to_a_socket_once_that_answers_and_repeats_no_update(new_page, system):
    table = SharedTable(system)
    ada = PagePlayer(new_page(**QUICK, expected_errors=["status of 400"]))
    page, late, watches = ada.page, [], []
    traffic = Traffic(page)

    def hold_the_watch(socket):
        """The socket's watch asks for updates that Connect then brings first."""
        server = socket.connect_to_server()
        socket.on_message(lambda frame: server.send(frame) if watches else late.append((server, frame)))

    page.route_web_socket(f"**{SESSION}*", hold_the_watch)
    page.add_init_script("try { localStorage.setItem('hearts.socket-unanswered', 'yes') } catch {}")
    table.people["Ada"].opens(page, f"/#/game/{table.id}")
    until(page, lambda: late)
    ada.button("Start the game").click()
    expect(ada.playable).to_have_count(13)

    with page.expect_event("requestfailed", lambda request: request.url.endswith("/Watch")):
        server, watch = late[-1]
        watches.append(watch)
        server.send(watch)

    table.has("Bo", pass_three)
    ada.pass_three()
    expect(ada.announcements).to_contain_text("passed you:")
    assert ada.announcements.inner_text().count("Deal 1") == 1
    assert "PassCards" not in traffic.over_http
    assert traffic.over_http.count("Watch") == 1


def test_after_an_outage_a_game_goes_back_to_a_socket(new_page, up):
    first = up()
    ada = PagePlayer(new_page(first, **QUICK, expected_errors=[*NO_SOCKET, "net::ERR_", "status of 503"]))
    traffic = Traffic(ada.page)
    ada.start()

    first.stop()
    until(ada.page, lambda: "Watch" in traffic.over_http)
    traffic.results.clear()
    up("--web-port", urlsplit(first.web_address).port).ready()

    until(ada.page, lambda: any("watch" in result for result in traffic.results))
    ada.pass_three()
    expect(ada.announcements).to_contain_text("passed you:")
    assert len(traffic.sent("passCards")) == 1
    assert "PassCards" not in traffic.over_http
