"""The other people at a shared table: who is there, what they say, and what the host can do."""

import re

from playwright.sync_api import expect

from hearts.v1.game_pb2 import PHRASE_OOPS, PHRASE_THANKS
from tests.web.accessibility import expect_accessible
from tests.web.table.shared_table import SharedTable


def open_people(player):
    player.button("Menu").click()
    player.button("People").click()


def test_the_host_plays_on_without_someone_who_is_away_and_later_removes_them(new_page, system):
    table = SharedTable(system)
    ada, bo = (table.opened_by(name, new_page) for name in ("Ada", "Bo"))
    ada.button("Start the game").click()
    ada.pass_three()
    expect(ada.seat("Bo")).to_contain_text("present")
    expect(ada.button("Let a bot play")).to_have_count(0)
    open_people(bo)
    expect(bo.page.get_by_label("Invite link")).to_have_value(re.compile(f"#/join/{table.code}$"))
    expect(bo.button("Remove")).to_have_count(0)

    bo.page.goto("/config.json")
    expect(ada.seat("Bo")).to_contain_text("away")
    expect_accessible(ada.page)
    ada.button("Let a bot play").click()
    expect(ada.seat("Bo")).to_contain_text("a bot plays")
    bo.page.go_back()
    bo.button("Take my seat back").click()
    expect(ada.seat("Bo")).to_contain_text("present")

    open_people(ada)
    expect(ada.dialog.get_by_role("listitem", name="You")).to_contain_text("Host")
    expect_accessible(ada.page)
    ada.button("Remove").click()
    ada.page.get_by_role("dialog", name="Remove Bo?").get_by_role("button", name="Remove").click()
    expect(ada.page.get_by_text("The host has removed Bo")).to_be_visible()
    expect(bo.page.get_by_text("You are watching.")).to_be_visible()
    expect(bo.hand).to_have_count(0)
    expect(bo.seat("Ada")).to_have_class(re.compile("south"))


def test_a_late_arrival_gets_the_table_from_their_own_seat_and_starts_the_clock(new_page, system):
    table = SharedTable(system, 45, guests=(), late_seats=True).start()
    ada = table.opened_by("Ada", new_page)
    table.meet("Bo")
    bo = table.opened_by("Bo", new_page)
    expect(bo.seat("Ada")).to_have_class(re.compile("south"))
    expect(ada.page.get_by_role("timer")).to_have_count(0)

    table.join("Bo")

    expect(ada.notices).to_contain_text("Bo takes over from a bot. The clock is on.")
    expect(ada.seat("You").get_by_role("timer")).to_be_visible()
    expect(bo.seat("You")).to_have_class(re.compile("south"))
    expect(bo.cards.first).to_be_visible()
    table.has("Ada", lambda game: game.leave())
    expect(bo.page.get_by_text("You are now the host.")).to_be_visible()


def test_a_phrase_shows_in_each_reader_s_language_unless_its_speaker_is_muted(new_page, system):
    table = SharedTable(system, guests=("Bo", "Cem")).start()
    ada, bo = table.opened_by("Ada", new_page), table.opened_by("Bo", new_page, locale="tr-TR")
    ada.page.keyboard.press("t")
    expect(ada.button("Hello!")).to_be_focused()
    expect_accessible(ada.page)
    ada.page.get_by_label("Mute Bo").check()

    ada.button("Hello!").press("Enter")

    expect(bo.seat("Ada")).to_contain_text("Merhaba!")
    expect(bo.announcements).to_contain_text("Ada: Merhaba!")
    ada.page.reload()
    expect(ada.cards).to_have_count(13)
    table.has("Bo", lambda game: game.say(PHRASE_OOPS))
    table.has("Cem", lambda game: game.say(PHRASE_THANKS))
    expect(ada.announcements).to_contain_text("Cem: Thanks!")
    expect(ada.announcements).not_to_contain_text("Oops!")
    ada.button("Talk").click()
    ada.page.get_by_label("Mute everyone").check()
    table.has("Cem", lambda game: game.say(PHRASE_OOPS))
    ada.button("Good luck!").click()
    expect(ada.seat("You")).to_contain_text("Good luck!")
    expect(ada.page.get_by_text("Oops!")).to_have_count(0)
