"""Which language the page is shown in, and what happens when a catalogue does not come."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.page_player import PagePlayer

TURKISH_CATALOGUE = "**/messages/tr.json"

_RECORD_TEXTS = """{
    window.texts = [];
    new MutationObserver(() => texts.push(document.getElementById("app")?.textContent ?? ""))
        .observe(document, {childList: true, subtree: true});
}"""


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


def test_the_settings_stay_open_while_the_arrow_keys_go_through_the_languages(new_page):
    page = new_page()
    page.goto("/?lang=en")
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("English").focus()

    for title, language, play in [("Ayarlar", "Türkçe", "Oyna"), ("Settings", "English", "Play")]:
        page.keyboard.press("ArrowRight")
        expect(page.locator("main .primary")).to_have_text(play)
        expect(page.get_by_role("dialog", name=title).get_by_label(language)).to_be_focused()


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


def test_nothing_is_shown_until_the_catalogue_has_come(new_page):
    page, held_back = new_page(locale="tr-TR"), []
    page.route(TURKISH_CATALOGUE, lambda route: held_back.append(route))
    page.add_init_script(_RECORD_TEXTS)
    with page.expect_request(TURKISH_CATALOGUE):
        page.goto("/#/rules", wait_until="commit")
    # The screen's script is here before the catalogue, so nothing else holds the screen back.
    page.evaluate("import('/screens/rules/rules.js').then(() => new Promise(requestAnimationFrame))")

    held_back[0].continue_()

    expect(page.get_by_role("heading", name="Nasıl oynanır")).to_be_visible()
    assert not [text for text in page.evaluate("window.texts") if "How to play" in text]


@pytest.mark.parametrize("lost", ["**/languages.json", TURKISH_CATALOGUE])
def test_without_its_catalogue_the_page_plays_in_english_and_keeps_the_choice(new_page, lost):
    ada = PagePlayer(new_page(expected_errors=["status of 503"]))
    ada.page.goto("/")
    ada.button("Türkçe").click()
    expect(ada.button("Oyna")).to_be_visible()
    ada.page.route(lost, lambda route: route.fulfill(status=503))

    ada.start()
    expect(ada.page.locator("html")).to_have_attribute("lang", "en")

    ada.page.unroute(lost)
    ada.page.reload()
    expect(ada.button("İpucu")).to_be_visible()


def test_a_switch_that_fails_says_so_and_can_be_tried_again(new_page):
    ada = PagePlayer(new_page(expected_errors=["net::ERR_FAILED"])).start()
    ada.page.route(TURKISH_CATALOGUE, lambda route: route.abort(), times=1)
    ada.button("Menu").click()

    ada.page.get_by_label("Türkçe").click()

    expect(ada.dialog).to_contain_text("That language could not be loaded.")
    expect(ada.page.get_by_label("English")).to_be_checked()
    ada.page.get_by_label("Türkçe").click()
    expect(ada.button("İpucu")).to_be_visible()
