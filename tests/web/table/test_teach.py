"""Teach, and the lesson."""

from playwright.sync_api import expect

from tests.web.page_player import QUICK, PagePlayer


def start_teach(player):
    player.page.goto("/#/")
    player.page.get_by_role("button", name="Teach").click()
    player.button("Teach me").click()
    expect(player.hand.get_by_title("Suggested")).to_have_count(3)
    return player.page.url


def test_teach_advises_on_every_turn_unasked_in_each_game_that_has_it_on(new_page):
    ada = PagePlayer(new_page(**QUICK))
    first = start_teach(ada)
    start_teach(ada)

    ada.page.goto(first)
    ada.page.reload()

    expect(ada.hand.get_by_title("Suggested")).to_have_count(3)
    ada.pass_three()
    expect(ada.hand.get_by_title("Suggested")).to_have_count(1)
