"""Whole paths by Tab, the arrows, Enter and Escape, with no shortcut."""

import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY
from tests.web.api_player import ONE_DEAL, ApiPlayer
from tests.web.keyboard_player import KeyboardPlayer
from tests.web.page_player import QUICK

BACK = "Shift+Tab"


@pytest.fixture(params=["browser", "firefox"], ids=["chromium", "firefox"])
def either_browser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def ada(either_browser, new_page):
    return KeyboardPlayer(new_page(browser=either_browser, **QUICK)).without_pauses()


def pass_three(player):
    expect(player.cards.first).to_be_focused()
    player.press("Enter", "ArrowRight", "Enter", "ArrowLeft", "ArrowLeft", "Enter")
    player.use(player.pass_button)


def test_a_deal_is_played_from_home_to_its_scores(ada):
    ada.page.goto("/")
    ada.use(ada.button("Settings"))
    ada.tab_to(ada.page.get_by_role("radio", name="Pond"))
    ada.press("ArrowRight", "Escape")
    expect(ada.page.locator("html")).to_have_attribute("data-look", "classic")
    expect(ada.button("Settings")).to_be_focused()
    ada.use(ada.button("Play"))

    pass_three(ada)
    for held in range(13, 0, -1):
        expect(ada.cards).to_have_count(held)
        expect(ada.playable.first).to_be_focused()
        ada.press("Enter")

    expect(ada.button("Next deal")).to_be_focused()
    ada.press("Enter")
    expect(ada.cards.first).to_be_focused()
    ada.use(ada.button("Scores"))
    expect(ada.dialog.get_by_role("table", name="Score sheet")).to_be_visible()
    ada.press("Escape")
    expect(ada.button("Scores")).to_be_focused()
    ada.use(ada.button("Menu"), BACK)
    ada.use(ada.button("Leave the game"))
    expect(ada.button("Cancel")).to_be_visible()
    ada.press("Escape")
    expect(ada.button("Menu")).to_be_focused()


def test_a_table_is_hosted_and_joined(new_page):
    ada, bo = (KeyboardPlayer(new_page(**QUICK)) for _ in range(2))
    ada.page.goto("/")
    ada.use(ada.page.get_by_role("link", name="Online"))
    ada.use(ada.rules_button)
    ada.tab_to(ada.page.get_by_role("radio", name="100"))
    ada.press("ArrowLeft")
    ada.use(ada.button("Done"))
    expect(ada.rules_button).to_be_focused()
    ada.use(ada.button("Open a table"))
    ada.tab_to(ada.button("Start the game"))

    bo.page.goto(ada.page.get_by_label("Invite link", exact=True).input_value())
    bo.tab_to(bo.page.get_by_label("Your name"))
    bo.page.keyboard.type("Bo\n")
    expect(bo.page.get_by_role("list", name="House rules")).to_contain_text("50")
    bo.expect_focus_kept()
    expect(ada.page.get_by_text("Bo", exact=True)).to_be_visible()
    expect(ada.button("Start the game")).to_be_focused()
    ada.press("Enter")

    pass_three(ada)
    expect(ada.cards).to_have_count(10)
    ada.expect_focus_kept()
    pass_three(bo)
    expect(ada.cards).not_to_have_count(10)


def test_a_finished_game_leads_to_its_replay_which_is_stepped_through(ada, system):
    api_player = ApiPlayer(system)
    game_id = api_player.plays(lambda client: client.create_game(LEVEL_EASY, rules=ONE_DEAL))
    ada.page.route("**/ReviewGame", lambda route: None)  # whose answer would move the stops of Tab
    api_player.opens(ada.page, f"/#/game/{game_id}")
    expect(ada.button("Play again")).to_be_focused()
    ada.press("Escape")
    expect(ada.dialog).to_have_count(0)
    ada.expect_focus_kept()
    ada.use(ada.button("See the result"))
    ada.use(ada.dialog.get_by_role("link", name="Replay"), BACK)

    ada.use(ada.button("Step forward"))
    ada.press("ArrowRight", "ArrowRight")
    expect(ada.page.get_by_role("slider")).to_have_value("3")
    expect(ada.button("Step forward")).to_be_focused()
    ada.use(ada.button("Deal 1"))
    expect(ada.page.get_by_role("slider")).to_have_value("0")
    ada.use(ada.page.get_by_role("link", name="Home"), BACK)
    expect(ada.button("Play")).to_be_visible()
    ada.expect_focus_kept()


def test_an_error_screen_has_the_focus(new_page):
    ada = KeyboardPlayer(new_page(expected_errors=["status of 400"], **QUICK))
    ada.page.goto("/#/game/nonsense")
    expect(ada.page.get_by_role("alert")).to_be_visible()
    ada.expect_focus_kept()
