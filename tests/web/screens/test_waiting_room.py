"""People come to a waiting room and go, and its host arranges them."""

import re

from playwright.sync_api import expect

from tests.web.accessibility import expect_accessible
from tests.web.page_player import HIDE, QUICK, PagePlayer

TWO_MINUTES_PASS = """() => {
    const parse = Date.parse;
    Date.parse = (time) => parse(time) + (parse(time) < Date.now() + 30_000 ? 120_000 : 0);
}"""
"""From its next heartbeat on, the server's time reads two minutes later. Its deadlines stay."""


def seats(player):
    return player.page.get_by_role("list", name="Seats").get_by_role("listitem")


def close_tab(player):
    """Gives the same person in a new, empty tab."""
    again = PagePlayer(player.page.context.new_page())
    player.page.close()
    return again


def test_a_host_who_closes_the_tab_hands_the_table_on_and_is_kept_a_seat(new_page):
    ada, bo = (PagePlayer(new_page(**QUICK)) for _ in range(2))
    bo.join(ada.host("Ada"), "Bo")
    expect(bo.page.get_by_text("Waiting for Ada to start the game.")).to_be_visible()

    ada = close_tab(ada)
    expect(seats(bo).first).to_contain_text("Away")
    expect(bo.page.get_by_text("someone who is here becomes the host")).to_be_visible()
    expect(bo.notices).to_contain_text("You are now the host.", timeout=75_000)
    expect(bo.page.get_by_text("Ada is away. If you start now, a bot takes that seat")).to_be_visible()
    expect_accessible(bo.page)
    seats(bo).first.get_by_role("button").click()
    expect(bo.button("Swap with you (seat 2)")).to_be_visible()
    expect(bo.button("Remove from the table")).to_have_count(0)
    bo.page.keyboard.press("Escape")
    bo.button("Start the game").click()
    expect(bo.cards).to_have_count(13)

    ada.page.goto(bo.page.url)
    expect(ada.page.get_by_text("The game started without you. You are watching.")).to_be_visible()
    expect_accessible(ada.page)
    ada.button("Take a seat").click()
    expect(ada.cards.first).to_be_visible()


def test_a_host_who_is_not_looking_is_alerted_and_a_guest_who_steps_out_is_offered_a_seat(new_page):
    ada, bo = (PagePlayer(new_page(**QUICK)) for _ in range(2))
    link = ada.host("Ada")
    ada.page.evaluate(HIDE, True)
    bo.join(link, "Bo")
    expect(ada.page).to_have_title("● Bo sat down. · Hearts")
    ada.page.evaluate(HIDE, False)
    expect(bo.button("Start the game")).to_have_count(0)
    bo.page.evaluate(TWO_MINUTES_PASS)
    expect(bo.button("Start the game")).to_be_visible()
    expect(bo.announcements).to_contain_text("Ada has not started the game for a while")

    bo.page.get_by_role("link", name="Home").click()
    expect(seats(ada).nth(1)).to_contain_text("Away")
    seats(ada).nth(1).get_by_role("button").click()
    ada.button("Swap with you (seat 1)").click()
    expect(seats(ada)).to_contain_text([re.compile("Bo.*Away"), "You · Host", "Free", "Free"])
    ada.button("Start the game").click()
    offer = bo.page.get_by_role("region", name="The game started without you.")
    offer.get_by_role("button", name="Take a seat").click()
    expect(bo.cards.first).to_be_visible()
    expect(offer).to_have_count(0)


def test_a_guest_talks_steps_out_and_is_moved_and_removed_by_keyboard(new_page):
    ada, bo = (PagePlayer(new_page(**QUICK)) for _ in range(2))
    link = ada.host("Ada")
    bo.join(link, "Bo")
    bo.button("Talk").click()
    bo.button("Hello!").click()
    expect(seats(ada).nth(1)).to_contain_text("Hello!")

    bo.page.get_by_role("link", name="Home").click()
    expect(bo.page.get_by_text("the game may start without you")).to_be_visible()
    expect(seats(ada).nth(1)).to_contain_text("Away")
    bo.page.goto(link)
    expect(ada.announcements).to_contain_text("Bo is back.")

    ada.button("Bo").press("Enter")
    expect(ada.button("Swap with you (seat 1)")).to_be_focused()
    expect_accessible(ada.page)
    ada.page.keyboard.press("Enter")
    expect(bo.page.get_by_text("You now have seat 1.")).to_be_visible()
    for player, own_seat in ((ada, 1), (bo, 0)):
        expect(seats(player)).to_contain_text(["Bo", "Ada", "Free", "Free"])
        expect(seats(player).nth(own_seat)).to_contain_text("You")
    expect(ada.button("Bo")).to_be_focused()

    ada.page.keyboard.press("Enter")
    ada.button("Remove from the table").press("Enter")
    ada.page.get_by_role("dialog", name="Remove Bo?").get_by_role("button", name="Remove").press("Enter")
    expect(bo.page.get_by_text("The host has removed you from this table. You are watching.")).to_be_visible()
    expect(bo.page.get_by_label("Invite link", exact=True)).to_have_count(0)
    expect(bo.button("Mute")).to_be_visible()
    bo.page.goto(link)
    expect(bo.button("Watch")).to_be_visible()
    expect(bo.page.get_by_text("The host has removed you")).to_be_visible()
    expect(bo.button("Take a seat")).to_have_count(0)


def test_someone_who_closes_the_tab_in_a_quick_match_is_left_out_and_later_told_so(new_page):
    ada, bo = (PagePlayer(new_page(**QUICK)) for _ in range(2))
    for player in (ada, bo):
        player.page.goto("/#/online")
    for player in (ada, bo):
        player.button("Quick match").click()
    expect(bo.page.get_by_text("The game starts in")).to_be_visible()

    bo = close_tab(bo)
    expect(ada.playable).to_have_count(13)
    expect(ada.page.get_by_role("timer")).to_have_count(0)
    bo.page.goto(ada.page.url)

    expect(bo.page.get_by_text("The game started without you.")).to_be_visible()
    expect(bo.page.get_by_role("link", name="Find another game")).to_be_visible()
