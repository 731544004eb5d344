"""What the table says while a deal is played."""

import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import PHASE_PLAYING
from tests.web.api_player import ApiPlayer, play_until
from tests.web.page_player import QUICK, PagePlayer


@pytest.mark.parametrize(("width", "height"), [(360, 640), (740, 360), (1280, 800)])
def test_the_banner_that_hearts_are_broken_keeps_clear_of_what_hops_says(new_page, system, width, height):
    def can_break_hearts(view):
        is_playing = view.phase == PHASE_PLAYING
        return is_playing and not view.deal.hearts_broken and view.hand.legal_cards[-1].endswith("H")

    api_player = ApiPlayer(system)
    view = api_player.does(lambda client: play_until(client, can_break_hearts))
    size = {"viewport": {"width": width, "height": height}}
    ada = api_player.sits(new_page, view.game_id, **QUICK | size)

    ada.play()

    banner = ada.page.locator(".banner").bounding_box()
    status = ada.page.locator(".status-line").bounding_box()
    # A long sentence grows upwards out of its row, by up to two lines.
    assert banner["y"] + banner["height"] < status["y"] - 40 or banner["x"] + banner["width"] < status["x"]


def test_a_hint_s_reason_comes_back_after_a_card_is_refused(new_page):
    ada = PagePlayer(new_page(**QUICK)).start()
    speech = ada.page.locator(".speech")
    ada.button("Hint").click()
    ada.button("Teach me").click()
    reason = speech.inner_text()

    for place in range(4):
        ada.cards.nth(place).press("Enter")

    expect(speech).to_contain_text("Put one back first.")
    expect(speech).to_have_text(reason)
