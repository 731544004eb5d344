"""A table with a clock."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.web.api_player import play_out
from tests.web.table.shared_table import SharedTable

NOTE_SECOND_DEAL_S_CLOCK = """new MutationObserver(() => {
    if (!document.querySelector("h1")?.textContent.includes("Deal 2")) return;
    window.firstShown ??= document.querySelector(".south [role=timer]:not([hidden])")?.textContent;
}).observe(document, {subtree: true, childList: true})"""


def timed_table(new_page, system, seconds):
    """Ada, at a table with a clock where Bo never moves."""
    table = SharedTable(system, seconds)
    ada = table.opened_by("Ada", new_page)
    ada.button("Start the game").click()
    return ada


def test_a_screen_reader_hears_that_time_is_short_even_with_a_dialog_open(new_page, system):
    ada = timed_table(new_page, system, 14)

    ada.button("Scores").click()

    expect(ada.dialog.locator("[aria-live]")).to_contain_text("Seconds left:")


def test_when_the_clock_runs_out_a_bot_passes_and_the_player_is_told(new_page, system):
    ada = timed_table(new_page, system, 2)

    expect(ada.notices).to_contain_text("Your time ran out, so a bot chose for you.")
    expect(ada.announcements).to_contain_text("passed you:")


def test_the_last_person_has_no_clock_and_is_told_what_leaving_then_costs(new_page, system):
    table = SharedTable(system, 45)
    ada = table.opened_by("Ada", new_page)
    ada.button("Start the game").click()
    expect(ada.seat("You").get_by_role("timer")).to_be_visible()
    ada.button("Menu").click()
    ada.button("Leave the game").click()
    expect(ada.dialog).to_contain_text("A bot will keep your seat")

    table.has("Bo", lambda game: game.leave())

    expect(ada.dialog).to_contain_text("You are the last person at this table. Leaving ends the game")
    expect(ada.dialog).to_contain_text("so you have no clock")
    ada.button("Cancel").click()
    expect(ada.seat("Bo")).to_contain_text("a bot plays")
    expect(ada.page.get_by_role("timer")).to_have_count(0)
    table.has("Bo", lambda game: game.take_seat_back())
    expect(ada.notices).to_contain_text("Bo is back. The clock is on.")
    expect(ada.seat("You").get_by_role("timer")).to_be_visible()


def test_the_time_for_reading_a_deal_s_scores_is_not_on_the_clock(new_page, system):
    table = SharedTable(system, 45)
    table.start()
    ada = table.opened_by("Ada", new_page).without_pauses()
    ada.page.add_init_script(NOTE_SECOND_DEAL_S_CLOCK)
    ada.page.reload()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(table.has, "Bo", lambda game: play_out(game, until=lambda view: view.scores))
        while not (first_shown := ada.page.evaluate("window.firstShown")):
            ada.move_if_asked()

    assert first_shown == "45"


def test_scores_that_wait_to_be_dismissed_go_when_a_late_arrival_starts_the_clock(new_page, system):
    table = SharedTable(system, 45, guests=(), late_seats=True).start()
    table.has("Ada", lambda game: play_out(game, until=lambda view: len(view.deal.tricks) == 12))
    ada = table.opened_by("Ada", new_page)
    ada.play()
    expect(ada.button("Next deal")).to_be_visible()

    table.meet("Bo")
    table.join("Bo")

    expect(ada.dialog).to_have_count(0)
    expect(ada.seat("You").get_by_role("timer")).to_be_visible()
