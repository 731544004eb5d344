"""A language is added by adding its catalogue, and nothing else."""

import shutil
from contextlib import closing

import polib
import pytest
from playwright.sync_api import expect

from hearts_locales.languages import CATALOGUES
from tests.e2e.conftest import System
from tests.web.page_player import PagePlayer

POLISH_PLURALS = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
POLISH = {
    "English": "Polski",
    "Play": "Graj",
    "Your hand": "Twoje karty",
    "There is no such game.": "Nie ma takiej gry.",
    "{count} point": ("{count} punkt", "{count} punkty", "{count} punktów"),
}


def polish_catalogue():
    """The few translations above. The other messages are left untranslated."""
    catalogue = polib.pofile(str(CATALOGUES / "tr.po"))
    catalogue.metadata |= {"Language": "pl", "Plural-Forms": POLISH_PLURALS}
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = dict(enumerate(POLISH.get(entry.msgid, ("", "", ""))))
        else:
            entry.msgstr = POLISH.get(entry.msgid, "")
    return catalogue


@pytest.fixture(scope="module")
def trilingual(tmp_path_factory):
    """A system whose folder of catalogues has one more file."""
    folder = tmp_path_factory.mktemp("trilingual")
    catalogues = shutil.copytree(CATALOGUES, folder / "source" / CATALOGUES.name)
    polish_catalogue().save(str(catalogues / "pl.po"))
    with closing(System(folder / "data", env={"PYTHONPATH": str(catalogues.parent)})) as system:
        yield system.ready()


def test_it_is_offered_in_the_menu_and_the_game_goes_on_in_it(new_page, trilingual):
    ada = PagePlayer(new_page(trilingual)).start()
    ada.button("Menu").click()
    choices = ada.page.get_by_role("group", name="Language").locator("label")
    expect(choices).to_contain_text(["English", "Polski", "Türkçe"])

    ada.page.get_by_label("Polski").click()

    expect(ada.page.get_by_role("group", name="Twoje karty").get_by_role("button")).to_have_count(13)
    expect(ada.page.locator("html")).to_have_attribute("lang", "pl")
    expect(ada.button("Hint")).to_be_visible()


def test_a_browser_that_asks_for_it_gets_its_words_its_dates_and_the_server_s_sentences(new_page, trilingual):
    page = new_page(trilingual, locale="pl-PL")

    page.goto("/")
    expect(page.get_by_role("button", name="Graj")).to_be_visible()
    page.goto("/#/daily/2024-02-29")
    expect(page.get_by_role("heading", name="29 lutego 2024")).to_be_visible()
    page.goto("/#/game/00000000-0000-4000-8000-000000000000")
    expect(page.get_by_role("alert")).to_have_text("Nie ma takiej gry.")


def test_counts_and_decimals_follow_its_rules(new_page, trilingual):
    page = new_page(trilingual, locale="pl-PL")
    page.goto("/")
    expect(page.get_by_role("button", name="Graj")).to_be_visible()

    said = page.evaluate(
        """async () => {
            const {points} = await import("/language/names.js");
            const {tenths} = await import("/language/format.js");
            return [...[1, 2, 5, 22, 212, 1022].map(points), tenths(2.5)];
        }"""
    )

    assert said == ["1 punkt", "2 punkty", "5 punktów", "22 punkty", "212 punktów", "1022 punkty", "2,5"]
