"""The page's languages and looks."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.page_player import PagePlayer


@pytest.mark.parametrize(
    ("locale", "address", "language", "play"),
    [
        ("tr-TR", "/", "tr", "Oyna"),
        ("en-US", "/?lang=tr", "tr", "Oyna"),
        ("tr-TR", "/?lang=en", "en", "Play"),
        ("de-DE", "/?lang=xx", "en", "Play"),
    ],
)
def test_the_language_is_the_address_s_or_else_the_browser_s(new_page, locale, address, language, play):
    page = new_page(locale=locale)

    page.goto(address)

    expect(page.get_by_role("button", name=play, exact=True)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_a_switch_in_mid_game_reaches_the_server_s_sentences_and_outlasts_a_reload(new_page):
    ada = PagePlayer(new_page(), hand_name="Kartların")
    ada.page.goto("/?lang=en")
    ada.button("Play").click()
    ada.button("Menu").click()
    ada.page.get_by_label("Classic look").click()
    ada.page.get_by_label("Türkçe").click()

    expect(ada.cards.first).to_have_accessible_name(re.compile("^(Sinek|Karo|Maça|Kupa) "))
    ada.button("İpucu").click()
    with ada.page.expect_request("**/Hint") as hint:
        ada.button("Öğret bana").click()
    assert hint.value.headers["accept-language"] == "tr"

    ada.page.reload()
    expect(ada.playable).to_have_count(13)
    expect(ada.page.locator("html")).to_have_attribute("data-look", "classic")
