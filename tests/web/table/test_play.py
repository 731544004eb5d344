"""A game against bots, as a person plays it."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.page_player import PHONE, QUICK, PagePlayer, names_of, play_to_the_end
from tests.web.sockets import Traffic

CARD = r"(Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten|Jack|Queen|King|Ace) of (clubs|diamonds|spades|hearts)"


@pytest.fixture
def ada(new_page):
    return PagePlayer(new_page(**QUICK)).start()


def commands(page, method):
    """The requests that the page sends from now on."""
    sent = []
    page.on("request", lambda request: sent.append(request) if request.url.endswith(method) else None)
    return sent


def test_a_newcomer_plays_a_whole_game_and_then_another(new_page):
    ada = PagePlayer(new_page(**QUICK)).without_pauses().start()
    assert all(re.fullmatch(CARD, name) for name in ada.held())
    game = ada.page.url

    play_to_the_end(ada)

    expect(ada.dialog).to_have_accessible_description(re.compile("wins?!"))
    totals = [int(total) for total in ada.dialog.get_by_role("listitem").locator("b").all_inner_texts()]
    assert totals == sorted(totals)
    assert totals[-1] >= 100
    replay = ada.dialog.get_by_role("link", name="Replay")
    expect(replay).to_have_attribute("href", f"#/replay/{game.split('/')[-1]}")
    ada.button("Play again").click()
    expect(ada.playable).to_have_count(13)
    assert ada.page.url != game


def test_the_cards_received_are_marked_and_every_play_is_announced(ada):
    kept = ada.held()[3:]
    ada.pass_three()
    ada.wait_to_play()

    received = names_of(ada.hand.get_by_title("Passed to you"))
    assert sorted(kept + received) == sorted(ada.held())
    expect(ada.announcements).to_contain_text(f"Shelly passed you: {received[0]}")
    ada.play()
    expect(ada.announcements).to_contain_text(re.compile(f"Pip plays: {CARD}"))
    expect(ada.announcements).to_contain_text(re.compile("takes? the trick"))


def test_a_fourth_card_is_not_picked_for_the_pass(ada):
    for place in range(4):
        ada.cards.nth(place).click()

    expect(ada.page.get_by_role("main")).to_contain_text("Put one back first.")
    expect(ada.hand.get_by_role("button", pressed=True)).to_have_count(3)


def test_the_first_hint_comes_with_a_warning_and_marks_its_cards(ada):
    hints = commands(ada.page, "/Hint")
    ada.button("Hint").click()
    expect(ada.dialog).to_have_accessible_description(re.compile("never counts as a win"))
    ada.button("Cancel").click()
    ada.button("Hint").click()
    assert not hints
    ada.button("Teach me").click()

    suggested = ada.hand.get_by_title("Suggested")
    expect(suggested).to_have_count(3)
    expect(ada.page.get_by_text("Practice", exact=True)).to_be_visible()
    for card in suggested.all():
        card.click()
    ada.pass_button.click()
    ada.wait_to_play()
    ada.button("Hint").click()
    expect(suggested).to_have_count(1)
    expect(ada.page.locator(".speech")).to_have_text(hints[-1].response().json()["advice"]["message"])
    (card,) = names_of(suggested)
    suggested.click()
    expect(ada.announcements).to_contain_text(f"You play: {card}.")


def test_hops_says_which_rule_forbids_a_card_and_nothing_is_sent(new_page):
    ada = PagePlayer(new_page(**QUICK))
    traffic = Traffic(ada.page)
    ada.start().pass_three()
    ada.wait_to_play()
    while not ada.forbidden.count():
        ada.play()
        ada.wait_to_play()
    held = ada.held()

    ada.forbidden.first.press("Enter")

    expect(ada.page.locator(".speech").get_by_role("img", name="Hops")).to_be_visible()
    expect(ada.page.locator(".speech")).to_contain_text(re.compile("trick began|first trick|start a trick"))
    assert ada.held() == held
    ada.play()
    expect(ada.page.get_by_role("heading", name=f"Trick {15 - len(held)}/13")).to_be_visible()
    assert len(traffic.sent("playCard")) == 14 - len(held)


def test_a_double_tap_plays_one_card(new_page):
    ada = PagePlayer(new_page(**PHONE))
    traffic = Traffic(ada.page)
    ada.start().pass_three()
    ada.wait_to_play()

    ada.playable.first.dblclick()

    expect(ada.page.get_by_role("heading", name="Trick 2/13")).to_be_visible()
    ada.wait_to_play()
    assert (len(ada.held()), len(traffic.sent("playCard"))) == (12, 1)


def test_a_trick_is_played_by_keyboard_alone(new_page):
    ada = PagePlayer(new_page())
    keys = ada.page.keyboard
    ada.page.goto("/")
    expect(ada.button("Play")).to_be_visible()
    for key in ("Tab", "Tab", "Tab", "Tab", "Enter"):
        keys.press(key)

    expect(ada.cards.first).to_be_focused()
    for key in ("Space", "ArrowRight", "Space", "Tab", "Enter", "p"):
        keys.press(key)
    ada.wait_to_play()
    expect(ada.playable.first).to_be_focused()
    keys.press("Enter")
    expect(ada.page.get_by_role("heading", name="Trick 2/13")).to_be_visible()
    keys.press("l")
    expect(ada.dialog.get_by_role("listitem")).to_have_count(4)
    keys.press("Escape")
    keys.press("s")
    expect(ada.dialog.get_by_role("table", name="Score sheet")).to_be_visible()


def test_reduced_motion_moves_nothing(new_page):
    ada = PagePlayer(new_page(reduced_motion="reduce"))
    ada.page.add_init_script(
        """window.moved = 0;
        Element.prototype.animate = (frames, timing) => { window.moved += timing?.duration ?? timing };
        for (const kind of ["animation", "transition"]) addEventListener(`${kind}start`, () => moved++);"""
    )
    ada.start().pass_three()
    ada.play()

    expect(ada.page.get_by_role("heading", name="Trick 2/13")).to_be_visible()
    assert ada.page.evaluate("window.moved") == 0


_TOUCHABLE = """card => {
    const {left, right, top} = card.getBoundingClientRect();
    let width = 0;
    for (let x = left; x < right; x++) width += card.contains(document.elementFromPoint(x, top + 30));
    return {top, left, right, width};
}"""


@pytest.mark.parametrize(("width", "height", "rows"), [(360, 640, [7, 6]), (740, 360, [13])])
def test_every_card_is_big_enough_to_touch_on_a_phone(new_page, width, height, rows):
    size = {"viewport": {"width": width, "height": height}}
    ada = PagePlayer(new_page(**PHONE | size, reduced_motion="reduce")).start()

    cards = [card.evaluate(_TOUCHABLE) for card in ada.cards.all()]

    tops = [card["top"] for card in cards]
    assert [tops.count(top) for top in sorted(set(tops))] == rows
    assert all(card["width"] >= 44 and card["left"] >= 0 and card["right"] <= width for card in cards)
    extent = ada.page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert extent == [width, height]
