"""The player's own cards move before the server answers, and the bots' at the page's pace."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.web.page_player import PHONE, PagePlayer, names_of
from tests.web.sockets import Relay, until

NOTE_FLIGHTS = """{
    window.flights = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        if (frames[0]?.transform) flights.push([this.classList[0], this.ariaLabel, performance.now()]);
        return animate.call(this, frames, timing);
    };
}"""


@pytest.fixture
def page(new_page):
    page = new_page(**PHONE)
    page.add_init_script(NOTE_FLIGHTS)
    return page


@pytest.fixture
def relay(page):
    return Relay(page)


@pytest.fixture
def ada(page, relay):
    return PagePlayer(page).start()


def take_flights(page, kind):
    """The names of the cards that have flown to the hand or the table since the last look, and when."""
    return [(name, time) for each, name, time in page.evaluate("flights.splice(0)") if each == kind]


def come_to_play(player):
    player.pass_three()
    player.wait_to_play()
    player.page.evaluate("flights.length = 0")


def test_a_card_is_on_the_table_before_the_server_answers_and_does_not_move_again(ada, page, relay):
    come_to_play(ada)
    card, relay.held = names_of(ada.playable)[-1], []

    ada.play()

    expect(ada.on_the_table.last).to_have_accessible_name(f"You: {card}")
    assert card not in ada.held()
    expect(ada.playable).to_have_count(0)
    until(page, lambda: any("playCard" in result for result in relay.held))
    relay.release()
    expect(page.get_by_role("heading", name="Trick 2/13")).to_be_visible()
    assert [name for _, name, _ in page.evaluate("flights") if card in name] == [f"You: {card}"]


def test_a_card_that_is_refused_flies_back_to_its_place_and_can_be_played_again(ada, page, relay):
    come_to_play(ada)
    held, trick, card = ada.held(), names_of(ada.on_the_table), names_of(ada.playable)[-1]
    relay.edit_command = lambda command: command | {"playCard": command["playCard"] | {"card": "no card"}}
    relay.held = []
    ada.play()
    expect(ada.cards).to_have_count(12)
    (result,) = until(page, lambda: [result for result in relay.held if "refusal" in result])

    relay.release()

    expect(ada.notices).to_contain_text(result["refusal"]["message"])
    assert (ada.held(), names_of(ada.on_the_table)) == (held, trick)
    assert [name for name, _ in take_flights(page, "hand-card")] == [card]
    expect(ada.hand.locator(":focus")).to_have_count(1)
    relay.edit_command = lambda command: command
    ada.play()
    expect(ada.announcements).to_contain_text(f"You play: {card}.")


def test_a_pass_that_is_refused_comes_back_still_picked_and_is_explained_in_the_page_s_language(page, relay):
    ada = PagePlayer(page, hand_name="Kartların")
    page.goto("/?lang=en")
    ada.button("Play").click()
    ada.button("Menu").click()
    page.get_by_label("Türkçe").click()
    expect(ada.playable).to_have_count(13)
    page.keyboard.press("Escape")
    held = ada.held()
    for place in range(3):
        ada.cards.nth(place).click()
    relay.edit_command = lambda command: command | {"passCards": command["passCards"] | {"cards": ["2C"]}}
    page.evaluate("flights.length = 0")

    page.keyboard.press("p")

    expect(ada.notices).to_contain_text("kart")
    assert ada.held() == held
    assert names_of(ada.hand.get_by_role("button", pressed=True)) == held[:3]
    assert [name for name, _ in take_flights(page, "hand-card")] == held[:3]


def test_cards_that_come_in_one_message_with_one_time_are_shown_one_by_one(ada, page, relay):
    def updates():
        return [update for result in relay.held for update in result.get("watch", {}).get("updates", [])]

    come_to_play(ada)
    while True:
        relay.held = []
        ada.play()
        until(page, lambda: updates() and updates()[-1]["turn"]["seats"] == [0])
        if len(run := updates()) > 3:
            break
        relay.release()
        ada.wait_to_play()
    page.evaluate("flights.length = 0")

    first, *_ = news = [result for result in relay.held if "watch" in result]
    first["watch"]["updates"] = [update | {"eventTime": run[-1]["eventTime"]} for update in run]
    relay.held = [result for result in relay.held if result not in news[1:]]
    relay.release()

    ada.wait_to_play()
    times = [time for _, time in take_flights(page, "table-card")]
    assert len(times) == len(run) - 1
    # At the fastest speed a card flies for 32 ms, and a bot thinks for 26. A timer is never early.
    assert all(later - earlier > 50 for earlier, later in pairwise(times))
