"""Each screen and dialog, held to WCAG in both looks."""

import re

import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY
from tests.web.accessibility import expect_accessible
from tests.web.api_player import ONE_DEAL, ApiPlayer, play_out
from tests.web.page_player import QUICK, PagePlayer


def check_with(page, shown):
    expect(shown).to_be_visible()
    expect_accessible(page)


def check_dialog(player, opener):
    player.button(opener).click()
    check_with(player.page, player.dialog)
    player.page.keyboard.press("Escape")


def test_the_check_finds_a_nameless_button_and_faint_text_on_the_water_and_on_paper(new_page):
    page = new_page(**QUICK)
    page.goto("/")
    page.get_by_role("button", name="Settings").evaluate("button => { button.title = button.ariaLabel = '' }")
    page.get_by_text("Dodge the hearts").evaluate("motto => { motto.style.color = '#4a8' }")
    page.get_by_text("With friends").evaluate("about => { about.style.color = '#666' }")

    with pytest.raises(AssertionError) as failure:
        expect_accessible(page)

    assert re.findall(r"(\S+) in the (\w+) look", str(failure.value)) == [
        ("button-name", "pond"),
        ("color-contrast", "pond"),
        ("button-name", "classic"),
        ("color-contrast", "classic"),
        ("color-contrast", "classic"),
    ]


def test_the_screens_around_the_table_are_accessible(new_page, system):
    api_player = ApiPlayer(system)
    finished = api_player.plays(lambda client: client.create_game(LEVEL_EASY, rules=ONE_DEAL))
    api_player.does(lambda client: client.create_game(LEVEL_EASY))
    ada = PagePlayer(new_page(**QUICK, expected_errors=["status of 400"]))
    page = api_player.opens(ada.page, "/")
    check_with(page, page.get_by_role("link", name="Resume your game"))
    check_dialog(ada, "Settings")

    page.goto("/#/daily")
    check_with(page, ada.button("Play today's deal"))
    api_player.plays(lambda client: client.start_daily())
    for address, last_to_come in [
        ("rules", page.get_by_role("heading", name="shoot the moon")),
        ("daily", page.get_by_role("row", name="Trick 13")),
        (f"replay/{finished}?deal=1&step=9", page.get_by_role("slider")),
        ("stats", page.get_by_role("row", name="Games").first),
        ("replay/nonsense", page.get_by_role("alert")),
        ("profile", ada.shown_id),
    ]:
        page.goto(f"/#/{address}")
        check_with(page, last_to_come)
    check_dialog(ada, "Link a device")
    check_dialog(ada, "Erase yourself")


def test_the_table_and_its_dialogs_are_accessible(new_page):
    ada = PagePlayer(new_page(**QUICK)).without_pauses().start()
    check_dialog(ada, "Menu")
    ada.button("Hint").click()
    check_with(ada.page, ada.dialog)
    ada.button("Teach me").click()
    check_with(ada.page, ada.hand.get_by_title("Suggested").first)
    ada.pass_three()
    ada.play()
    expect(ada.page.get_by_role("heading", name="Trick 2/13")).to_be_visible()
    ada.wait_to_play()
    ada.page.set_viewport_size({"width": 1280, "height": 720})
    expect_accessible(ada.page)
    ada.page.set_viewport_size(QUICK["viewport"])
    check_dialog(ada, "Last trick")
    check_dialog(ada, "Scores")


def test_the_end_of_a_deal_and_of_a_game_is_accessible(new_page, system):
    async def reach_the_last_card(client):
        return await play_out(await client.create_game(LEVEL_EASY), lambda view: len(view.hand.cards) == 1)

    api_player = ApiPlayer(system)
    ada = api_player.sits(new_page, api_player.does(reach_the_last_card), **QUICK)
    ada.play()
    check_with(ada.page, ada.button("Next deal"))

    finished = api_player.plays(lambda client: client.create_game(LEVEL_EASY, rules=ONE_DEAL))
    ada.page.goto(f"/#/game/{finished}")
    check_with(ada.page, ada.button("Play again"))


def test_the_way_to_a_shared_table_is_accessible(new_page):
    ada, bo = (PagePlayer(new_page(**QUICK)) for _ in range(2))
    ada.page.goto("/#/online")
    ada.page.get_by_text("Bots, clock and hints").click()
    expect_accessible(ada.page)
    link = ada.host("Ada")
    bo.page.goto(link)
    check_with(bo.page, bo.button("Take a seat"))
    bo.join(link, "Bo")
    check_with(ada.page, ada.page.get_by_text("Bo", exact=True))

    ada.button("Start the game").click()
    check_with(bo.page, bo.page.get_by_role("group", name="Ada").get_by_role("timer"))
    bo.button("Menu").click()
    bo.button("Report").click()
    check_with(bo.page, bo.button("Send the report"))
