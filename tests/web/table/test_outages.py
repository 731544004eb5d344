"""No turn on the clock is lost to a gateway that hangs, a phone's sleep or a change of network."""

import signal
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.web.page_player import HIDE
from tests.web.sockets import NO_SOCKET, is_handshake, network_to
from tests.web.table.shared_table import SharedTable, pass_three

CUT_OFF = ["net::ERR_", "status of 503", *NO_SOCKET]


def expect_own_pass(player):
    """The cards that were passed are those that the player chose, so no bot chose for them."""
    chosen = player.held()[:3]
    player.pass_three()
    expect(player.announcements).to_contain_text("passed you:")
    expect(player.cards).to_have_count(13)
    assert not set(chosen) & set(player.held())
    expect(player.seat("You")).to_contain_text("present")


def test_while_the_gateway_hangs_no_clock_runs_down_and_no_turn_is_lost(new_page, cluster):
    cluster.start("table", "gateway", "bot", gateway_key="g" * 32)
    table = SharedTable(cluster, 14)
    ada = table.opened_by("Ada", new_page, CUT_OFF, at=cluster)
    ada.button("Start the game").click()
    clock = ada.seat("You").get_by_role("timer")
    expect(clock).to_be_visible()

    cluster.signal("gateway", signal.SIGSTOP)
    deadline = table.view("Bo").turn.deadline_time.ToMilliseconds()
    table.has("Bo", pass_three)

    expect(ada.page.get_by_text("No contact with the server.")).to_be_visible()
    expect(clock).to_have_text("…")
    ada.page.wait_for_function("time => Date.now() > time", arg=deadline + 2000)
    cluster.signal("gateway", signal.SIGCONT)
    expect(ada.notices).to_contain_text("the clock begins again")
    expect_own_pass(ada)


@contextmanager
def asleep(page):
    """The browser will not freeze a page that a test drives, so the debugger stops it."""
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    page.evaluate(HIDE, True)
    page.evaluate("document.dispatchEvent(new Event('freeze'))")
    debugger.send("Debugger.pause")
    yield
    debugger.send("Debugger.disable")
    page.evaluate("document.dispatchEvent(new Event('resume'))")
    page.evaluate(HIDE, False)


def test_a_phone_that_sleeps_gets_more_time_and_after_that_one_tap_to_its_seat(new_page, system):
    table = SharedTable(system, 10)
    ada, phone = (table.opened_by(name, new_page, CUT_OFF) for name in ("Ada", "Bo"))
    ada.button("Start the game").click()
    expect(phone.cards).to_have_count(13)

    with asleep(phone.page):
        table.has("Ada", pass_three)
        expect(ada.seat("Bo")).to_contain_text("away")
        expect(ada.notices).to_contain_text("the clock begins again")
        expect(ada.seat("Bo")).to_contain_text("a bot plays")

    phone.button("Take my seat back").click()
    expect(ada.seat("Bo")).to_contain_text("present")


def test_a_phone_whose_socket_dies_unannounced_on_a_new_network_keeps_its_turn(new_page, system):
    table, watches = SharedTable(system, 45).start(), []
    with network_to(system) as (network, behind_it):
        network.overhear = lambda link, sent: is_handshake(sent) and watches.append(link)
        phone = table.opened_by("Ada", new_page, CUT_OFF, at=behind_it)

        opened = len(watches)
        watches[-1].withheld = bytearray()
        table.has("Bo", pass_three)

        expect_own_pass(phone)
        assert len(watches) > opened
