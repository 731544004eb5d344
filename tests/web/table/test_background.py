"""A player whose table is in a background tab."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.api_player import ApiPlayer
from tests.web.page_player import HIDE, QUICK, PagePlayer
from tests.web.sockets import Traffic, until
from tests.web.table.shared_table import SharedTable

# A browser without windows shows no notification and has no speaker, so both are noted instead.
NOTE_ALERTS = """isPhone => {
    window.alerts = {asked: 0, notes: 0, shown: []};
    const show = (title) => {
        alerts.shown.push(title);
        return {addEventListener() {}, close: () => alerts.shown.splice(alerts.shown.indexOf(title), 1)};
    };
    Object.assign(Notification = function (title) {
        if (isPhone) throw TypeError("Illegal constructor");
        return show(title);
    }, {
        permission: "default",
        requestPermission: async () => (alerts.asked++, Notification.permission = "granted"),
    });
    const byTag = {};
    navigator.serviceWorker.getRegistration = async () => ({
        active: true,
        showNotification: async (title, {tag}) => { byTag[tag] = show(title) },
        getNotifications: async ({tag}) => [byTag[tag]],
    });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { alerts.notes++; start.call(this, when) };
}"""

FORGET_AT_ONCE = """{
    const later = setTimeout;
    window.setTimeout = (action, delay) => later(action, delay === 30_000 ? 0 : delay);
}"""


def expect_alerts(player, condition):
    player.page.wait_for_function(f"() => {condition}")


@pytest.mark.parametrize("is_phone", [False, True])
def test_a_forgotten_tab_is_told_of_its_game_s_start_and_of_its_turn(new_page, system, is_phone):
    table = SharedTable(system)
    bo = table.opened_by("Bo", new_page)
    bo.page.evaluate(NOTE_ALERTS, is_phone)
    bo.page.evaluate(f"() => {FORGET_AT_ONCE}")
    bo.page.keyboard.press("Tab")
    bo.page.evaluate(HIDE, True)

    table.start()

    expect(bo.page).to_have_title(re.compile("^● (Your game has started|Choose three cards)"))
    expect_alerts(bo, "alerts.notes > 0 && alerts.asked === 0 && alerts.shown.length === 0")
    bo.page.evaluate(HIDE, False)
    expect(bo.page).to_have_title("Choose three cards · Hearts")
    bo.button("Menu").click()
    bo.page.get_by_label("Play a sound").uncheck()
    bo.page.get_by_label("Show a notification").check()
    bo.button("Close").click()
    bo.pass_three()
    bo.page.evaluate("alerts.notes = 0")
    bo.page.evaluate(HIDE, True)

    table.has("Ada", lambda game: game.leave())

    expect(bo.page).to_have_title(re.compile("^● Your (turn|lead)"))
    expect_alerts(bo, "alerts.notes === 0 && /^Your (turn|lead)$/.test(alerts.shown)")
    bo.page.evaluate(HIDE, False)
    expect_alerts(bo, "alerts.shown.length === 0")


def test_only_the_three_tables_seen_last_keep_a_connection_in_the_background(new_page, system):
    ada, oldest, tabs = ApiPlayer(system), new_page(**QUICK), []

    def open_in_the_background(tab, game_id):
        tabs.append((tab, Traffic(tab)))
        ada.opens(tab, f"/#/game/{game_id}")
        expect(PagePlayer(tab).button("Start the game")).to_be_visible()
        tab.evaluate(HIDE, True)

    def expect_connected(*places):
        expected = [int(place in places) for place in range(len(tabs))]
        until(oldest, lambda: [traffic.open_sockets for _, traffic in tabs] == expected)

    for place in range(5):
        game = ada.does(lambda client: client.host_game())
        open_in_the_background(oldest.context.new_page() if place else oldest, game.id)
    expect_connected(2, 3, 4)

    tabs.pop()[0].goto("about:blank")
    expect_connected(1, 2, 3)
    oldest.evaluate(HIDE, False)
    expect_connected(0, 2, 3)
