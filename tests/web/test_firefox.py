"""The page's main paths in Firefox."""

import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY, Rules
from tests.web.api_player import SECOND_ENTROPY, ApiPlayer
from tests.web.page_player import QUICK, PagePlayer, play_to_the_end
from tests.web.sockets import Traffic


@pytest.fixture
def ada(firefox, new_page):
    page = new_page(browser=firefox, viewport=QUICK["viewport"], expected_errors=SECOND_ENTROPY)
    return PagePlayer(page).without_pauses()


def totals(player):
    return [int(total) for total in player.dialog.get_by_role("listitem").locator("b").all_inner_texts()]


def test_a_game_against_bots_outlasts_a_reload_and_is_replayed(ada, system):
    api_player = ApiPlayer(system)
    api_player.does(lambda client: client.create_game(LEVEL_EASY, rules=Rules(target_score=27)))
    api_player.opens(ada.page, "/")
    ada.resume().pass_three()
    ada.play()
    expect(ada.page.get_by_role("heading", name="Trick 2/13")).to_be_visible()
    held = ada.held()
    ada.page.reload()
    ada.wait_to_play()
    assert ada.held() == held

    play_to_the_end(ada)

    final = totals(ada)
    assert max(final) >= 27
    ada.page.route("**/ReviewGame", lambda route: None)  # which spares the bots
    ada.dialog.get_by_role("link", name="Replay").click()
    expect(ada.page.locator(".open-table").get_by_role("img", name=" of ")).to_have_count(52)
    replayed = ada.page.get_by_role("row", name="Total").get_by_role("cell").all_inner_texts()
    assert sorted(map(int, replayed)) == final
    ada.page.get_by_role("slider").fill("9")
    expect(ada.page.get_by_role("heading", name="Trick 2")).to_be_visible()


def test_an_invite_from_chromium_leads_to_a_game_that_both_see_alike(ada, new_page):
    bo = PagePlayer(new_page(**QUICK)).without_pauses()
    ada.join(bo.host("Bo", rules=["10"]), "Ada")
    bo.button("Start the game").click()
    expect(ada.page.get_by_role("group", name="Bo").get_by_role("timer")).to_be_visible()

    play_to_the_end(ada, bo)

    assert totals(ada) == totals(bo)
    assert max(totals(ada)) >= 10


def test_a_daily_is_played_over_a_socket_and_its_result_copied(ada):
    traffic = Traffic(ada.page)
    ada.page.goto("/#/daily")
    ada.button("Play today's deal").click()
    ada.pass_three()
    for held in range(13, 0, -1):
        expect(ada.cards).to_have_count(held)
        ada.play()

    ada.wait_for_the_daily_result()
    expect(ada.page.get_by_role("row", name="Trick 13").get_by_role("img")).to_have_count(8)
    assert ada.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    ada.button("Copy your result").click()
    expect(ada.notices).to_contain_text("Copied.")
    assert "PlayCard" not in traffic.over_http
